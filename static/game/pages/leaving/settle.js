// Settles what becomes of an account's games in this browser, as the account leaves.
/** @import { Leaving } from "../../store/handover.js" */
import { planLeaving } from "../../store/handover.js";
import { Api } from "../../sync/api.js";
import { takeDownAll } from "../../sync/archive.js";
import { alone, Round } from "../../sync/round.js";
import { notify } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { openShelf } from "../../ui/shelf.js";
import { say } from "../../ui/words.js";

const PATIENCE_MS = 8000;
const opening = openShelf();
let warned = false;

/** @param {HTMLInputElement} choice @returns {Promise<boolean>} whether the account may go */
export async function settle(choice) {
  const api = new Api(await opening, page.routes.sync);
  if (page.syncing) api.mirror.update({ on: true });
  if (api.mirror.link.on) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([alone(() => new Round(api).run()), patience]).catch(() => {});
  }
  const plan = choice.checked ? choice.value : choice.dataset.otherwise;
  const count = plan === "give" && !warned ? await takeDownAll(api) : 0;
  if (count) {
    warned = true;
    notify("problem", say("leaving-incomplete", { count }));
    return false;
  }
  planLeaving(api.shelf, /** @type {Leaving | undefined} */ (plan));
  return true;
}
