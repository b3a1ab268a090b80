// A review's facts as sentences. It needs the words "coach" and "mistakes".
/** @import { Fault } from "../coach/review/faults.js" */
/** @import { Moment } from "../coach/review/moments.js" */

import { nameOf } from "./coach.js";
import { chanceText } from "./locale.js";
import { grouped, say } from "./words.js";

/** @param {Fault} fault @param {string} direction */
const blanksOf = (fault, direction) => ({
  ...fault,
  direction: nameOf(direction),
  chance: fault.chance && chanceText(fault.chance),
});

/** What is wrong with a move, whatever tile follows it. @param {Fault} fault @param {string} direction */
export const faultText = (fault, direction) =>
  say(
    (fault.count ?? 1) > 1 ? "fault-risk-soon" : `fault-${fault.kind}`,
    blanksOf(fault, direction),
  );

/** What happened at a moment of a game, with its new tile. @param {Moment} moment */
export function momentText(moment) {
  const { played, newTile, ended, canMerge } = moment;
  if (moment.type === "luck") {
    return say(moment.forced ? "bad-luck-forced" : ended ? "bad-luck-ended" : "bad-luck", newTile);
  }
  if (moment.forced) {
    return say("trap", { direction: nameOf(played), move: grouped(moment.forced.move) });
  }
  const { fault } = moment;
  const { kind, on, cells } = fault;
  const blanks = { ...blanksOf(fault, played), value: newTile.value };
  if (fault.count === 1 && fault.chance === 1) return say("fault-fatal", blanks);
  if (fault.count === 1 && ended) return say("fault-risk-ended", blanks);
  if (kind === "no-pair" && canMerge) return say("fault-no-pair-lucky", blanks);
  const isTaken = on === "after" && cells.includes(newTile.cell);
  if (isTaken && (kind === "corner" || kind === "lift" || kind === "gap")) {
    return say(`fault-${kind}-taken`, blanks);
  }
  return faultText(fault, played);
}
