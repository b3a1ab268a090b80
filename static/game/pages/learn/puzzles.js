// The card of puzzles, and a round of them: the player's own, or one grade of the stock.
/** @import { Key } from "words" */
/** @import { Direction } from "../../coach/protocol.js" */
/** @import { Position } from "../../model/mirrored-puzzle.js" */
/** @import { Grade } from "./stock.js" */
/** @import { PlayerStore } from "../../store/player-store.js" */
/** @import { Reply } from "./exercise.js" */
import { achievementOf } from "../../coach/explain/reasons.js";
import { DIRECTIONS, legalMoves, toGrid } from "../../coach/grid.js";
import { faultOf } from "../../coach/review/faults.js";
import { goalTile } from "../../coach/review/goals.js";
import { mirroredPuzzle } from "../../model/mirrored-puzzle.js";
import {
  answerPuzzle,
  answerStock,
  isDue,
  listPuzzles,
  scheduleOf,
  stockTally,
} from "../../model/puzzles.js";
import { explain } from "../../ui/coach.js";
import { faultText } from "../../ui/moments.js";
import { $, clone, part, setAttrs, setText } from "../../ui/page.js";
import { fillRow, stillBoard } from "../../ui/tiles.js";
import { grouped, say } from "../../ui/words.js";
import { GRADES, isFinished, stockPuzzle } from "./stock.js";
import { ask, show } from "./views.js";

/** @typedef {Grade | "own"} Source */
/** @typedef {{position: Position, note: string, answer: (right: boolean) => void}} Question */

const ROUND_LENGTH = 5;

/** @param {PlayerStore} store @param {Source} source @returns {Question[]} */
function nextRound(store, source) {
  if (source === "own") {
    const due = listPuzzles(store.notes).filter(([, puzzle]) => isDue(puzzle));
    return due.slice(0, ROUND_LENGTH).map(([slot, puzzle]) => ({
      position: mirroredPuzzle(puzzle.moment, puzzle.asked),
      note: say("puzzle-origin", { move: grouped(puzzle.moment.move) }),
      answer: (right) => answerPuzzle(store.notes, slot, puzzle, right),
    }));
  }
  const { asked } = stockTally(store.notes, source);
  return Array.from({ length: ROUND_LENGTH }, (_, step) => ({
    position: stockPuzzle(source, asked + step),
    note: "",
    answer: (right) => answerStock(store.notes, source, right),
  }));
}

/** @param {PlayerStore} store */
export function showPuzzles(store) {
  for (const grade of GRADES) {
    const { asked, solved } = stockTally(store.notes, grade);
    const detail = asked ? say("done-of", { done: solved, steps: asked }) : "";
    fillRow($(`puzzles-${grade}`), stockPuzzle(grade, asked).board, detail);
  }
  const own = listPuzzles(store.notes).map(([, puzzle]) => puzzle);
  const { due, returnsIn } = scheduleOf(own);
  setAttrs($("puzzles-own"), { href: due ? "#puzzles" : null });
  $("puzzles-own").parentElement?.toggleAttribute("hidden", !due && !returnsIn);
  if (!due && !returnsIn) return;
  fillRow(
    $("puzzles-own"),
    own[0].moment.board,
    say(due ? "puzzles-due" : "puzzles-later", { count: due || returnsIn }),
  );
}

/** @param {Position} position @param {Direction} direction @returns {Reply} */
function judge({ board, better, accepted, chances }, direction) {
  const grid = toGrid(board);
  const [move, best] = [direction, better].flatMap((wanted) =>
    legalMoves(grid).filter((each) => DIRECTIONS[each.direction] === wanted),
  );
  if (direction === better) {
    const chance = chances?.[better];
    const praise =
      chance === undefined
        ? explain("puzzle-right", { direction })
        : explain("puzzle-best", { direction, chance });
    const reason = achievementOf(grid, best);
    const sentences = [praise];
    if (reason)
      sentences.push(explain(/** @type {Key} */ (`hint-${reason.kind}`), { ...reason, direction }));
    return { right: true, text: sentences.join(" "), cells: reason?.cells ?? [] };
  }
  if (accepted.includes(direction))
    return { right: true, text: explain("puzzle-as-good", { direction: better }), cells: [] };
  const fault = faultOf(grid, move, best);
  const text = faultText(fault, direction);
  return { right: false, text, cells: fault.cells, isAboutStart: fault.on === "before" };
}

/**
 * Starts a round. Unless a grade is named, it has the player's own puzzles if any are due, and
 * else the easiest grade that is not finished.
 * @param {PlayerStore} store @param {string | null} named @returns {Source}
 */
export function startRound(store, named) {
  const unfinished = GRADES.find(
    (grade) => !isFinished(grade, stockTally(store.notes, grade).asked),
  );
  const usual = nextRound(store, "own").length ? "own" : (unfinished ?? "hard");
  const source = GRADES.find((grade) => grade === named) ?? usual;
  part($("round-end"), "more").onclick = () => startRound(store, named);
  pose(source, nextRound(store, source), []);
  return source;
}

/** @param {Source} source @param {Question[]} round @param {boolean[]} results so far */
function pose(source, round, results) {
  if (results.length === round.length) return finish(source, round, results);
  const { position, note, answer } = round[results.length];
  const { board, goal, chances, better } = position;
  let right = true;
  ask({
    title: say(`puzzles-${source}`),
    earlier: results.map((solved) => (solved ? "done" : "missed")),
    steps: round.length,
    board,
    moves: 1,
    ask: goal ? say("puzzle-ask-goal", { tile: goalTile(goal) }) : say("puzzle-ask"),
    marked: [],
    note,
    chances,
    hint: () => better,
    judge: (_board, _played, direction) => judge(position, direction),
    onMissed() {
      right = false;
      answer(false);
    },
    onSolved: (unaided) => unaided && answer(true),
    onNext: () => pose(source, round, [...results, right]),
  });
}

/** @param {Source} source @param {Question[]} round @param {boolean[]} results */
function finish(source, round, results) {
  const view = $("round-end");
  const done = results.filter(Boolean).length;
  const items = round.map(({ position }, step) => {
    const item = clone(results[step] ? "solved" : "missed");
    item.prepend(stillBoard(position.board, "mini"));
    return item;
  });
  setText(part(view, "score"), say("done-of", { done, steps: round.length }));
  part(view, "results").replaceChildren(...items);
  part(view, "returning").hidden = source !== "own" || done === round.length;
  show("round-end", say(`puzzles-${source}`));
}
