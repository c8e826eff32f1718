/** A note, in semitones above A at 440 Hz, with when it starts and how long it rings, in seconds. */
export interface Tone {
  readonly note: number;
  readonly at?: number;
  readonly length?: number;
  readonly shape?: OscillatorType;
  readonly volume?: number;
}

/** In seconds. */
const LENGTH = 0.16;
const ATTACK = 0.008;
const STEPS_LAST = 5;

let audio: AudioContext | undefined;

/** Starting the audio takes a moment, which is better spent as a finger lands than as it moves. */
export function wakeSound(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined') return undefined;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  return audio;
}

/** Before the first touch, a browser would hold the sounds back and then play them all at once. */
const listener = () => (navigator.userActivation?.hasBeenActive === false ? undefined : wakeSound());

const frequencyOf = (note: number): number => 440 * 2 ** (note / 12);

function createVoice(context: AudioContext, type: OscillatorType, start: number) {
  const oscillator = new OscillatorNode(context, { type });
  const envelope = new GainNode(context, { gain: 0 });
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  return { oscillator, gain: envelope.gain };
}

type Voice = ReturnType<typeof createVoice>;

function strike(
  { oscillator, gain }: Voice,
  { note, length = LENGTH, volume = 0.12 }: Tone,
  start: number,
): void {
  oscillator.frequency.value = frequencyOf(note);
  gain.setTargetAtTime(volume, start, ATTACK / 3);
  gain.setTargetAtTime(0, start + ATTACK, length / 6);
}

export function playTones(tones: readonly Tone[]): void {
  const context = listener();
  if (!context) return;
  for (const tone of tones) {
    const start = context.currentTime + (tone.at ?? 0);
    const voice = createVoice(context, tone.shape ?? 'sine', start);
    strike(voice, tone, start);
    voice.oscillator.stop(start + (tone.length ?? LENGTH));
  }
}

let steps: { readonly voice: Voice; readonly endsAt: number } | undefined;

/** The steps of a trace share a voice: making one for each would take a tenth of a slow phone's frame. */
export function playStep(tone: Tone): void {
  const context = listener();
  if (!context) return;
  const now = context.currentTime;
  if (!steps || steps.endsAt < now + LENGTH) {
    steps = { voice: createVoice(context, 'sine', now), endsAt: now + STEPS_LAST };
    steps.voice.oscillator.stop(steps.endsAt);
  }
  strike(steps.voice, tone, now);
}
