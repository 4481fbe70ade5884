// Plays the tunes, unless they are turned off.

import { input } from "./dom";
import { load, store } from "./store";
import { type Note, type Tune, tunes } from "./tunes";

let audio: AudioContext | undefined;

function playNote(context: AudioContext, { pitch, slideTo, start, length, wave }: Note): void {
  const from = context.currentTime + start;
  const until = from + length;
  const tone = new OscillatorNode(context, { type: wave });
  const volume = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slideTo ?? pitch, until);
  const loudness = wave === "square" ? 0.05 : 0.18;
  const attack = 0.008; // seconds
  volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(loudness, from + attack);
  volume.gain.linearRampToValueAtTime(0, until);
  tone.connect(volume).connect(context.destination);
  tone.start(from);
  tone.stop(until);
}

export function sound(tune?: Tune): void {
  const isWanted = input("sounds").checked && !document.hidden;
  if (!tune || !audio || !isWanted) return;
  for (const note of tunes[tune]) playNote(audio, note);
}

function prepare(): void {
  if (input("sounds").checked && "AudioContext" in window) audio ??= new AudioContext();
}

/** A browser lets sound begin only at a press. */
function wake(): void {
  prepare();
  if (input("sounds").checked) void audio?.resume();
}

/** It takes a tenth of a second, so call it while the engine starts, and the first roll will not wait. */
export function setUpSound(): void {
  input("sounds").checked = !load("mute");
  input("sounds").onchange = () => {
    store("mute", !input("sounds").checked);
    sound("hop");
  };
  prepare();
  addEventListener("click", wake, { capture: true });
}
