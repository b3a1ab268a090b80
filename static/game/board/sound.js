/** @import { News, Session } from "../model/session.js" */

// Any notes of a pentatonic scale sound well together, however fast they are played.
const SCALE = [0, 2, 4, 7, 9];
/** @type {AudioContext | undefined} */
let audio;

/** @param {number} degree of the scale, from middle C */
function note(degree, volume = 0.08, seconds = 0.25, delay = 0) {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  const semitones = 12 * Math.floor(degree / 5) + SCALE[((degree % 5) + 5) % 5];
  const tone = new OscillatorNode(audio, { frequency: 261.63 * 2 ** (semitones / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime + delay;
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {Session} session @param {News} news */
export function play({ game }, news) {
  if (news.type === "undo") note(-4, 0.05, 0.12);
  if (news.type !== "move" && news.type !== "redo") return;
  const { board, merges } = news.step;
  if (game.head.message) {
    for (const [index, degree] of [5, 7, 8, 10].entries()) note(degree, 0.08, 0.6, index * 0.11);
  } else if (merges.length) {
    note(Math.min(Math.log2(Math.max(...merges.map((cell) => board[cell]))) - 2, 14));
  } else note(-2, 0.04, 0.08);
}
