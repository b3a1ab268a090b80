// What is seldom needed before a shelf can be used. people.js tells when.
/** @import { Shelf } from "./shelf.js" */
import { finishLeaving, welcome } from "./handover.js";
import { migrate } from "./migration.js";
import { finishMoving } from "./moving.js";
import { repair } from "./repair.js";

/**
 * @param {Shelf} shelf
 * @param {{account?: string, signedUp?: boolean}} person as far as the page knows
 * @returns {boolean} whether anything was damaged
 */
export function prepare(shelf, { account, signedUp }) {
  finishMoving();
  const wasDamaged = migrate(shelf.account);
  if (account !== undefined) finishLeaving(account);
  if (signedUp) welcome(shelf);
  return repair(shelf) || wasDamaged;
}
