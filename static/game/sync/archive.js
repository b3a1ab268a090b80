// Reaches the games that a browser has left to its account.
/** @import { Game } from "../model/game.js" */
/** @import { Api } from "./api.js" */
import { engine } from "#engine";
import { firstOf } from "../model/lines.js";
import { entries } from "../store/library.js";
import { STATUS, SyncError } from "./api.js";
import { startAfresh } from "./listing.js";
import { fetchGame, isPartial, pull } from "./pull.js";
import { alone, Round } from "./round.js";

/** A game with all the history that there is, put on the shelf. @returns {Promise<Game | null>} */
export async function takeDown(/** @type {Api} */ api, /** @type {string} */ id) {
  const { shelf, mirror } = api;
  try {
    // On a new device, a link can come before the first round.
    if (!mirror.link.since) await alone(() => new Round(api).run());
    if (isPartial(api, id)) await alone(() => pull(api, id, true));
  } catch (error) {
    if (!(error instanceof SyncError)) throw error;
    if (error.status === STATUS.restored) startAfresh(api);
    const isThere = mirror.summary(id) && error.status !== STATUS.missing;
    if (isThere && !shelf.game(id)) throw new engine.RecordError("unreachable");
  }
  return shelf.game(id);
}

/** @param {Api} api @returns {Promise<number>} how many of the account's games are still not here */
export async function takeDownAll(api) {
  const missing = () =>
    entries(api.shelf).filter(({ id, deleted }) => !deleted && isPartial(api, id));
  try {
    for (const { id } of missing()) await alone(() => pull(api, id, true));
  } catch (error) {
    if (!(error instanceof SyncError)) throw error;
  }
  return missing().length;
}

/** The same as `takeDown` for reading, so that it takes no room. @returns {Promise<Game | null>} */
export async function lookUp(/** @type {Api} */ api, /** @type {string} */ id) {
  const here = api.shelf.game(id);
  if (!isPartial(api, id) || (here && !api.mirror.isSent(here.head))) return here;
  try {
    const game = await fetchGame(api, id);
    return here && firstOf(here) <= firstOf(game) ? here : game;
  } catch (error) {
    if (!(error instanceof SyncError)) throw error;
    if (here || error.status === STATUS.missing) return here;
    throw new engine.RecordError("unreachable");
  }
}
