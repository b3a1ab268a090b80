// Before signing out or deleting the account: settles what becomes of its games in this browser.
/** @import { Leaving } from "../../store/handover.js" */
import { planLeaving } from "../../store/handover.js";
import { Api } from "../../sync/api.js";
import { takeDownAll } from "../../sync/archive.js";
import { alone, Round } from "../../sync/round.js";
import { notify } from "../../ui/notices.js";
import { $, page } from "../../ui/page.js";
import { openShelf } from "../../ui/shelf.js";
import { say } from "../../ui/words.js";

const PATIENCE_MS = 8000;
const choice = /** @type {HTMLInputElement} */ ($("leaving"));
const form = /** @type {HTMLFormElement} */ (choice.form);
const opening = openShelf();
let leaving = false;
let warned = false;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (leaving) return;
  leaving = true;
  const api = new Api(await opening, page.routes.sync);
  if (page.syncing) api.mirror.update({ on: true });
  if (api.mirror.link.on) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([alone(() => new Round(api).run()), patience]).catch(() => {});
  }
  const plan = choice.checked ? choice.value : choice.dataset.otherwise;
  const count = plan === "give" && !warned ? await takeDownAll(api) : 0;
  if (count) {
    [leaving, warned] = [false, true];
    return notify("problem", say("leaving-incomplete", { count }));
  }
  planLeaving(api.shelf, /** @type {Leaving | undefined} */ (plan));
  form.submit();
});
