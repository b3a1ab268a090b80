// What a backup or an account keeps of a game beside its moves, under the names that they use.
/** @import { Head } from "../model/game.js" */
/** @import { Kind } from "../model/kinds.js" */

/** @typedef {ReturnType<typeof factsOf>} Facts */

/** @param {Head} head */
export function factsOf(head) {
  const { played, undos, hints, kind, message, time, origin } = head;
  return {
    played,
    peak: head.score,
    clean: head.withoutUndo,
    top: head.largest,
    undos,
    hints,
    practice: kind === "practice",
    assisted: kind === "autoplay",
    message,
    time,
    ...(kind === "strict" && { kind }),
    ...(origin && { origin }),
  };
}

/**
 * A program that does not know strict games may have helped in one.
 * @param {{practice: boolean, assisted: boolean, undos: number, hints: number, kind?: unknown}} facts
 * @returns {Kind}
 */
export function kindOf({ practice, assisted, undos, hints, kind }) {
  if (assisted || practice) return assisted ? "autoplay" : "practice";
  return kind === "strict" && !undos && !hints ? "strict" : "classic";
}

/** The fields of a head that its moves do not give. @param {Omit<Facts, "peak" | "top">} facts */
export function fromFacts(facts) {
  const { clean: withoutUndo, undos, hints, message, time, origin } = facts;
  return { kind: kindOf(facts), withoutUndo, undos, hints, message, time, origin };
}
