// Whose games are whose, on a browser that several people may use.
import { engine, randomId } from "../game.js";
import {
  erase,
  freshHead,
  heads,
  inProgress,
  isCurrent,
  isOwn,
  results,
  storedResults,
} from "../library.js";
import { page } from "../page.js";
import { makeCurrent, raiseBest } from "../saves.js";
import { keys, read, remove, write } from "../storage.js";

/**
 * @typedef {object} Link How this browser stands with an account.
 * @property {string} account Who owns the games that have no owner of their own; "" for nobody.
 * @property {boolean} on
 * @property {string} writer This browser's name in the account.
 * @property {number} since The revision up to which the account's results are here.
 * @property {boolean} sent Whether the results from before it was switched on have been sent.
 */

/** @returns {Link | null} */
export const link = () => read("sync");

export const isOn = () => link()?.on ?? false;

/** Marks what is here as the last account's, and starts afresh, switched off, with `account`. */
export function handOver(/** @type {string} */ account) {
  const last = link();
  if (last?.account === account) return true;
  const ids = [...keys("game:"), ...keys("result:")].map((key) => key.split(":")[1]);
  const marked =
    !last?.account || ids.every((id) => read(`owner:${id}`) || write(`owner:${id}`, last.account));
  const next = { account, on: false, writer: randomId(), since: 0, sent: false };
  return marked && write("sync", next);
}

/** @param {boolean} on @returns {boolean} whether storage took it */
export function switchSync(on) {
  if (on && !(page.account && handOver(page.account))) return false;
  // Moves made on someone else's game would go to their account.
  for (const { id, size } of on ? heads().filter(isCurrent) : []) {
    if (!isOwn(id)) makeCurrent(inProgress(size) ?? freshHead(size));
  }
  return write("sync", { ...link(), on, sent: false });
}

/** When the account is deleted, its games are simply this browser's again. */
export function forgetAccount() {
  for (const key of ["synced:", "unsent:", "owner:"].flatMap((kind) => keys(kind))) {
    if (isOwn(key.split(":")[1])) remove(key);
  }
  write("sync", { ...link(), account: "", on: false });
}

/** Removes what the account is known to hold; what has not reached it stays. */
export function removeOwn() {
  const held = (/** @type {string} */ id) => isOwn(id) && !read(`unsent:${id}`);
  const ids = link()?.sent ? Object.keys(storedResults()).filter(held) : [];
  for (const head of heads()) {
    if (!isOwn(head.id) || read(`synced:${head.id}`)?.stamp !== head.stamps.at(-1)) continue;
    erase(head);
    ids.push(head.id);
  }
  for (const id of ids) for (const kind of ["result", "synced", "owner"]) remove(`${kind}:${id}`);
  if (!link()?.sent) return;
  for (const size of engine.RULES.SIZES) remove(`best:${size}`);
  for (const [size, peak] of results()) raiseBest(size, peak);
}
