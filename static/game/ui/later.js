// Loads what a first move does not need. Each such part is a bundle of its own, with its own copy
// of whatever it imports: hand it the objects that it works on, and keep no shared state in a module.
import { notify } from "./notices.js";
import { $, page } from "./page.js";
import { say } from "./words.js";

/** Puts the markup, styles and words of templates/game/kits/NAME.html in the page, once. */
async function loadKit(/** @type {string} */ name) {
  const id = `kit-${name}`;
  if (!$(id)) {
    const response = await fetch(page.kits[name]);
    if (!response.ok) throw new Error(response.statusText);
    const markup = await response.text();
    if (!$(id)) document.querySelector("main")?.insertAdjacentHTML("beforeend", markup);
  }
  const link = $(id).querySelector("link");
  if (!link || link.sheet) return;
  await new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => reject($(id)?.remove()));
  });
}

/**
 * The module, once the kits are in the page; or nothing, and the player has been told.
 * @template Module @param {Promise<Module>} importing @param {string[]} kits
 */
export async function later(importing, ...kits) {
  try {
    return (await Promise.all([importing, ...kits.map(loadKit)]))[0];
  } catch (error) {
    console.error(error);
    notify("problem", say("not-loaded"));
  }
}
