// The habit report: what was counted, and the one thing to work on.
/** @import { Habit, Habits, Headline } from "../../coach/protocol.js" */
/** @import { Tip } from "../../ui/habits.js" */
import { explain, percent } from "../../ui/coach.js";
import { showFocus } from "../../ui/habits.js";
import { $, clone, setParts } from "../../ui/page.js";
import { say } from "../../ui/words.js";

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
  const count = of - kept;
  if (habit === "corner") {
    if (!held.of) return say("held-early");
    const share = percent(held.kept / held.of);
    return `${say("held", { share })} ${count ? say("tally-corner", { count }) : ""}`;
  }
  if (of < WORTH_TELLING) return "";
  if (habit === "directions" && !count) return say("tally-directions-none");
  return explain(`tally-${habit}`, { count, direction: fourth, share: percent(kept / of) });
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
