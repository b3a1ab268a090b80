// Fills the card of templates/game/today.html: the daily, the puzzles and a lesson.
/** @import * as Deal from "deal" */
/** @import { Board } from "engine" */
/** @import { PlayerStore } from "../store/player-store.js" */

import { Tries } from "../model/daily-tries.js";
import { today } from "../model/days.js";
import { lessonsFor, tasksDone } from "../model/lessons.js";
import { medalOf } from "../model/medals.js";
import { isDue, listPuzzles } from "../model/puzzles.js";
import { lengthOf } from "../model/streak.js";
import { $, loadDeal, page, part } from "./page.js";
import { fillRow } from "./tiles.js";
import { say } from "./words.js";

/** Where Me leaves the id of the lesson about the player's costliest kind of mistake. */
export const COSTLIEST_LESSON = "costliest-lesson";
const PUZZLE_PICTURE = [2, 4, 0, 2, 8, 32, 16, 4, 64, 128, 32, 8, 1024, 256, 2, 0];

/** @type {{id: string, title: string, tasks: number, board: Board}[]} */
const LESSONS = JSON.parse(`${$("today-lessons").textContent}`);

/** @param {string} name */
const rowOf = (name) => part($("today"), name);

/** @param {PlayerStore} store */
export async function showToday(store) {
  showDaily(store, await loadDeal());
  showPuzzles(store);
  showLesson(store);
  $("today").hidden = false;
}

/** @param {PlayerStore} store @param {typeof Deal} deal */
function showDaily(store, deal) {
  const tries = new Tries(store.notes);
  const attempt = tries.get(today());
  const streak = lengthOf(tries.streak());
  let detail = streak ? say("today-streak", { count: streak }) : say("today-new");
  if (attempt?.finished) {
    detail = say(`medal-${medalOf(deal, today(), attempt.score)}`, { count: attempt.score });
  } else if (attempt) detail = say("today-begun");
  fillRow(rowOf("daily"), deal.startOf(today()), detail).classList.toggle(
    "done",
    !!attempt?.finished,
  );
}

/** @param {PlayerStore} store */
function showPuzzles(store) {
  const due = listPuzzles(store.notes).filter(([, each]) => isDue(each));
  const detail = say(due.length ? "today-puzzles" : "today-stock", { count: due.length });
  fillRow(rowOf("puzzles"), due[0]?.[1].moment.board ?? PUZZLE_PICTURE, detail);
}

/** @param {PlayerStore} store */
function showLesson(store) {
  const costliest = LESSONS.find(({ id }) => id === store.read(COSTLIEST_LESSON));
  const useful = lessonsFor(LESSONS, store.best(4));
  const lesson = costliest ?? useful.find((each) => tasksDone(store.notes, each) < each.tasks);
  rowOf("lesson").closest("li")?.toggleAttribute("hidden", !lesson);
  if (!lesson) return;
  const row = fillRow(rowOf("lesson"), lesson.board, lesson.title);
  row.setAttribute("href", `${page.routes.learn}#lesson=${lesson.id}`);
}
