// Wires the review page. Nothing here changes a game.
/** @import { OnProgress } from "../../formats/records.js" */
/** @import { Game } from "../../model/game.js" */
import { engine } from "#engine";
import { Replay } from "../../model/replay.js";
import { positionLink } from "../../ui/links.js";
import { $, setText } from "../../ui/page.js";
import { offer } from "../../ui/share.js";
import { openShelf } from "../../ui/shelf.js";
import { say } from "../../ui/words.js";
import { analyse } from "./analysis.js";
import { fromAddress, fromFile, problemOf } from "./source.js";
import { Viewer } from "./viewer.js";

const shelf = await openShelf();
/** @type {Viewer | undefined} */
let viewer;
let stopAnalysis = () => {};
/** Counts the games asked for, of which only the last may show. */
let requests = 0;

/** @param {"opening" | "review" | "choose"} part */
function showOnly(part) {
  $("review").dataset.shows = part;
  for (const id of ["opening", "choose"]) $(id).hidden = part !== id;
  for (const id of ["summary", "open-share", "viewer", "findings"])
    $(id).hidden = part !== "review";
}

/** @param {(onProgress: OnProgress) => Promise<Game | undefined>} find */
async function open(find) {
  const request = ++requests;
  stopAnalysis();
  viewer?.pause();
  setText($("problem"), "");
  try {
    const game = await find((done) => {
      if (request !== requests) return;
      showOnly("opening");
      /** @type {HTMLProgressElement} */ ($("opened")).value = done;
    });
    if (request !== requests) return;
    showOnly(game ? "review" : "choose");
    if (game) review(game);
  } catch (error) {
    if (request !== requests) return;
    showOnly("choose");
    setText($("problem"), problemOf(error));
  }
}

/** @param {Game} game */
function review(game) {
  const shown = new Viewer(new Replay(game));
  const start = () => {
    stopAnalysis = analyse(shown);
  };
  viewer = shown;
  setText($("summary"), summaryOf(game));
  $("again").onclick = start;
  $("cancel").onclick = () => stopAnalysis();
  $("play-from-here").onclick = () => {
    const { position, replay } = shown;
    // Nothing can be played from a dead board, so it starts a move before.
    const dead = engine.isOver(position.board) && position.played > replay.first;
    location.assign(positionLink(dead ? replay.position(position.played - 1) : position));
  };
  $("open-share").onclick = () => {
    shown.pause();
    offer(game, shown.position);
  };
  shown.go(history.state?.played ?? shown.replay.last);
  start();
}

/** @param {Game} game */
function summaryOf({ head, position }) {
  const { size, kind, undos, hints } = head;
  return [
    say("summary", { size, count: position.score }),
    !engine.isOver(position.board) && say("unfinished"),
    undos && say("undos", { count: undos }),
    hints && say("hints", { count: hints }),
    (kind === "practice" || kind === "autoplay") && say(`summary-${kind}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

const openAddress = () =>
  open(async (onProgress) => (location.hash ? fromAddress(shelf, onProgress) : undefined));

addEventListener("hashchange", openAddress);
// Back from the guide, or from playing a position, returns to the same move.
const remember = (/** @type {MouseEvent} */ { target }) =>
  /** @type {HTMLElement} */ (target).closest("a, #play-from-here") &&
  history.replaceState({ played: viewer?.played }, "");
$("review").addEventListener("click", remember, true);
$("choose-file").onclick = () => $("file").click();
$("file").onchange = ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const [file] = input.files ?? [];
  input.value = "";
  history.replaceState(null, "", location.pathname);
  if (file) open((onProgress) => fromFile(file, onProgress));
};
openAddress();
