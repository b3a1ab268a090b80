// Settles what becomes of an account's games in this browser, as the account leaves.
/** @import { Leaving } from "../../store/handover.js" */
import { planLeaving } from "../../store/handover.js";
import { Api, STATUS, SyncError } from "../../sync/api.js";
import { takeDownAll } from "../../sync/archive.js";
import { alone, Round } from "../../sync/round.js";
import { dismiss, notify } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { openShelf } from "../../ui/shelf.js";
import { say } from "../../ui/words.js";

const PATIENCE_MS = 8000;
const opening = openShelf();
/** How many games the player has been told would be lost. */
let foretold = 0;

/**
 * @param {HTMLInputElement} choice @param {AbortSignal} signal aborts if they think better of it
 * @returns {Promise<boolean>} whether the account may go
 */
export async function settle(choice, signal) {
  const plan = choice.checked ? choice.value : choice.dataset.otherwise;
  const api = new Api(await opening, page.routes.sync);
  if (signal.aborted) return false;
  if (page.syncing) api.mirror.update({ on: true });
  dismiss("problem");
  if (plan === "give") notify("waiting", say("leaving-fetching"));
  else if (api.mirror.link.on) notify("waiting", say("sync-saving"));
  if (api.mirror.link.on) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([alone(() => new Round(api).run()), patience]).catch(() => {});
  }
  const problem = plan === "give" && (await fetchGames(api, signal));
  if (signal.aborted) return false;
  if (problem) notify("problem", problem);
  else planLeaving(api.shelf, /** @type {Leaving | undefined} */ (plan));
  return !problem;
}

/**
 * @param {Api} api @param {AbortSignal} signal
 * @returns {Promise<string | undefined>} why the account must stay, if it must
 */
async function fetchGames(api, signal) {
  api.leaving = true;
  try {
    const count = await alone(() => takeDownAll(api, signal));
    if (signal.aborted || count <= foretold) return;
    foretold = count;
    return say("leaving-incomplete", { count });
  } catch (error) {
    if (!(error instanceof SyncError)) throw error;
    return say(error.status === STATUS.noRoomHere ? "sync-storage" : "sync-not-switched");
  }
}
