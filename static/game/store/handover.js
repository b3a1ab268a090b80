// What becomes of the shelves when people sign up, sign in, sign out or delete their account.
import { allows } from "../model/kinds.js";
import { entries, erase, heads, resultsOf } from "./library.js";
import { Mirror } from "./mirror.js";
import { moveShelf, moveWhatFits } from "./moving.js";
import { browser } from "./people.js";
import { notesOf } from "./progress.js";
import { Shelf } from "./shelf.js";

/** @typedef {"remove" | "discard" | "give"} Leaving What is to become of an account's shelf. */

const PLAN_CHARACTERS = 100;
const guest = new Shelf("");

/** Gives a new account the guest's shelf, once. @param {Shelf} shelf */
export function welcome(shelf) {
  if (shelf.has("welcome")) return;
  moveShelf(guest, shelf, true);
  shelf.write("welcome", heads(shelf).length ? "moved" : "new");
}

/** @param {Shelf} shelf @returns {"moved" | "new" | "answered" | null} */
export const welcomeOf = (shelf) => shelf.read("welcome");

/** @param {Shelf} shelf */
export const answerWelcome = (shelf) => shelf.write("welcome", "answered");

/** @param {Shelf} shelf */
export function handBack(shelf) {
  const moved = moveShelf(shelf, guest, true);
  shelf.write("welcome", "new");
  leaveGuestGames(shelf);
  return moved;
}

const guestGames = () => entries(guest).filter(({ deleted }) => !deleted);

/** How many games the guest has, unless this account has been asked about them. */
export function unaskedGuestGames(/** @type {Shelf} */ shelf) {
  const games = guestGames();
  return games[0]?.time > (shelf.read("asked") ?? 0) ? games.length : 0;
}

/** @param {Shelf} shelf */
export const leaveGuestGames = (shelf) => shelf.write("asked", guestGames()[0]?.time ?? 0);

/** An account that syncs keeps its boards, which its other devices follow. @param {Shelf} shelf */
export const addGuestGames = (shelf) => moveShelf(guest, shelf, !new Mirror(shelf).link.on);

/** Keeps the games that are about to be fetched from taking the room that the plan needs. */
export const reservePlan = () => browser.write("room", " ".repeat(PLAN_CHARACTERS));

/**
 * Takes effect once a page shows that the account has left.
 * @param {Shelf} shelf @returns {boolean} whether the plan could be stored
 */
export function planLeaving(shelf, /** @type {Leaving | undefined} */ leaving) {
  browser.remove("room");
  browser.remove("leaving");
  return !leaving || browser.write("leaving", [shelf.account, leaving]);
}

/** @param {string} signedIn */
export function finishLeaving(signedIn) {
  const [account, leaving] = browser.read("leaving") ?? [signedIn];
  const shelf = new Shelf(account);
  if (account !== signedIn) {
    if (leaving === "give") {
      new Mirror(shelf).forgetGames();
      // The plan stays for the next page, while any of it finds no room.
      if (!moveWhatFits(shelf, guest, true)) return;
    } else if (leaving === "remove" && !isAllSent(shelf)) removeSent(shelf);
    else for (const key of shelf.keys()) shelf.remove(key);
  }
  browser.remove("leaving");
}

/** Of a shelf that does not sync, nothing is waiting to be. @param {Shelf} shelf */
function isAllSent(shelf) {
  const mirror = new Mirror(shelf);
  const games = heads(shelf).filter((head) => allows(head).syncs && !mirror.isSent(head));
  const rows = [resultsOf(shelf), notesOf(shelf)].map((ledger) => ledger.entries(true).length);
  return !mirror.link.on || !(games.length || rows.some(Boolean));
}

/** @param {Shelf} shelf */
function removeSent(shelf) {
  const mirror = new Mirror(shelf);
  for (const head of heads(shelf)) if (mirror.isSent(head)) erase(shelf, head);
}
