// 3×3 solved exactly, with move tables of its own: the reference for the review.
// Solving takes minutes and 512 MB, so the table is kept in the temporary directory.

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CACHE = join(tmpdir(), "2048z-solved-3x3.bin");
const SLOT_BITS = 26;
const PLACES = [1, 11, 121];
const ROWS = Array.from({ length: 11 ** 3 }, (_, row) =>
  PLACES.map((place) => Math.floor(row / place) % 11),
);
const toRow = (ranks) => ranks.reduce((row, rank, i) => row + rank * PLACES[i], 0);

function slideLeft(ranks) {
  const tiles = ranks.filter(Boolean);
  const pair = tiles.findIndex((rank, i) => rank === tiles[i + 1]);
  if (pair >= 0) tiles.splice(pair, 2, tiles[pair] + 1);
  return { row: toRow(tiles), points: pair < 0 ? 0 : 2 ** tiles[pair] };
}

const DIGITS = Uint8Array.from(ROWS.flat());
const MIRROR = Int32Array.from(ROWS, (ranks) => toRow(ranks.toReversed()));
const LEFT = Int32Array.from(ROWS, (ranks) => slideLeft(ranks).row);
const POINTS = Int32Array.from(ROWS, (ranks) => slideLeft(ranks).points);

const cached = existsSync(CACHE);
const buffer = cached ? readFileSync(CACHE).buffer : new ArrayBuffer(8 * 2 ** SLOT_BITS);
const keys = new Uint32Array(buffer);
const values = new Float32Array(buffer);

const column = (a, b, c, i) => DIGITS[3 * a + i] + 11 * DIGITS[3 * b + i] + 121 * DIGITS[3 * c + i];
const flipped = (a, b, c) => (Math.min(a, c) * 1331 + b) * 1331 + Math.max(a, c);
const mirrored = (a, b, c) => Math.min(flipped(a, b, c), flipped(MIRROR[a], MIRROR[b], MIRROR[c]));

function afterMove(a, b, c) {
  const key = Math.min(
    mirrored(a, b, c),
    mirrored(column(a, b, c, 0), column(a, b, c, 1), column(a, b, c, 2)),
  );
  let slot = (Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS)) * 2;
  for (; keys[slot]; slot = (slot + 2) % keys.length)
    if (keys[slot] === key) return values[slot + 1];
  keys[slot] = key;
  let total = 0;
  let empty = 0;
  for (let i = 0; i < 9; i++) {
    const [row, place] = [(i / 3) | 0, PLACES[i % 3]];
    if (DIGITS[3 * (row === 0 ? a : row === 1 ? b : c) + (i % 3)]) continue;
    const [x, y, z] = [row === 0 ? place : 0, row === 1 ? place : 0, row === 2 ? place : 0];
    total +=
      0.9 * beforeMove(a + x, b + y, c + z) + 0.1 * beforeMove(a + 2 * x, b + 2 * y, c + 2 * z);
    empty++;
  }
  values[slot + 1] = total / empty;
  return values[slot + 1];
}

function leftwards(a, b, c) {
  if (LEFT[a] === a && LEFT[b] === b && LEFT[c] === c) return 0;
  return POINTS[a] + POINTS[b] + POINTS[c] + afterMove(LEFT[a], LEFT[b], LEFT[c]);
}

const sideways = (a, b, c) =>
  Math.max(leftwards(a, b, c), leftwards(MIRROR[a], MIRROR[b], MIRROR[c]));
const beforeMove = (a, b, c) =>
  Math.max(sideways(a, b, c), sideways(column(a, b, c, 0), column(a, b, c, 1), column(a, b, c, 2)));
const rowsOf = (grid) =>
  [0, 3, 6].map((cell) => grid[cell] + 11 * grid[cell + 1] + 121 * grid[cell + 2]);

/** The points still to come under best play, between a move and its new tile. */
export const pointsToCome = (after) => afterMove(...rowsOf(after));

/** What a legal move is worth under best play. */
export const worth = ({ after, points }) => points + pointsToCome(after);

let overStarts = 0;
for (let cell = 0; cell < 9; cell++) {
  const firstTile = (rank) => pointsToCome(new Uint8Array(9).with(cell, rank));
  overStarts += 0.9 * firstTile(1) + 0.1 * firstTile(2);
}
export const OPTIMAL_MEAN = overStarts / 9;

if (!cached) {
  writeFileSync(`${CACHE}.${process.pid}`, keys);
  renameSync(`${CACHE}.${process.pid}`, CACHE);
}
