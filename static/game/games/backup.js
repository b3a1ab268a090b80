// One file with everything. Restoring adds to what is here, and takes nothing away.
/** @import { Result } from "../library.js" */
import { engine, Game, newHead, PIECE_MOVES } from "../game.js";
import { heads, isCurrent, keepResult, storedResults } from "../library.js";
import { checkFlag, checkNumber, checkRecord, isObject, readJson, whole } from "../reader.js";
import { contains, factsOf, recordedPieces, rewrite, toRecord } from "../records.js";
import { currentHead, load, makeCurrent, raiseBest, readBest, save, stamp } from "../saves.js";
import { checksum, isSetting, keys, raw, read, remove, write, writeRaw } from "../storage.js";

const { SIZES } = engine.RULES;
const FORMAT = "2048z-backup";
const VERSION = 1;
const MAX_BYTES = 32 * 2 ** 20;
const ID = /^[0-9a-z]{1,16}$/;

/** Its message is the name of the words that explain it. */
export class BackupError extends Error {}

export function backUp() {
  const games = heads().map((head) => {
    const game = new Game(head);
    const [{ played: offset }] = recordedPieces(game, head.length);
    const record = toRecord(game, head.length);
    return { id: head.id, current: isCurrent(head), offset, ...factsOf(head), ...record };
  });
  return {
    format: FORMAT,
    version: VERSION,
    size: read("size"),
    settings: Object.fromEntries(keys("setting:").map((key) => [key.split(":")[1], raw(key)])),
    bests: Object.fromEntries(SIZES.map((size) => [size, readBest(size)])),
    results: storedResults(),
    games,
  };
}

/** Reads the whole file before it stores any of it. @param {File} file @returns {Promise<number>} */
export async function restore(file) {
  if (file.size > MAX_BYTES) throw new BackupError("backup-large");
  const backup = readJson(new Uint8Array(await file.arrayBuffer()));
  if (!isObject(backup) || backup.format !== FORMAT) throw new BackupError("backup-format");
  if (whole(backup.version) > VERSION) throw new BackupError("backup-newer");
  const { settings, bests, results, games: entries } = backup;
  if (!isObject(settings) || !isObject(bests) || !isObject(results) || !Array.isArray(entries)) {
    throw new BackupError("backup-damaged");
  }
  const scores = SIZES.map((size) => [size, checkNumber(bests, `${size}`)]);
  const rows = Object.entries(results).map(checkResult);
  const games = [];
  for (const entry of entries) games.push(await gameOf(entry));

  const stored = [
    ...scores.map(([size, score]) => raiseBest(size, score)),
    ...games.map((game, index) => keep(game, entries[index].current === true)),
    ...rows.map(([id, result]) => keepResult(id, result)),
  ];
  for (const [name, value] of Object.entries(settings)) {
    if (ID.test(name) && isSetting(`${value}`)) writeRaw(`setting:${name}`, `${value}`);
  }
  if (SIZES.includes(whole(backup.size))) write("size", whole(backup.size));
  if (raw("sync")) write("sync", { ...read("sync"), sent: false });
  if (stored.includes(false)) throw new BackupError("backup-full");
  return games.length;
}

/** @param {[string, unknown]} entry @returns {[string, Result]} */
function checkResult([id, row]) {
  const numbers = Array.isArray(row) ? row.map(whole) : [];
  const sound = numbers.length === 5 && SIZES.includes(numbers[0]) && !numbers.includes(NaN);
  if (!sound || !ID.test(id)) throw new BackupError("backup-damaged");
  return [id, /** @type {Result} */ (numbers)];
}

/** @param {Record<string, unknown>} entry */
async function gameOf(entry) {
  const { start, start_score, moves, undos, hints, assisted } = checkRecord(entry);
  const [offset, played, peak, clean, top, time] = "offset played peak clean top time"
    .split(" ")
    .map((key) => checkNumber(entry, key));
  const { id } = entry;
  if (typeof id !== "string" || !ID.test(id) || offset % PIECE_MOVES) {
    throw new BackupError("backup-damaged");
  }
  const practice = checkFlag(entry, "practice");
  const message = ["win", "summit"].find((name) => name === entry.message) ?? "";
  const facts = { played, peak, clean, top, undos, hints, practice, assisted, message, time };
  const game = new Game({ ...newHead({ board: start, score: start_score, played: offset }), id });
  await rewrite(game, offset, moves, facts);
  return game;
}

/** @param {Game} game @param {boolean} current @returns {boolean} whether it is stored */
function keep(game, current) {
  const { head } = game;
  const here = load(head.id);
  remove(`owner:${head.id}`); // Whoever has the backup has the game.
  if (here && contains(here, game)) return true;
  if (here && !contains(game, here)) {
    // Both are kept, and under an id that the next restore of this file will find.
    head.id = checksum(head.id + head.piece.moves, head.piece.hash).toString(36);
    return keep(game, false);
  }
  head.stamps = here?.head.stamps ?? [];
  game.base = here?.base;
  stamp(game);
  for (const kind of ["synced", "unsent"]) remove(`${kind}:${head.id}`);
  return save(game) && (!current || !!currentHead(head.size)?.length || makeCurrent(head));
}
