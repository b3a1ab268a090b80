// Writes static/game/data/drills.json: varied starts for each formation. The same run gives the same file.
// A start is the formation after some moves that leave it in place, and must be far from lost.
// Usage: node tests/benchmarks/coach/drills.js
import { writeFileSync } from "node:fs";
import { legalMoves, seeded, spawn } from "../../../static/game/coach/grid.js";
import { nextGoal } from "../../../static/game/coach/review/goals.js";
import { measureMoves } from "../../../static/game/coach/review/measure.js";
import { rateMoves } from "../../../static/game/coach/search/best-move.js";
import { anyOf, mean } from "./games.js";

/** The two bottom rows, as powers of two. Each formation needs one more 128 to make its target. */
const FORMATIONS = {
  row: "0000 a987",
  l: "7000 a980",
  block: "7800 a900",
  turn: "0007 ba98",
  stack: "7000 ba98",
  snake: "0078 cba9",
  six: "7890 cba0",
  "long-snake": "0789 dcba",
  "two-rows": "789a edcb",
};
const STARTS = 20;
const MOST_MOVES = 30;
const LEAST_CHANCE = 0.25;

function startFrom(formation, random) {
  const isIntact = ({ after }) => formation.every((rank, cell) => !rank || after[cell] === rank);
  let grid = formation.slice();
  spawn(grid, random);
  for (let moves = 4 + random() * (MOST_MOVES - 4); moves > 0; moves--) {
    const options = legalMoves(grid).filter(isIntact);
    if (!options.length) return undefined;
    // An occasional careless move makes the small tiles as untidy as a person's.
    grid = (random() < 0.2 ? anyOf(options, random) : rateMoves(grid, { budget: 100, options })[0])
      .after;
    spawn(grid, random);
  }
  return legalMoves(grid).filter(isIntact).length > 1 ? grid : undefined;
}

const drills = Object.entries(FORMATIONS).map(([name, rows], seed) => {
  const tiles = rows.replace(" ", "").padStart(16, "0");
  const formation = Uint8Array.from(tiles, (digit) => Number.parseInt(digit, 36));
  const [target, random] = [nextGoal(formation), seeded(seed)];
  const chances = new Map();
  for (let tries = 0; chances.size < STARTS; tries++) {
    if (tries > 200 * STARTS) throw new Error(`The formation ${name} is nearly always lost.`);
    const grid = startFrom(formation, random);
    const chance = grid ? measureMoves(grid, target, 32)[0].chance : 0;
    if (chance >= LEAST_CHANCE)
      chances.set(Array.from(grid, (rank) => rank.toString(36)).join(""), chance);
  }
  console.log(
    `${name}: the steady player makes ${target} in ${Math.round(100 * mean([...chances.values()]))}%`,
  );
  return `  ${JSON.stringify({ name, target, tiles, starts: [...chances.keys()] })}`;
});
writeFileSync(
  new URL("../../../static/game/data/drills.json", import.meta.url),
  `[\n${drills.join(",\n")}\n]\n`,
);
