// A copy of each player's streak in localStorage, so that any page's header can show it at once.
/** @import { Streak } from "../model/streak.js" */
/** @import { PlayerStore } from "./player-store.js" */

import { isDay } from "../model/days.js";
import { debounced } from "../model/debounce.js";
import { streakOf } from "../model/streak.js";
import { Area, PREFIX } from "./storage.js";

/** A daily is saved after every move, so wait for a pause before counting. */
const PAUSE_MS = 150;

/** @param {string} [account] "" for the guest; by default, whoever was here last @returns {Streak | null} */
export const storedStreak = (account = new Area(PREFIX).read("person")) =>
  new Area(PREFIX).read(`${account || "guest"}:streak`);

/** Keeps the copy true to the store's dailies. @param {PlayerStore} store @param {() => unknown} onChange */
export async function trackStreak(store, onChange) {
  if (!(await store.load())) return;
  let known = JSON.stringify(store.read("streak"));
  function update() {
    const tries = [...store.notes.list("daily:")].filter(([day, each]) => isDay(day) && each);
    const streak = streakOf(new Map(tries));
    if (JSON.stringify(streak) === known) return;
    known = JSON.stringify(streak);
    if (streak) store.write("streak", streak);
    else store.remove("streak");
    onChange();
  }
  store.listeners.push(debounced(PAUSE_MS, update));
  update();
}
