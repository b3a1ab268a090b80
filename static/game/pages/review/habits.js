// The habit report: what was counted, and the one thing to work on.
/** @import { Habit, Habits, Headline } from "../../coach/protocol.js" */
/** @import { Tip } from "../../ui/habits.js" */
import { explain, percent } from "../../ui/coach.js";
import { showFocus } from "../../ui/habits.js";
import { $, clone, setParts } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";

/** Fewer chances than this say nothing about a habit. */
const WORTH_TELLING = 4;
/** @type {Record<Headline["kind"], Tip>} What to learn next, when no habit is to blame. */
const LESSONS = {
  left: "recovery",
  unsettled: "recovery",
  scattered: "recovery",
  forced: "look-ahead",
  gamble: "look-ahead",
  homeless: "corner",
  stray: "chain",
  crowded: "space",
};

/** @param {Habits} habits @param {Habit} habit */
function countedOf({ held, tallies, fourth }, habit) {
  const { kept, of } = tallies[habit];
  const facts = { fourth, count: of, kept: grouped(kept), lapses: grouped(of - kept) };
  const tally = explain(`tally-${habit}`, facts);
  if (habit !== "corner") return of >= WORTH_TELLING ? tally : "";
  if (!held.of) return say("held-early");
  return `${say("held", { share: percent(held.kept / held.of) })} ${kept < of ? tally : ""}`;
}

/** @param {Habits} habits @param {Headline | null} headline */
export function showHabits(habits, headline) {
  const rows = /** @type {Habit[]} */ (Object.keys(habits.tallies)).flatMap((habit) => {
    const [row, counted] = [clone("habit"), countedOf(habits, habit)];
    setParts(row, { name: say(`habit-${habit}`), counted });
    row.classList.toggle("weak", habits.weak.includes(habit));
    return counted ? [row] : [];
  });
  $("tallies").replaceChildren(...rows);
  showFocus($("habits"), habits.weak[0], LESSONS[headline?.kind ?? "gamble"]);
  $("habits").hidden = false;
}
