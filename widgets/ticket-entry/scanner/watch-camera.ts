const FRAME_PAUSE_MS = 80;

/** Shows the rear camera in the video, and awaits `onFrame` again and again until the signal says stop. */
export async function watchCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onFrame: () => Promise<void>,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } },
  });
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    await video.play();
    while (!signal.aborted) {
      await onFrame();
      await new Promise((resume) => setTimeout(resume, FRAME_PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
