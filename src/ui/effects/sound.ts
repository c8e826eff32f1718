/** A note, in semitones above A at 440 Hz, with when it starts and how long it rings, in seconds. */
export interface Tone {
  readonly note: number;
  readonly at?: number;
  readonly length?: number;
  readonly shape?: OscillatorType;
  readonly volume?: number;
}

let audio: AudioContext | undefined;

/** Starting the audio takes a moment, which is better spent as a finger lands than as it moves. */
export function wakeSound(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined') return undefined;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  return audio;
}

export function playTones(tones: readonly Tone[]): void {
  // Before the first touch, a browser would hold the sounds back and then play them all at once.
  const context = navigator.userActivation?.hasBeenActive === false ? undefined : wakeSound();
  if (!context) return;
  for (const { note, at = 0, length = 0.16, shape = 'sine', volume = 0.12 } of tones) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: shape, frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    const { gain } = envelope;
    oscillator.connect(envelope).connect(context.destination);
    gain.setValueAtTime(0, start);
    gain.linearRampToValueAtTime(volume, start + 0.008);
    gain.exponentialRampToValueAtTime(0.0005, start + length);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
