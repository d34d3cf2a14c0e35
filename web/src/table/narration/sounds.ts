import { sound } from "../../platform/settings";

/** Each note's start and length in seconds, and its pitch. */
const SOUNDS = {
  turn: {
    notes: [
      [0.3, 0.35, 660],
      [0.42, 0.5, 880],
    ],
    volume: 0.12,
    buzz: [60],
  },
  knock: {
    notes: [
      [0, 0.09, 210],
      [0.16, 0.09, 190],
    ],
    volume: 0.7,
    buzz: [40, 110, 40],
  },
  bell: { notes: [[0, 0.7, 1175]], volume: 0.15, buzz: [40] },
  chime: { notes: melody(0.09, [784, 988, 1175]), volume: 0.15, buzz: [40, 50, 40] },
  fanfare: { notes: melody(0.13, [523, 659, 784, 1047, 784, 1047]), volume: 0.18, buzz: [60, 60, 60, 60, 160] },
  sinking: { notes: melody(0.16, [392, 349, 311, 233]), volume: 0.2, buzz: [200] },
} as const;

export type Sound = keyof typeof SOUNDS;

function melody(beat: number, pitches: number[]): [number, number, number][] {
  return pitches.map((pitch, place) => [place * beat, 4 * beat, pitch]);
}

let audio: AudioContext | undefined;

// Browsers allow sound and buzzing only once the page has been touched, and phones suspend the sound again.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!sound.value) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  });
}

export function play(name: Sound): void {
  if (!sound.value || !audio) return;
  const { notes, volume, buzz } = SOUNDS[name];
  navigator.vibrate?.([...buzz]);
  if (audio.state !== "running") return;
  for (const [delay, length, frequency] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
