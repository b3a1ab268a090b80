// Ranks the kinds of mistake in the latest games by what they cost. The first chooses today's lesson.
/** @import { Habit } from "../../coach/review/mistakes.js" */
/** @import { Entry } from "../../store/library.js" */
/** @import { PlayerStore } from "../../store/player-store.js" */

import { engine } from "#engine";
import { LESSON_FOR, rankHabits } from "../../coach/review/mistakes.js";
import { allows } from "../../model/kinds.js";
import { Replay } from "../../model/replay.js";
import { positionOf } from "../../store/library.js";
import { coach } from "../../ui/coach.js";
import { showHabitList } from "../../ui/habits.js";
import { $ } from "../../ui/page.js";
import { COSTLIEST_LESSON, showToday } from "../../ui/today.js";

const MOST_GAMES = 8;
const LEAST_MOVES = 30;
/** Where each of those games' habits are kept, by its version, so that it is reviewed only once. */
const CACHE = "habits";
let requests = 0;

/** @param {PlayerStore} store @param {Entry[]} entries the last played first */
export async function showHabits(store, entries) {
  const request = ++requests;
  const latest = entries
    .filter((game) => !game.deleted && allows(game).counts && game.played >= LEAST_MOVES)
    .filter((game) => game.size === 4 && engine.isOver(positionOf(game).board))
    .slice(0, MOST_GAMES);
  /** @type {Record<string, Habit[]>} */
  const known = store.read(CACHE) ?? {};
  /** @type {Record<string, Habit[]>} */
  const games = {};
  for (const { id, versionId = id } of latest) {
    const game = known[versionId] ? null : await store.game(id);
    const answer = game && (await coach.ask({ type: "review", chunks: new Replay(game).chunks }));
    const habits = answer?.review.habits ?? known[versionId];
    if (request !== requests) return;
    if (habits) games[versionId] = habits;
  }
  const ranked = rankHabits(Object.values(games).flat());
  showHabitList($("habit-list"), ranked);
  $("habits").hidden = !ranked.length;
  if (JSON.stringify(games) === JSON.stringify(known)) return;
  store.write(CACHE, games);
  store.write(COSTLIEST_LESSON, ranked.length ? LESSON_FOR[ranked[0].kind] : "");
  showToday(store);
}
