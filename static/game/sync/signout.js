// Before signing out: sends the last moves, and leaves the browser ready for someone else.
import { $, page } from "../page.js";
import { handOver, link, removeOwn } from "./owner.js";
import { Round } from "./round.js";
import { runAlone } from "./watch.js";

const PATIENCE_MS = 8000;
const form = /** @type {HTMLFormElement} */ ($("sign-out"));

if (link()?.account === page.account) {
  $("synced-games").hidden = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const now = link();
    if (now?.on) {
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
      await Promise.race([runAlone(new Round(now, false)), patience]).catch(() => {});
    }
    if (now?.account === page.account) {
      if (/** @type {HTMLInputElement} */ ($("remove-games")).checked) removeOwn();
      handOver("");
    }
    form.submit();
  });
}
