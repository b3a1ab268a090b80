// Wires the review page. Nothing here changes a game.
/** @import { Moment } from "../../coach/review/moments.js" */
/** @import { OnProgress } from "../../formats/records.js" */
/** @import { Game } from "../../model/game.js" */
import { engine } from "#engine";
import { fieldsOf } from "../../formats/links.js";
import { toRecord } from "../../formats/records.js";
import { keepPuzzles } from "../../model/puzzles.js";
import { Replay } from "../../model/replay.js";
import { positionLink } from "../../ui/links.js";
import { onFile } from "../../ui/on-file.js";
import { openStore } from "../../ui/open-store.js";
import { $, setText } from "../../ui/page.js";
import { openShareDialog } from "../../ui/share.js";
import { refuseIfStrict } from "../../ui/strict.js";
import { stillTile } from "../../ui/tiles.js";
import { say } from "../../ui/words.js";
import { Findings } from "./findings.js";
import { recall, remember, write } from "./history-state.js";
import { fromAddress, fromFile, problemOf } from "./source.js";
import { showMilestones } from "./summit.js";
import { Viewer } from "./viewer.js";

const store = await openStore();
/** @type {Viewer | undefined} */
let viewer;
/** @type {Findings | undefined} */
let findings;
/** Numbers the requests to open a game, so that a slow earlier one cannot replace a later one. */
let requests = 0;

/** @param {"opening" | "review" | "choose"} part */
function showOnly(part) {
  for (const id of ["opening", "review", "choose"]) $(id).hidden = part !== id;
  document.body.classList.toggle("reviewing", part === "review");
}

/** @param {(onProgress: OnProgress) => Promise<Game | undefined>} find */
async function open(find) {
  const request = ++requests;
  findings?.close();
  viewer?.pause();
  setText($("problem"), "");
  try {
    const game = await find((done) => {
      if (request !== requests) return;
      showOnly("opening");
      /** @type {HTMLProgressElement} */ ($("opened")).value = done;
    });
    if (request !== requests) return;
    const shows = game && !(await refuseIfStrict(store, game, () => open(find)));
    showOnly(shows ? "review" : "choose");
    if (shows) review(game);
  } catch (error) {
    if (request !== requests) return;
    showOnly("choose");
    setText($("problem"), problemOf(error));
  }
}

/** @param {Game} game */
function review(game) {
  const shown = new Viewer(new Replay(game));
  const { first, last } = shown.replay;
  const memory = recall();
  const earlier = memory.last === last ? memory.played : undefined;
  if (!location.hash && !memory.record) remember({ record: JSON.stringify(toRecord(game)) });
  viewer = shown;
  showSummary(game);
  findings = new Findings(shown, ({ moments }) => offerPuzzles(game, moments));
  $("play-from-here").onclick = ({ detail }) => {
    // This button takes the place of "Show me", so a double click on that must not leave the page.
    if (detail > 1) return;
    // From a moment, or from a board with no move left, play starts before the move.
    const isOver = engine.isOver(shown.position.board) && shown.played > first;
    const played = findings?.playedBeforeMoment ?? shown.played - Number(isOver);
    location.assign(positionLink(shown.replay.position(played)));
  };
  $("open-share").onclick = () => {
    shown.pause();
    openShareDialog(game, shown.position);
  };
  const milestone = showMilestones(shown);
  shown.go(earlier ?? milestone ?? last);
  shown.listeners.push(() => remember({ last, played: shown.played }));
  // Someone who came to watch the coach's own game did not ask for it to be judged.
  if (milestone === undefined) findings.start(earlier === undefined);
}

/** @param {Game} game */
function showSummary({ head, position }) {
  const { undos, hints } = head;
  const named = fieldsOf(location.hash).get("kind");
  const kind = named === "duel" || named === "daily" ? named : head.kind;
  const isOrdinary = kind === "classic" || kind === "strict" || kind === "exercise";
  const details = [
    say("summary-moves", { count: position.played }),
    !engine.isOver(position.board) && say("unfinished"),
    undos && say("undos", { count: undos }),
    hints && say("hints", { count: hints }),
    !isOrdinary && say(`summary-${kind}`),
  ];
  $("largest").replaceChildren(stillTile(Math.max(...position.board)));
  setText($("result"), say("summary", { count: position.score }));
  setText($("details"), details.filter(Boolean).join(" · "));
}

/** The mistakes of the player's own games become puzzles. @param {Game} game @param {Moment[]} moments */
function offerPuzzles(game, moments) {
  if (!fieldsOf(location.hash).has("game") || game.head.kind === "autoplay") return;
  const mistakes = moments.filter((moment) => moment.type === "mistake");
  const { due, returnsIn } = keepPuzzles(store.notes, mistakes);
  if (due) setText($("puzzles"), say("kept-puzzles", { count: due }));
  else if (returnsIn) setText($("puzzles-later"), say("puzzles-return", { count: returnsIn }));
}

function openAddress() {
  const { record } = recall();
  open(async (onProgress) => {
    if (location.hash) return fromAddress(store, onProgress);
    return record ? fromFile(new Blob([record]), onProgress) : undefined;
  });
}

/** @param {Blob | string} file */
function take(file) {
  // A new history entry lets Back return to this review after an accidental paste.
  write();
  history[$("review").hidden ? "replaceState" : "pushState"](null, "", location.pathname);
  recall();
  open((onProgress) => fromFile(file, onProgress));
}

addEventListener("popstate", openAddress);
$("choose-file").onclick = () => $("file").click();
onFile(take);
openAddress();
