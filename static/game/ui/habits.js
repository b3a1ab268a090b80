// Lists the costliest kinds of mistake, each as a link to its lesson. It needs the words "habits".
/** @import { Habit } from "../coach/review/mistakes.js" */
import { LESSON_FOR } from "../coach/review/mistakes.js";
import { make, page } from "./page.js";
import { say } from "./words.js";

const MOST_SHOWN = 3;

/** @param {HTMLElement} list a `ul.rows` @param {Habit[]} habits the costliest first */
export function showHabitList(list, habits) {
  const rows = habits.slice(0, MOST_SHOWN).map(({ kind }) => {
    const href = `${page.routes.learn}#lesson=${LESSON_FOR[kind]}`;
    const habit = make("b", {}, say(`habit-${kind}`));
    const lesson = make(
      "small",
      {},
      say("habit-lesson", { title: say(`topic-${LESSON_FOR[kind]}`) }),
    );
    return make("li", {}, make("a", { href }, make("span", {}, habit, lesson)));
  });
  list.replaceChildren(...rows);
}
