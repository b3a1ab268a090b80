// Moves the guest's games and progress to an account, and back. Two databases cannot share a
// transaction, so every step can be repeated, and a key in localStorage marks a move under way.
/** @import { Transaction } from "./database.js" */
/** @import { Arrival, Contents } from "./restore.js" */
import { engine } from "#engine";
import { versionIdOf } from "../model/game.js";
import { idOf, randomId } from "../model/ids.js";
import { raisedBests } from "../model/results.js";
import { StorageError } from "./database.js";
import { entries, results } from "./library.js";
import { browser } from "./people.js";
import { PlayerStore } from "./player-store.js";
import { mergeContents, mergeLocal, readContents } from "./restore.js";

/**
 * The record of the last hand-over, from which it can be taken back.
 * @typedef {object} HandOver
 * @property {string} id
 * @property {boolean} boards
 * @property {Arrival[]} arrivals
 * @property {Omit<Contents, "games">} given The rest of what the guest had.
 * @property {Pick<Contents, "results" | "progress" | "bests">} before What the account had in its place.
 * @property {{games: number, progress: number}} counts
 */

/** @typedef {{account: string, id?: string}} Plan `id` is the hand-over's. A hand-back has none. */

const { SIZES } = engine.RULES;

/** @param {PlayerStore} store @returns {Promise<HandOver | undefined>} */
const recordOf = async (store) => (await store.query((tx) => tx.get("meta", "handOver")))?.value;

/** What a loaded store holds, and a signature that changes when it is played in. @param {PlayerStore} store */
function describe(store) {
  const all = entries(store);
  const games = all.filter(({ deleted }) => !deleted);
  // Deleted games and their results change hands too, so they count as progress if nothing else does.
  const hasDeleted = all.length > games.length || store.results.entries().length > 0;
  // These notes only describe games.
  const notes = store.notes
    .entries()
    .filter(([key]) => !/^(deleted|uncounted|first|strict):/.test(key));
  const ranks = notes.map(([key, [rank]]) => key + rank).sort();
  return {
    counts: { games: games.length, progress: notes.length || Number(hasDeleted) },
    time: games[0]?.time ?? 0,
    notes: idOf(`${ranks}`),
  };
}

async function describeGuest() {
  const guest = new PlayerStore("");
  if (!(await guest.loadGames())) throw new StorageError("The guest's games cannot be read.");
  return describe(guest);
}

/** What the guest has, unless that is nothing or this account has been asked. @param {PlayerStore} store */
export async function guestHas(store) {
  const { counts, time, notes } = await describeGuest();
  const hasNewGames = counts.games && time > (store.read("asked") ?? -1);
  const hasNewProgress = counts.progress && notes !== store.read("asked-progress");
  return hasNewGames || hasNewProgress ? counts : null;
}

/** @param {PlayerStore} store */
export async function declineGuestGames(store) {
  const { time, notes } = await describeGuest();
  store.write("asked", time);
  store.write("asked-progress", notes);
}

/**
 * @param {PlayerStore} store
 * @param {{boards?: boolean, id?: string}} [options] `boards`: whether the guest's current games go
 *   on, on boards that are free. Tabs that give the same `id` make one hand-over between them.
 */
export async function addGuestGames(store, { boards = true, id = randomId() } = {}) {
  const guest = new PlayerStore("");
  const { all, wanted } = await contentsFor(store, guest);
  const { counts } = describe(guest);
  const bests = store.bests();
  notePlan({ account: store.account, id });
  await store.transact(async (tx) => {
    if ((await tx.get("meta", "handOver"))?.value.id === id) return;
    const { arrivals, before } = await mergeContents(tx, store, wanted, { renews: true });
    const given = { ...all, games: [] };
    const value = { id, boards, arrivals, given, before: { ...before, bests }, counts };
    tx.put("meta", { id: "handOver", value });
  });
  await finishHandOver(store, { account: store.account, id });
}

/** @param {PlayerStore} store */
export async function handBack(store) {
  notePlan({ account: store.account });
  await finishHandOver(store);
}

/** @param {PlayerStore} store */
export const lastHandOver = async (store) => (await recordOf(store))?.counts ?? null;

/** The games are the account's for good. @param {PlayerStore} store */
export const confirmHandOver = (store) => store.transact((tx) => tx.delete("meta", "handOver"));

/** @param {Plan} plan */
function notePlan(plan) {
  if (!browser.write("handing-over", plan)) throw new StorageError("localStorage is full.");
}

/**
 * Completes the move that is under way. One that never reached the account's database is dropped.
 * @param {PlayerStore} open @param {Plan | null} plan
 */
