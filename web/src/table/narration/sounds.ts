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
} as const;

let audio: AudioContext | undefined;

// Browsers allow sound and buzzing only once the page has been touched, and phones suspend the sound again.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!sound.value) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  });
}

export function play(name: keyof typeof SOUNDS): void {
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
