// How a page gets the shelf of whoever is signed in.
/** @import { Shelf } from "../store/shelf.js" */
/** @import { Page } from "./account.js" */
import { isHandedOver, needsPreparing, shelfOf } from "../store/people.js";
import { later } from "./later.js";
import { notify } from "./notices.js";
import { page } from "./page.js";
import { say } from "./words.js";

/** @param {boolean} thorough whether to check every value, and not only what a board needs */
export async function openShelf(thorough = false) {
  const shelf = shelfOf(page.account);
  if (thorough || needsPreparing(shelf, page.signedUp)) {
    const store = await later(import("../store/prepare.js"));
    if (store?.prepare(shelf, page)) notify("storage", say("damaged"));
  }
  addEventListener("storage", ({ key }) => isHandedOver(key, shelf) && location.reload());
  return shelf;
}

/** For someone who is signed in: keeps the shelf in sync, and asks about the guest's games. */
export const attend = async (/** @type {Shelf} */ shelf, /** @type {Page} */ shown = {}) =>
  shelf.account
    ? (await later(import("./account.js"), "account"))?.attend(shelf, shown)
    : undefined;
