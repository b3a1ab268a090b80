// The URL's fragment selects a try: `#date=DAY`, `#practice=DAY`, or nothing for today's.
/** @import * as Deal from "deal" */
/** @import { PlayerStore } from "../../store/player-store.js" */
import { fieldsOf } from "../../formats/links.js";
import { chooseTry, isOpen, Tries } from "../../model/daily-tries.js";
import { isDay, today } from "../../model/days.js";
import { MEDALS, targetOf } from "../../model/medals.js";
import { DailyGame } from "../../model/seeded.js";
import { practiceSaver } from "../../store/daily-practice.js";
import { notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";
import { written } from "./dates.js";

/** @typedef {ReturnType<typeof openAddress>} Opened */

/** The try that the URL asks for. Tells the player if it cannot be had. @param {Tries} tries */
function readFragment(tries) {
  const fields = fieldsOf(location.hash);
  const day = fields.get("practice") ?? fields.get("date");
  if (day === null) return undefined;
  if (isDay(day) && isOpen(tries, day, today())) return { day, practice: fields.has("practice") };
  notify("problem", isDay(day) ? say("daily-too-early", written(day)) : say("daily-no-date"));
  return undefined;
}

/** @param {typeof Deal} deal @param {PlayerStore} store */
export function openAddress(deal, store) {
  const tries = new Tries(store.notes);
  const { day, counts } = chooseTry(tries, today(), readFragment(tries));
  // The URL must name the try that is shown, or a link to another might fire no `hashchange`.
  const dated = day === tries.dayInPlay(today()) ? "" : `#date=${day}`;
  history.replaceState(null, "", location.pathname + (counts ? dated : `#practice=${day}`));
  const seeded = new DailyGame(deal, day);
  const saver = counts ? tries.counted(seeded) : practiceSaver(store, seeded);
  const targets = MEDALS.map((medal) => targetOf(deal, day, medal));
  return { seeded, counts, saver, targets, game: saver.resume() };
}
