// The analysis board: the position, the controls that change it, and the links that use it.
/** @import { Board, Position } from "engine" */

import { engine } from "#engine";
import { positionFragment } from "../../formats/links.js";
import { boardToText, READINGS, readTypedBoard } from "../../formats/typed.js";
import { sizeOf } from "../../model/shape.js";
import { mirrored, resized, rotated } from "../../model/symmetry.js";
import { nameOf } from "../../ui/coach.js";
import { causeOf } from "../../ui/files.js";
import { forAnyone, positionLink } from "../../ui/links.js";
import { notify } from "../../ui/notices.js";
import { $, setAttrs, setText } from "../../ui/page.js";
import { sendText } from "../../ui/send.js";
import { say } from "../../ui/words.js";
import { ownDrill } from "./drills.js";
import { Editor } from "./editor.js";
import { Ratings } from "./ratings.js";

/** @typedef {Omit<Position, "played">} Setup */

/** Errors in the text wait this long, since the player may still be typing. */
const TYPING_MS = 900;
const text = /** @type {HTMLTextAreaElement} */ ($("board-text"));
const choices = /** @type {HTMLFormElement} */ ($("choices"));
const choice = (/** @type {string} */ name) =>
  /** @type {RadioNodeList} */ (choices.elements.namedItem(name));

export const ratings = new Ratings($("ratings"), $("editor"));
const editor = new Editor($("editor"), () => Number(choice("brush").value), change);
/** The page opens on a position with a clear answer, to show what it does. */
const SAMPLE = readTypedBoard("4 2 . 4 / 2 4 8 16 / 8 16 64 32 / 1024 512 256 128");
/** @type {Setup} */
let now = SAMPLE;
/** @type {Setup[]} */
const earlier = [];
let typing = 0;

/** @param {Setup} setup @param {boolean} typed whether the text box has it already */
export function show(setup = now, typed = false) {
  now = setup;
  editor.show(now.board);
  ratings.show(now.board);
  choice("size").value = `${sizeOf(now.board)}`;
  text.rows = sizeOf(now.board);
  if (!typed) text.value = now.board.some(Boolean) ? boardToText(now.board) : "";
  setAttrs($("undo"), { "aria-disabled": !earlier.length });
  complain("");
  showReading(undefined);
}

/** @param {Board} board */
function change(board, { score = now.score, typed = false } = {}) {
  if (`${board}` !== `${now.board}`) earlier.push(now);
  show({ board, score }, typed);
  track();
}

/** Writes the position into the address, so that it can be reloaded or shared. */
function track() {
  const target = ratings.chosen === ratings.target ? `&target=${ratings.chosen}` : "";
  const fragment = now.board.some(Boolean) ? positionFragment(now) + target : "";
  try {
    history.replaceState(null, "", fragment || location.pathname);
  } catch {
    // Safari refuses more than 100 of these in 30 seconds. A later edit catches up.
  }
  return fragment;
}

/** @param {string} message */
function complain(message) {
  clearTimeout(typing);
  setText($("text-problem"), message);
  setAttrs(text, { "aria-invalid": message ? true : null });
}

/** The board in a text, or why there is none. */
function typedBoard(written = text.value) {
  try {
    return { typed: written.trim() ? readTypedBoard(written) : undefined, problem: "" };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}

/** Says how a typed board was understood, if it could have been otherwise. @param {unknown} named */
export function showReading(named) {
  const reading = READINGS.find((each) => each === named);
  setText($("reading"), reading ? say(`reading-${reading}`) : "");
  // The text box may be out of view when a board is pasted on the page.
  if (reading && document.activeElement !== text) notify("offer", say(`reading-${reading}`));
}

/** Takes the text box's board, or what was pasted on the page. @param {string} [pasted] */
export function readText(pasted) {
  if (pasted !== undefined) text.value = pasted;
  const { typed, problem } = typedBoard();
  complain("");
  if (problem) typing = setTimeout(complain, pasted ? 0 : TYPING_MS, problem);
  if (problem && pasted) text.focus();
  if (typed) change(typed.board, { score: typed.score, typed: !pasted });
  showReading(typed?.reading);
}

/** Whether there is a position to go on with. If not, the player is told why. */
function isReady(needsMove = true) {
  const { problem } = typedBoard();
  if (problem) {
    complain(problem);
    text.focus();
  } else if (!now.board.some(Boolean)) notify("problem", say("setup-no-tiles"));
  else if (needsMove && engine.isOver(now.board)) notify("problem", say("setup-no-move"));
  else return true;
  return false;
}

/** @param {string} direction */
function move(direction) {
  const { board, slides, points } = engine.slide(now.board, direction);
  if (!slides.length) return $("told").replaceChildren(say("blocked"));
  const { cell, value } = engine.drawTile(board, Math.random);
  board[cell] = value;
  change(board, { score: now.score + points });
  $("told").replaceChildren(say("setup-moved", { direction: nameOf(direction) }));
}

async function share() {
  const url = forAnyone(location.origin + location.pathname + track());
  const outcome = await sendText(url, { url });
  if (outcome === "copied") notify("offer", say("setup-copied"));
  if (outcome === "refused") notify("offer", say("setup-by-hand"));
}

/** @type {Record<string, () => unknown>} */
const tools = {
  rotate: () => change(rotated(now.board)),
  mirror: () => change(mirrored(now.board)),
  clear() {
    change(
      now.board.map(() => 0),
      { score: 0 },
    );
  },
  undo() {
    show(earlier.pop());
    track();
  },
  play: () => isReady(false) && location.assign(positionLink(now)),
  "start-drill": () => isReady() && location.assign(ownDrill(now.board, ratings.target).fragment),
  share: () => isReady(false) && share(),
};
for (const [id, run] of Object.entries(tools)) $(id).onclick = run;
for (const button of $("ratings").querySelectorAll("button")) {
  button.onclick = () => move(button.value);
}
choices.onchange = ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "size") change(resized(now === SAMPLE ? [0] : now.board, Number(value)));
};
text.oninput = () => readText();
// The box already holds a board, so a whole one that is pasted replaces it, wherever the caret is.
text.onpaste = (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (!typedBoard(pasted).typed) return;
  event.preventDefault();
  text.blur();
  readText(pasted);
  scrollTo(0, 0);
};
ratings.onChoose = track;
