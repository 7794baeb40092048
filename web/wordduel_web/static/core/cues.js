// Quiet sounds and vibration, made on the spot: there are no files to load.

import { recall, remember } from "./storage.js";

const CUES = {
  turn: { hertz: [523, 784], vibration: [60] },
  solve: { hertz: [659, 523, 440], vibration: [40, 60, 40] },
  tick: { hertz: [880], vibration: [15] },
};
const NOTE_SECONDS = 0.11;
const VOLUME = 0.06;

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the player has touched the page.
for (const touch of ["click", "keydown"]) addEventListener(touch, wakeAudio, true);

export function areCuesOn() {
  return recall("cues") !== false;
}

/** @param {boolean} isOn */
export function switchCues(isOn) {
  remember("cues", isOn);
  wakeAudio();
  cue("turn");
}

/** @param {keyof typeof CUES} name */
export function cue(name) {
  if (!areCuesOn() || !audio) return;
  navigator.vibrate?.(CUES[name].vibration);
  // Notes would pile up in a suspended context, and all sound when it wakes.
  if (audio.state !== "running") return;
  for (const [order, frequency] of CUES[name].hertz.entries()) {
    const start = audio.currentTime + order * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio);
    fade.gain
      .setValueAtTime(VOLUME, start)
      .exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}

function wakeAudio() {
  if (!areCuesOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}
