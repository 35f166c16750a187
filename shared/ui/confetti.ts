const PIECES = 1500;
const DURATION_MS = 3000;
const BURSTS = 10;
const BURST_GAP_MS = 110;
const COLOURS = ["#f5b335", "#e8552d", "#e8337f", "#2fb5a8", "#7a4bd0", "#ffe9b0"];

/** Over the whole page, open dialogs included. Nothing is loaded or drawn for someone who prefers less motion. */
export async function throwConfetti(): Promise<void> {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const library = await import("canvas-confetti").catch(() => null);
  if (!library) return;

  const canvas = document.createElement("canvas");
  canvas.popover = "manual";
  canvas.ariaHidden = "true";
  canvas.style.cssText = "width:100%;height:100%;padding:0;border:0;background:none;pointer-events:none";
  // Out of reach of a partner's styles, and of its layout.
  const holder = document.createElement("div");
  holder.style.cssText = "all:initial!important;position:fixed!important";
  holder.attachShadow({ mode: "open" }).append(canvas);
  document.body.append(holder);
  canvas.showPopover();

  // The library's own instance draws in a worker made from a blob, which a strict policy refuses.
  const fire = library.default.create(canvas, { resize: true, useWorker: false });
  for (let burst = 0; burst < BURSTS; burst++) {
    const side = burst % 2;
    const shot = {
      particleCount: PIECES / BURSTS,
      origin: { x: side, y: 0.75 },
      angle: side ? 118 : 62,
      spread: 70,
      startVelocity: 35 + innerWidth / 40,
      ticks: 120,
      scalar: 0.8,
      colors: COLOURS,
    };
    setTimeout(() => fire(shot), burst * BURST_GAP_MS);
  }
  setTimeout(() => {
    fire.reset();
    holder.remove();
  }, DURATION_MS);
}
