// Importing this hands the coach its networks, which in a browser the worker downloads.
import { readFileSync } from "node:fs";
import { useChanceWeights } from "../../static/game/coach/review/measure.js";
import { useWeights } from "../../static/game/coach/search/best-move.js";

export const dataFile = (name) =>
  readFileSync(new URL(`../../static/game/data/${name}`, import.meta.url));

for (const size of [3, 4]) useWeights(size, dataFile(`network-${size}x${size}.bin`));
useChanceWeights(dataFile("chance.bin"));
