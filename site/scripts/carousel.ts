const SLIDE_MS = 8000;
const SWIPE_PX = 48;

/** It turns by itself unless it is paused, under a mouse, or holds the focus. With reduced motion it starts paused. */
export function startCarousel(carousel: HTMLElement): void {
  const toggle = carousel.querySelector<HTMLElement>("[data-toggle]");
  const stage = carousel.querySelector(".slides");
  if (!toggle || !stage) return;
  const slides = [...stage.querySelectorAll<HTMLElement>(".slide")];
  const dots = [...carousel.querySelectorAll("[data-dot]")];
  let current = 0;
  let timer: ReturnType<typeof setInterval> | undefined;
  let touchedAtX = 0;

  function show(place: number): void {
    current = (place + slides.length) % slides.length;
    for (const [each, slide] of slides.entries()) slide.inert = each !== current;
    for (const [each, dot] of dots.entries()) dot.ariaCurrent = String(each === current);
  }

  const turn = (): void => {
    // A touch screen leaves `:hover` on whatever was touched last.
    const isPointedAt = matchMedia("(hover: hover)").matches && stage.matches(":hover");
    if (!document.hidden && !isPointedAt && !stage.matches(":focus-within")) show(current + 1);
  };

  const setPaused = (isPaused: boolean): void => {
    clearInterval(timer);
    if (!isPaused) timer = setInterval(turn, SLIDE_MS);
    carousel.classList.toggle("paused", isPaused);
    toggle.ariaLabel = (isPaused ? toggle.dataset.play : toggle.dataset.pause) ?? null;
    // A screen reader hears of the changes that its user asks for, and of no others.
    stage.ariaLive = isPaused ? "polite" : "off";
  };

  function choose(place: number): void {
    setPaused(true);
    show(place);
  }

  toggle.addEventListener("click", () => setPaused(!carousel.classList.contains("paused")));
  for (const [place, dot] of dots.entries()) dot.addEventListener("click", () => choose(place));
  carousel.addEventListener("pointerdown", ({ clientX }) => {
    touchedAtX = clientX;
  });
  carousel.addEventListener("pointerup", ({ clientX, pointerType }) => {
    const moved = touchedAtX - clientX;
    if (pointerType === "touch" && Math.abs(moved) > SWIPE_PX) choose(current + Math.sign(moved));
  });
  setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
}
