// Holds back signing out, or deleting the account, until its games have been seen to.
// It stands inside the page, so that on a slow connection no press can get ahead of it.
import { later } from "../../ui/later.js";
import { dismiss, notify } from "../../ui/notices.js";
import { $, mark } from "../../ui/page.js";
import { say } from "../../ui/words.js";

const choice = /** @type {HTMLInputElement} */ ($("leaving"));
const form = /** @type {HTMLFormElement} */ (choice.form);
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const loading = later(import("./settle.js"));

/** The press that is being acted on. A link, Back or another choice calls it off. */
function beginPress() {
  const press = new AbortController();
  const callOff = () => press.abort();
  mark(button, { "aria-disabled": true });
  press.signal.onabort = () => {
    mark(button, { "aria-disabled": false });
    dismiss("waiting");
  };
  // Safari on a phone sends no `beforeunload`.
  for (const control of [choice, ...document.links]) control.addEventListener("click", callOff);
  window.onbeforeunload = callOff;
  window.onpagehide = callOff;
  return press;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.matches("[aria-disabled=true]")) return;
  const press = beginPress();
  const part = await loading;
  // Without that part, only someone who asks nothing about their games can go.
  const mayGo = part ? await part.settle(choice, press.signal) : !choice.checked;
  if (press.signal.aborted) return;
  if (mayGo) {
    window.onbeforeunload = null;
    return form.submit();
  }
  press.abort();
  if (!part) notify("problem", say("not-loaded"));
});
