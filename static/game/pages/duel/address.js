// The URL's fragment holds the duel. Without one, a new duel starts.
/** @import * as Deal from "deal" */
/** @import { Duel, Side } from "../../model/duel.js" */
/** @import { Duels } from "../../model/duels.js" */
import { duelFragment, readDuel } from "../../formats/duel-link.js";
import { dayAfter, today } from "../../model/days.js";
import { dailyDuel, newDuel, replaySide, seededGameOf } from "../../model/duel.js";
import { notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/**
 * @typedef {NonNullable<ReturnType<typeof replaySide>>} Replayed
 * @typedef {NonNullable<ReturnType<typeof arrange>>} Opened
 */

/** The world's time zones span 26 hours, so a friend's date can be this many days ahead. */
const DAYS_AHEAD = 2;

/** Tells the player if the link cannot be used. @param {typeof Deal} deal @param {Duels} duels @returns {Opened} */
export function openAddress(deal, duels) {
  const link = readDuel(location.hash);
  const latest = dailyDuel(dayAfter(today(), DAYS_AHEAD)).seed;
  const isEarly = link?.duel.mode === "daily" && link.duel.seed > latest;
  const opened = link && !isEarly && arrange(deal, duels, link.duel, link.sides);
  if (opened) return opened;
  if (location.hash) notify("problem", say(isEarly ? "duel-too-early" : "duel-damaged"));
  // With the seed in the URL, a reload resumes this duel.
  history.replaceState(null, "", duelFragment(newDuel("short")));
  return openAddress(deal, duels);
}

/**
 * Decides whose game is on the board, and who the rival is. A reply between two other people is
 * only watched, as the challenger saw it: they may be opening it in another browser.
 * @param {typeof Deal} deal @param {Duels} duels @param {Duel} duel @param {Side[]} sides
 */
function arrange(deal, duels, duel, sides) {
  const seeded = seededGameOf(deal, duel);
  const replayed = sides.flatMap((side) => replaySide(seeded, side) ?? []);
  if (replayed.length < sides.length) return;
  const others = replayed.filter(({ player }) => !duels.players.includes(player));
  const rival = others.at(-1);
  const watched = others.length > 1 ? others[0] : undefined;
  if (rival && !watched) duels.keepRival(duel, rival, rival.game.position.score);
  const saver = watched ? undefined : duels.saver(duel, seeded);
  const game = saver?.resume() ?? others[0].game;
  const hasReply = !!rival && rival === replayed[1];
  /** @type {string} A rematch has no rival's try yet, so its history entry keeps their name. */
  const opponent = (watched ? "" : (rival?.name ?? history.state?.opponent)) ?? "";
  return { deal, duel, seeded, rival, opponent, watched, hasReply, game, saver };
}
