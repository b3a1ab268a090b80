// What to give up when storage is full. Never a board, a best score or a setting.
import { Game, PIECE_MOVES } from "./game.js";
import { bestGames, drop, heads, isCurrent, isFinished } from "./library.js";
import { keys, raw, remove, writeRaw } from "./storage.js";

/**
 * Frees space, a little at a time, until `save` succeeds.
 * @param {() => boolean} save @param {Game[]} waiting the games that `save` is trying to store
 * @returns {"saved" | "trimmed" | "unsaved"}
 */
export function makeRoom(save, waiting) {
  if (save()) return "saved";
  // Full storage still takes a value it already holds. If not, deleting would gain nothing.
  const [key] = keys();
  if (!key || !writeRaw(key, raw(key))) return "unsaved";

  const others = heads()
    .filter(({ id }) => !waiting.some((game) => game.head.id === id))
    .reverse();
  const games = [...others.map((head) => new Game(head)), ...waiting];
  removeLeftovers(games);
  if (save()) return "saved";
  for (const _ of sacrifices(games, waiting)) if (save()) return "trimmed";
  return "unsaved";
}

/** Pieces that no game reaches: of undone moves, or of a write that was cut short. */
function removeLeftovers(/** @type {Game[]} */ games) {
  const reached = new Set(
    games.flatMap((game) =>
      game.pieces().map(({ played }) => `piece:${game.head.id}:${played / PIECE_MOVES}`),
    ),
  );
  for (const key of keys("piece:")) if (!reached.has(key)) remove(key);
}

/** Gives up one thing at each step. @param {Game[]} games oldest first @param {Game[]} waiting */
function* sacrifices(games, waiting) {
  // Autoplay left running must not cost the player anything of their own.
  for (const game of games) if (game.head.assisted) yield* history(game);
  const best = bestGames(games.map(({ head }) => head));
  const finished = games
    .filter((game) => !waiting.includes(game))
    .map(({ head }) => head)
    .filter((head) => isFinished(head) && !isCurrent(head));
  for (const head of finished.sort((a, b) => +best.includes(a) - +best.includes(b))) {
    yield drop(head);
  }
  for (const game of games) yield* history(game);
}

/** From the far ends inwards, so that what is left stays joined to the board. */
function* history(/** @type {Game} */ game) {
  const { id, piece: open } = game.head;
  const pieces = game.pieces();
  const at = pieces.indexOf(open);
  for (const { played } of [...pieces.slice(0, at), ...pieces.slice(at + 1).reverse()]) {
    game.unsaved.delete(played / PIECE_MOVES);
    yield remove(`piece:${id}:${played / PIECE_MOVES}`);
  }
}
