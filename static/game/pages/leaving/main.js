// Holds back signing out, or deleting the account, until its games have been seen to.
// It stands inside the page, so that on a slow connection no press can get ahead of it.
import { later } from "../../ui/later.js";
import { notify } from "../../ui/notices.js";
import { $ } from "../../ui/page.js";
import { say } from "../../ui/words.js";

const choice = /** @type {HTMLInputElement} */ ($("leaving"));
const form = /** @type {HTMLFormElement} */ (choice.form);
const loading = later(import("./settle.js"));
let leaving = false;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (leaving) return;
  leaving = true;
  const part = await loading;
  // Without that part, only someone who asks nothing about their games can go.
  leaving = part ? await part.settle(choice) : !choice.checked;
  if (leaving) form.submit();
  else if (!part) notify("problem", say("not-loaded"));
});
