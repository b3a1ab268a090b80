// What each kind of game allows. Nothing else decides that.

/** @typedef {keyof typeof KINDS} Kind */

const NOTHING = {
  /** Undo and hints. */
  helps: false,
  /** For the best score and the statistics. Only such a game is resumed as the player's own. */
  counts: false,
  /** The win and the summit get their messages. */
  celebrates: false,
  /** In My games and in a backup. */
  listed: false,
  /** To the account. What is not can be of any length, and is the first to give up its room. */
  syncs: false,
};
const KEPT = { ...NOTHING, celebrates: true, listed: true, syncs: true };

const KINDS = {
  classic: { ...KEPT, helps: true, counts: true },
  strict: { ...KEPT, counts: true },
  practice: { ...KEPT, helps: true },
  autoplay: { ...KEPT, helps: true, syncs: false },
  daily: NOTHING,
  exercise: { ...NOTHING, helps: true },
};

/** @param {{kind: Kind}} game */
export const allows = ({ kind }) => KINDS[kind];
