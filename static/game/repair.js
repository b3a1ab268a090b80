// Rebuilds damaged values from those that are intact.
/** @import { Piece } from "./game.js" */
import { engine, Game, newHead, untouched } from "./game.js";
import { heads, results } from "./library.js";
import { makeCurrent, raiseBest, readBest, readHead, save, stamp } from "./saves.js";
import { keys, read, remove, write } from "./storage.js";

/** @param {string[]} damaged keys */
export function repair(damaged) {
  for (const key of damaged) remove(key);
  for (const size of engine.RULES.SIZES) {
    const copy = read(`current:${size}`);
    if (copy && !untouched(copy) && !readHead(copy.id)) write(`game:${copy.id}`, copy);
  }
  for (const [size, peak] of results()) raiseBest(size, peak);
  for (const [kind, id] of damaged.map((key) => key.split(":"))) {
    if (kind !== "game") continue;
    if (!readHead(id)) salvage(id);
    remove(`synced:${id}`); // so that the account's copy is fetched again
  }
  const games = heads();
  for (const size of engine.RULES.SIZES) {
    const latest = games.find((head) => head.size === size);
    if (latest && damaged.includes(`current:${size}`)) makeCurrent(latest);
  }
  if (games.length && damaged.includes("size")) write("size", games[0].size);
}

/** Makes a game of the pieces that have lost their head. @param {string} id */
function salvage(id) {
  /** @type {Piece[]} */
  const pieces = keys(`piece:${id}:`).map(read);
  const piece = pieces.sort((a, b) => a.played - b.played).at(-1);
  if (!piece) return;
  const end = engine.replay(piece, piece.moves);
  const head = { ...newHead(end), id, piece, clean: 0 };
  // Whether it counted is lost with the head, so it may not set a best.
  head.practice = head.peak > readBest(head.size);
  const game = new Game(head);
  stamp(game);
  save(game);
}
