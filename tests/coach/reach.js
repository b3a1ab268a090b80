// 3×3 solved for one target: the exact chance of making that tile under best play.
import { FOUR_CHANCE, slide } from "../../static/game/coach/grid.js";

const ROWS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const TURNED = [2, 5, 8, 1, 4, 7, 0, 3, 6];
const MIRRORED = [2, 1, 0, 5, 4, 3, 8, 7, 6];
const turns = [0, 1, 2].reduce((all) => [...all, all.at(-1).map((cell) => TURNED[cell])], [ROWS]);
const VIEWS = Uint8Array.from(
  turns.flatMap((view) => [...view, ...view.map((at) => MIRRORED[at])]),
);

/** The chance for a board between a move and its new tile. No tile on it may be above `rank`. */
export function solver(rank) {
  const bits = rank + 16;
  const keys = new Uint32Array(2 ** bits);
  const chances = new Float32Array(2 ** bits);
  const spares = Array.from({ length: 2 ** (rank + 1) }, () => new Uint8Array(9));

  function keyOf(grid) {
    let least = Infinity;
    for (let first = 0; first < VIEWS.length; first += 9) {
      let key = 0;
      for (let at = first; at < first + 9; at++) key = key * rank + grid[VIEWS[at]];
      if (key < least) least = key;
    }
    return least;
  }

  function beforeMove(grid, depth) {
    let best = 0;
    for (let direction = 0; direction < 4 && best < 1; direction++) {
      if (slide(grid, direction, spares[depth]) < 0) continue;
      best = Math.max(best, afterMove(spares[depth], depth + 1));
    }
    return best;
  }

  function afterMove(after, depth) {
    for (let cell = 0; cell < 9; cell++) if (after[cell] === rank) return 1;
    const key = keyOf(after);
    let slot = Math.imul(key, 0x9e3779b1) >>> (32 - bits);
    for (; keys[slot]; slot = (slot + 1) % keys.length)
      if (keys[slot] === key) return chances[slot];
    keys[slot] = key;
    let [total, empty] = [0, 0];
    for (let cell = 0; cell < 9; cell++) {
      if (after[cell]) continue;
      after[cell] = 1;
      total += (1 - FOUR_CHANCE) * beforeMove(after, depth);
      after[cell] = 2;
      total += FOUR_CHANCE * beforeMove(after, depth);
      after[cell] = 0;
      empty++;
    }
    chances[slot] = total / empty;
    return chances[slot];
  }

  return (after) => afterMove(after.slice(), 0);
}
