// A player's tries at the daily, which are notes and not among their games, and which one they get.
/** @import { DailyGame } from "./seeded.js" */
/** @import { Notes } from "./notes.js" */
/** @import { Try } from "./tries.js" */
import { dayAfter, isDay } from "./days.js";
import { streakOf } from "./streak.js";
import { trySaver } from "./tries.js";

const PREFIX = "daily:";
/** A try that was left this recently is still being played, though midnight has passed. */
const PAUSE_MS = 3_600_000;

/** A player's tries that count. */
export class Tries {
  /** @param {Notes} notes */
  constructor(notes) {
    this.notes = notes;
  }

  /** @param {string} day @returns {Try | undefined} */
  get(day) {
    return this.notes.read(PREFIX + day) ?? undefined;
  }

  /** @returns {Map<string, Try>} by day */
  all() {
    const tries = [...this.notes.list(PREFIX)];
    return new Map(tries.filter(([day, attempt]) => isDay(day) && attempt));
  }

  streak() {
    return streakOf(this.all());
  }

  /** Whether the day's try had a move in the last hour. @param {string} day */
  isRecent(day) {
    return Date.now() - (this.get(day)?.time ?? 0) < PAUSE_MS;
  }

  /** The day to open with. @param {string} today */
  dayInPlay(today) {
    const yesterday = dayAfter(today, -1);
    const goesOn = this.isRecent(yesterday) && !this.get(yesterday)?.finished;
    return goesOn && !this.get(today) ? yesterday : today;
  }

  /** @param {DailyGame} seeded */
  counted(seeded) {
    return trySaver(this.notes, PREFIX + seeded.day, seeded, "daily");
  }
}

/**
 * A future day is closed, unless the player began it in a time zone where it had already come.
 * @param {Tries} tries @param {string} day @param {string} today
 */
export const isOpen = (tries, day, today) => day <= today || !!tries.get(day);

/**
 * The day to show, and whether it is the try that counts or only practice.
 * @param {Tries} tries @param {string} today
 * @param {{day: string, practice: boolean}} [wanted] an open day that the player asked for
 */
export function chooseTry(tries, today, wanted) {
  const day = wanted?.day ?? tries.dayInPlay(today);
  const begun = tries.get(day);
  if (!begun) return { day, counts: day === today };
  // Practice would reveal the day's tiles, so it is allowed only once the real try is finished.
  return { day, counts: !(begun.finished && wanted?.practice) };
}
