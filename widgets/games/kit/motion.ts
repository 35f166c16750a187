let isStill = false;
const playing = new Set<Animation>();

/** Ends what is moving, and skips what would follow: for reduced motion, and for "Reveal all". */
export function keepStill(): void {
  isStill = true;
  for (const animation of playing) animation.finish();
}

/** For a game that draws its own frames. */
export const isKeptStill = (): boolean => isStill;

/** Animates, and resolves at the end. When the game is kept still it jumps there, so `fill` holds all the same. */
export async function move(
  target: Element | null,
  keyframes: Keyframe[] | PropertyIndexedKeyframes | null,
  timing: KeyframeAnimationOptions,
): Promise<void> {
  const animation = new Animation(new KeyframeEffect(target, keyframes, timing));
  if (isStill) return animation.finish();
  playing.add(animation);
  animation.play();
  await animation.finished;
  playing.delete(animation);
}

export const pause = (ms: number): Promise<void> => move(null, null, { duration: ms });
