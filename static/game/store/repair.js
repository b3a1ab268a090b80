// Rebuilds damaged values from those that are intact.
/** @import { Shelf } from "./shelf.js" */
import { engine } from "#engine";
import { Game, isUntouched } from "../model/game.js";
import { heads, results } from "./library.js";
import { Mirror } from "./mirror.js";

/** @param {Shelf} shelf */
export const damagedKeys = (shelf) => shelf.keys().filter((key) => shelf.isDamaged(key));

/** @param {Shelf} shelf @returns {boolean} whether anything was damaged */
export function repair(shelf) {
  const damaged = damagedKeys(shelf);
  if (!damaged.length) return false;
  const mirror = new Mirror(shelf);
  for (const key of damaged) shelf.remove(key);
  // What the account has is fetched again. Without the link, nothing known of it can be trusted.
  if (damaged.includes("sync")) mirror.forgetGames();
  else if (mirror.link.on) mirror.update({ since: 0 });
  for (const size of engine.RULES.SIZES) {
    const game = shelf.current(size);
    if (game && !isUntouched(game.head) && !shelf.game(game.head.id)) shelf.save(game);
  }
  for (const [size, score] of results(shelf)) shelf.raiseBest(size, score);
  for (const [kind, id] of damaged.map((key) => key.split(":"))) {
    if (kind !== "game") continue;
    if (!shelf.game(id) && !mirror.summary(id)) salvage(shelf, id);
    mirror.forget(id);
  }
  const games = heads(shelf);
  for (const size of engine.RULES.SIZES) {
    const latest = games.find((head) => head.size === size);
    if (latest && damaged.includes(`current:${size}`)) shelf.makeCurrent(latest);
  }
  if (games.length && damaged.includes("size")) shelf.chooseSize(games[0].size);
  return true;
}

/** Makes a game of the pieces that have lost their head. @param {Shelf} shelf @param {string} id */
function salvage(shelf, id) {
  const indexes = shelf.keys(`piece:${id}:`).map((key) => Number(key.split(":")[2]));
  const piece = shelf.piece(id, Math.max(...indexes));
  if (!piece) return;
  const { board, score, played } = engine.replay(piece, piece.moves);
  // Whether it counted is lost with the head, so it may not set a best.
  const kind = score > shelf.best(Math.sqrt(board.length)) ? "practice" : "classic";
  shelf.save(Game.start(board, { id, kind, score, played, piece, withoutUndo: 0 }));
}