export async function finishHandOver(open, plan = browser.read("handing-over")) {
  if (!plan) return;
  const [store, guest] = [open.storeOf(plan.account), open.storeOf("")];
  const record = await recordOf(store);
  if (record && record.id === plan.id) await clearGuest(store, guest, record);
  if (record && !plan.id) await returnToGuest(store, guest, record);
  browser.remove("handing-over");
}

/** All of `from`, except for its dailies on days that `to` has played to the end. */
export async function contentsFor(/** @type {PlayerStore} */ to, /** @type {PlayerStore} */ from) {
  const { contents, isWhole } = await readContents(from, { withDeleted: true });
  if (!isWhole || !(await to.load())) throw new StorageError("Some games cannot be read.");
  const isTaken = (/** @type {string} */ key) =>
    key.startsWith("daily:") && to.notes.get(key)?.[1]?.finished;
  const progress = Object.entries(contents.progress).filter(([key]) => !isTaken(key));
  return { all: contents, wanted: { ...contents, progress: Object.fromEntries(progress) } };
}

/** @param {PlayerStore} store @param {PlayerStore} guest @param {HandOver} record */
async function clearGuest(store, guest, { boards, arrivals, given, counts }) {
  const local = boards ? given : { ...given, current: [], size: null };
  const isMerged = await mergeLocal(store, local, arrivals);
  await guest.erase(arrivals);
  await guest.transact(async (tx) => {
    for (const origin of Object.keys(given.results)) tx.delete("results", origin);
    for (const [key, [rank]] of Object.entries(given.progress)) {
      if ((await tx.get("notes", key))?.value[0] === rank) tx.delete("notes", key);
    }
  });
  for (const size of isMerged ? SIZES : []) {
    if (guest.best(size) <= given.bests[size]) guest.remove(`best:${size}`);
  }
  if (!counts.games && !counts.progress) await confirmHandOver(store);
}

/** @param {PlayerStore} store @param {PlayerStore} guest @param {HandOver} record */
async function returnToGuest(store, guest, record) {
  await store.flush();
  const { arrivals, given, before } = record;
  const found = await Promise.all(arrivals.map(({ keptId }) => store.game(keptId)));
  const games = found.flatMap((game) => game ?? []);
  const current = arrivals.flatMap(({ id, keptId }) => (given.current.includes(id) ? keptId : []));
  // A game that the account already had stays there too.
  const leaving = found.flatMap((game, index) => (game && arrivals[index].isNew ? game.head : []));
  const contents = { ...given, games, current, bests: raisedBests(given.bests, leaving) };
  const merged = await guest.transact((tx) => mergeContents(tx, guest, contents));
  await mergeLocal(guest, contents, merged.arrivals);

  const versions = leaving.map((head) => ({ id: head.id, versionId: versionIdOf(head) }));
  await store.transact((tx) => withdraw(tx, record, versions, contents.bests));
  await store.erase(versions);
  if (!(await store.loadGames())) throw new StorageError("The account's games cannot be read.");
  const raised = SIZES.filter((size) => contents.bests[size] > before.bests[size]);
  for (const size of raised) store.setBest(size, before.bests[size]);
  for (const [size, score] of results(store)) store.raiseBest(size, score);
  await declineGuestGames(store);
  store.write("handed-back", true);
  await confirmHandOver(store);
}

/**
 * Puts back the account's own results and notes, and lists what sync must take off the server.
 * @param {Transaction} tx @param {HandOver} record
 * @param {{id: string, versionId?: string}[]} games @param {Record<number, number>} bests
 */
async function withdraw(tx, { given, before }, games, bests) {
  const unsent = (await tx.get("meta", "withdrawals"))?.value;
  const value = unsent ?? { games: {}, results: [], notes: {}, bests: {} };
  /** @param {"results" | "notes"} table @param {string} id @param {unknown} own */
  const putBack = (table, id, own) =>
    own ? tx.put(table, { id, value: own, unsent: 1 }) : tx.delete(table, id);
  for (const { id, versionId } of games) value.games[id] = versionId;
  for (const [origin, own] of Object.entries(before.results)) putBack("results", origin, own);
  value.results = [...new Set([...value.results, ...Object.keys(before.results)])];
  for (const [key, own] of Object.entries(before.progress)) {
    const [rank] = given.progress[key];
    if ((await tx.get("notes", key))?.value[0] !== rank) continue;
    putBack("notes", key, own);
    value.notes[key] = rank;
  }
  for (const size of SIZES) if (bests[size] > before.bests[size]) value.bests[size] = bests[size];
  tx.put("meta", { id: "withdrawals", value });
}
