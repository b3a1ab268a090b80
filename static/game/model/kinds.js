// What each kind of game allows. Nothing else decides that.

/** @typedef {keyof typeof KINDS} Kind */

const NOTHING = {
  /** Undo and hints are allowed. */
  helps: false,
  /** It counts for the best score and the statistics, and can be the current game of its size. */
  counts: false,
  /** The win and the summit get their messages. */
  celebrates: false,
  /** It appears on Me and in a backup. */
  listed: false,
  /** It is sent to the account. */
  syncs: false,
};
const KEPT = { ...NOTHING, celebrates: true, listed: true, syncs: true };

const KINDS = {
  classic: { ...KEPT, helps: true, counts: true },
  strict: { ...KEPT, counts: true },
  practice: { ...KEPT, helps: true },
  autoplay: { ...KEPT, helps: true, syncs: false },
  daily: NOTHING,
  duel: NOTHING,
  exercise: { ...NOTHING, helps: true },
};

/** @param {{kind: Kind}} game */
export const allows = ({ kind }) => KINDS[kind];
