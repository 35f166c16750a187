export interface Note {
  hz: number;
  /** The pitch slides here by the end. */
  toHz?: number;
  ms: number;
  afterMs?: number;
  /** Noise is a hiss centred on the pitch. */
  wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** From 0 to 1. */
  volume?: number;
}

const LOUDEST = 0.25;
const ATTACK_SECONDS = 0.008;

let isOn = false;
let isHushed = false;
let audio: { context: AudioContext; hiss: AudioBuffer } | undefined;

export function setSound(isWanted: boolean): void {
  isOn = isWanted;
  if (isOn) return;
  // Closing also cuts short whatever is playing.
  void audio?.context.close();
  audio = undefined;
}

/** While many moves are made at once, their sounds would pile up into one loud one. */
export function hush(isWanted: boolean): void {
  isHushed = isWanted;
}

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, hiss };
}

/** Synthesises notes, if the player has asked for sound. */
export function sound(...notes: Note[]): void {
  if (!isOn || isHushed) return;
  audio ??= openAudio();
  const { context, hiss } = audio;
  if (context.state === "suspended") void context.resume();

  for (const { hz, toHz = hz, ms, afterMs = 0, wave = "triangle", volume = 0.6 } of notes) {
    const from = context.currentTime + afterMs / 1000;
    const until = from + ms / 1000;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
        : new OscillatorNode(context, { type: wave });
    const voice = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
    if (voice !== source) source.connect(voice);
    voice.frequency.setValueAtTime(hz, from).exponentialRampToValueAtTime(toHz, until);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume * LOUDEST, from + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(0.001, until);
    voice.connect(envelope).connect(context.destination);
    source.start(from);
    source.stop(until);
  }
}

/** One note after another, each given in semitones above the C of 523 Hz. */
export function tune(semitones: number[], stepMs = 90): Note[] {
  return semitones.map((semitone, place) => ({
    hz: 523.25 * 2 ** (semitone / 12),
    ms: stepMs * 3,
    afterMs: place * stepMs,
  }));
}
