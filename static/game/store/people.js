// Whose shelf is open in this browser.
import { engine } from "#engine";
import { PREFIX, Shelf } from "./shelf.js";
import { Area } from "./storage.js";

/** What is about the shelves, and on none of them. */
export const browser = new Area(PREFIX);
export const OLD_PREFIX = "2048z:1:";

/** What a start needs. Storage that holds anything has some of these, in either version. */
export const mainKeys = () => [
  ...engine.RULES.SIZES.flatMap((size) => [`current:${size}`, `best:${size}`]),
  "size",
  "sync",
];

/** @param {string} [account] who is signed in, if the page knows: "" for nobody */
export function shelfOf(account = browser.read("person") ?? "") {
  if (account) browser.write("person", account);
  else browser.remove("person");
  return new Shelf(account);
}

/** Whether another tab has opened someone else's. @param {string | null} key @param {Shelf} shelf */
export const isHandedOver = (key, shelf) =>
  key === `${PREFIX}person` && (browser.read("person") ?? "") !== shelf.account;

/** Whether prepare.js has work to do. It looks at a few keys, however many games there are. */
export function needsPreparing(/** @type {Shelf} */ shelf, signedUp = false) {
  const old = new Area(OLD_PREFIX);
  const isDamaged = (/** @type {string} */ key) =>
    shelf.isDamaged(key) || shelf.isDamaged(`game:${shelf.read(key)?.id}`);
  return (
    browser.has("leaving") ||
    browser.has("moving") ||
    (signedUp && !shelf.has("welcome")) ||
    mainKeys().some((key) => old.has(key) || isDamaged(key))
  );
}
