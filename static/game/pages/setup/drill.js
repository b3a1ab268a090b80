// Tries at one drill, each from its next start, until the target is made or no move is left.
/** @import { Tally } from "../../model/drill.js" */
/** @import { Notes } from "../../model/notes.js" */
/** @import { News } from "../../model/session.js" */
/** @import { Drill } from "./drills.js" */
import { engine } from "#engine";
import { mountBoard } from "../../board/mount.js";
import { positionFragment } from "../../formats/links.js";
import { NO_TRIES, outcomeOf, withSuccess, withTry } from "../../model/drill.js";
import { readTallies, writeTally } from "../../model/drill-tallies.js";
import { Game } from "../../model/game.js";
import { randomTiles } from "../../model/tiles.js";
import { replayLink } from "../../ui/links.js";
import { notify } from "../../ui/notices.js";
import { $, setAttrs, setText } from "../../ui/page.js";
import { setTile } from "../../ui/tiles.js";
import { say } from "../../ui/words.js";
import { showTally } from "./drills.js";
import { startGrading } from "./grades.js";

/** @param {Drill} drill @param {Notes} notes @returns {() => void} ends it */
export function runDrill(drill, notes) {
  const { starts, target } = drill;
  let tally = readTallies(notes).get(drill.name) ?? NO_TRIES;
  let tries = tally.games;
  /** The board before the move that comes next. */
  let board = starts[tries % starts.length];
  let direction = "";
  let grade = startGrading(board, target);
  /** @type {ReturnType<typeof outcomeOf>} */
  let outcome;
  const fresh = () => Game.start(board, { kind: "exercise" });
  const mounted = mountBoard($("drill"), { game: fresh(), tiles: randomTiles(), pageKeys: true });
  const { session, commands } = mounted;

  /** @param {(old: Tally) => Tally} change */
  function count(change) {
    // Another tab or device may have added to it.
    tally = change(readTallies(notes).get(drill.name) ?? tally);
    writeTally(notes, drill, tally);
  }

  function report() {
    const main = $(outcome === "stuck" ? "review" : "restart");
    showTally($("tally"), tally);
    setText($("result"), outcome === "made" ? say("win", { goal: target }) : say("ratings-stuck"));
    $("result").hidden = !outcome;
    $("reset").hidden = !tally.games;
    setAttrs($("review"), { "aria-disabled": !session.game.head.played });
    setAttrs($("study"), { href: `${positionFragment({ board, score: 0 })}&target=${target}` });
    for (const button of [$("review"), $("restart")]) {
      button.classList.toggle("primary", !!outcome && button === main);
    }
    if (outcome) main.focus({ preventScroll: true });
  }

  /** @param {News} news */
  function judge(news) {
    if (news.type !== "move") return;
    grade(board, direction);
    outcome = outcomeOf(news.step, target);
    // Analyse keeps the last position that had a choice in it.
    if (!outcome) board = session.game.position.board;
    if (news.step.played === 1) count(withTry);
    if (outcome === "made") count(withSuccess);
    report();
  }

  for (const letter of engine.RULES.DIRECTIONS) {
    commands[letter] = () => {
      direction = letter;
      if (!outcome) session.move(letter);
    };
  }
  // With undo, every try would succeed.
  delete commands.undo;
  commands.review = async () =>
    session.game.head.played && location.assign(await replayLink(session.game));
  commands.restart = () => {
    board = starts[++tries % starts.length];
    grade = startGrading(board, target);
    outcome = undefined;
    session.show(fresh());
    report();
    mounted.announce(say("drill-restarted", { made: tally.made, count: tally.games }));
  };
  commands.reset = () => {
    const old = tally;
    const restartWith = (/** @type {Tally} */ wanted) => {
      count(() => wanted);
      commands.restart();
    };
    restartWith(NO_TRIES);
    notify("offer", say("drill-reset"), [
      { label: say("drill-undo-reset"), run: () => restartWith(old) },
    ]);
  };
  session.listeners.push(judge);

  report();
  setText($("drill-title"), drill.title);
  setText($("drill-goal"), say("drill-title", { target }));
  setText($("restart"), say(drill.isOwn ? "drill-restart" : "drill-next"));
  setTile($("drill-target"), target);
  mounted.surface.focus({ preventScroll: true });
  return mounted.unmount;
}
