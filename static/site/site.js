// Runs in every page's head, so that the stored settings are on <html> before the first paint.
import { isSettingKey, readSettings, writeSettings } from "../game/store/settings.js";
import { prepareInstall } from "./scripts/install.js";
import { choose, followChoice, offerPreferred, prefixOf } from "./scripts/language.js";
import { guardOffline } from "./scripts/offline.js";
import { followStreak } from "./scripts/streak.js";

const root = document.documentElement;
const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

function apply() {
  Object.assign(root.dataset, readSettings());
  for (const input of document.querySelectorAll("[data-setting]")) {
    if (!(input instanceof HTMLInputElement)) continue;
    const value = root.dataset[input.name];
    if (value === input.value) input.checked = true;
    else if (value === "off") input.checked = false;
  }
}

followChoice();
apply();
followStreak();
prepareInstall();
guardOffline();
addEventListener("DOMContentLoaded", apply);
addEventListener("DOMContentLoaded", offerPreferred);
root.classList.toggle("vibrates", canVibrate);
addEventListener("storage", ({ key }) => isSettingKey(key) && apply());
addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (!input.matches("[data-setting]")) return;
  root.dataset[input.name] = input.checked ? input.value : "off";
  writeSettings({ [input.name]: root.dataset[input.name] });
});

addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const opened = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opened) /** @type {HTMLDialogElement} */ (document.getElementById(opened)).showModal();
  if (target.matches("[data-offer]")) {
    event.preventDefault();
    choose(target.lang);
  }
  // A click on a dialog's backdrop goes to the dialog, and only closes it.
  if (!(target instanceof HTMLDialogElement)) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  if (x < left || x > right || y < top || y > bottom) target.close();
});

// A page restored from the back/forward cache may be from before a sign-in or a sign-out.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  // `hidden` would lose the scroll position.
  root.style.opacity = "0";
  location.reload();
});
// Later, so that precaching does not compete with the first moves.
const register = () =>
  navigator.serviceWorker?.register(`${prefixOf(root.lang)}/sw.js`, { scope: "/" }).catch(() => {});
addEventListener("load", () => setTimeout(register, 500));
