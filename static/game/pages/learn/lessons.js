// The path of lessons, and a lesson from its first task to its last.
/** @import { Board } from "engine" */
/** @import { Key } from "words" */
/** @import { Lesson } from "../../model/lesson-rules/judge.js" */
/** @import { PlayerStore } from "../../store/player-store.js" */
import { isHome } from "../../model/lesson-rules/board.js";
import { Judge } from "../../model/lesson-rules/judge.js";
import { finishTask, isDone, lessonsFor, starsOf, tasksDone } from "../../model/lessons.js";
import { explain } from "../../ui/coach.js";
import { $, part, setAttrs, setParts, setText } from "../../ui/page.js";
import { setBoard } from "../../ui/tiles.js";
import { say } from "../../ui/words.js";
import { ask, show } from "./views.js";

/** @type {Lesson[]} */
export const LESSONS = JSON.parse(`${$("course").textContent}`);
const FIRST_BEYOND_2048 = LESSONS.findIndex(({ id }) => id === "make-4096");

/** @param {Lesson} lesson */
const addressOf = ({ id }) => `#lesson=${id}`;

/** @param {Lesson} lesson */
const pictureOf = ({ tasks }) => tasks[tasks.length - 1].board;

/** @param {HTMLElement} parent @param {number} count */
function showStars(parent, count) {
  const attributes = {
    "data-count": count,
    "aria-label": say("stars", { count }),
    hidden: count ? null : "",
  };
  setAttrs(/** @type {Element} */ (parent.querySelector(".stars")), attributes);
}

/** @param {PlayerStore} store */
export function showLessons(store) {
  const left = LESSONS.filter((lesson) => !isDone(store.notes, lesson));
  const suitable = lessonsFor(LESSONS, store.best(4)).filter((lesson) => left.includes(lesson));
  // Once all are done, the lesson with the fewest stars is the one to play again.
  const [next] = left.length
    ? [...suitable, ...left]
    : [...LESSONS].sort((a, b) => starsOf(store.notes, a) - starsOf(store.notes, b));
  for (const lesson of LESSONS) {
    const link = setAttrs($(`lesson-${lesson.id}`), {
      "aria-current": left.length && lesson === next ? "step" : null,
    });
    setBoard(link, pictureOf(lesson), "mini");
    link.parentElement?.classList.toggle("done", isDone(store.notes, lesson));
    showStars(link, starsOf(store.notes, lesson));
  }
  if (!left.length || LESSONS.indexOf(next) >= FIRST_BEYOND_2048)
    setText($("road"), say("road-beyond"));
  setText(
    $("standing"),
    say("done-of", { done: LESSONS.length - left.length, steps: LESSONS.length }),
  );
  const start = tasksDone(store.notes, next) ? "course-go-on" : "course-start";
  setParts($("next"), { title: next.title, start: say(left.length ? start : "course-again") });
  setAttrs(part($("next"), "start"), { href: addressOf(next) });
  setBoard($("next"), pictureOf(next));
}

/** Goes on from where it was left, or starts again if it is done. @param {PlayerStore} store @param {Lesson} lesson */
export function teach(
  store,
  lesson,
  step = isDone(store.notes, lesson) ? 0 : tasksDone(store.notes, lesson),
) {
  const { title, tasks, keep } = lesson;
  const task = tasks[step];
  const judge = new Judge(lesson, task);
  const hasCorner = keep === "corner" && isHome(task.board);
  ask({
    ...task,
    title,
    earlier: Array(step).fill("done"),
    steps: tasks.length,
    note: keep && say(hasCorner ? "keep-corner" : "keep-floor"),
    hint: (board, played) => judge.accepted(board, played)[0],
    judge(board, played, direction) {
      const { right, newTile, fact } = judge.verdict(board, played, direction);
      const text =
        fact && explain(/** @type {Key} */ (`fact-${fact.kind}`), { ...fact, direction });
      return { right, newTile, text: text ?? "", cells: fact?.cells ?? [] };
    },
    onSolved: (unaided) => finishTask(store.notes, lesson, step, unaided),
    onNext: (board) =>
      step + 1 < tasks.length ? teach(store, lesson, step + 1) : finish(store, lesson, board),
  });
}

/** @param {PlayerStore} store @param {Lesson} lesson @param {Board} board as the last task ended */
function finish(store, lesson, board) {
  const view = $("lesson-end");
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const onward = next ? say("lesson-next", { title: next.title }) : say("course-over");
  setParts(view, { title: lesson.title, rule: lesson.rule, onward });
  setAttrs(part(view, "onward"), { href: next ? addressOf(next) : "#puzzles" });
  /** @type {HTMLAnchorElement} */ (part(view, "guide")).hash = lesson.guide;
  setBoard(view, board);
  showStars(view, starsOf(store.notes, lesson));
  show("lesson-end", lesson.title);
}
