/** @import { Result } from "../library.js" */
import { label } from "../board.js";
import { engine } from "../game.js";
import { results } from "../library.js";
import { $, clone, fill, grouped } from "../page.js";
import { readBest } from "../saves.js";
import { DATE } from "./list.js";

const { DEFAULT_SIZE, GOALS, SIZES } = engine.RULES;
const CHARTED_GAMES = 100;
const LARGEST_TILES = 5;

export function showStatistics() {
  const all = results();
  const sizes = SIZES.filter((size) => readBest(size) || all.some(([each]) => each === size));
  const ofSize = (/** @type {number} */ size) => all.filter(([each]) => each === size);
  const shown = sizes.length ? sizes : [DEFAULT_SIZE];
  shown.sort((a, b) => ofSize(b).length - ofSize(a).length);
  $("statistics").replaceChildren(...shown.map((size) => panel(size, ofSize(size))));
}

/** @param {number} size @param {Result[]} games the oldest first */
function panel(size, games) {
  const element = clone("size");
  const most = (/** @type {number} */ column) =>
    games.reduce((largest, game) => Math.max(largest, game[column]), 0);
  const tops = games.map((game) => game[3]);
  fill(element, {
    size,
    games: grouped(games.length),
    wins: grouped(tops.filter((top) => top >= GOALS[size]).length),
    best: grouped(Math.max(readBest(size), most(1))),
    clean: grouped(most(2)),
  });
  const details = /** @type {HTMLElement} */ (element.querySelector(".details"));
  if (!games.length) details.remove();
  else {
    details.querySelector("ul")?.append(...largestTiles(tops));
    chart(details, games.slice(-CHARTED_GAMES));
  }
  return element;
}

/** @param {number[]} tops the largest tile of each game */
function largestTiles(tops) {
  const values = [...new Set(tops)].sort((a, b) => b - a).slice(0, LARGEST_TILES);
  return values.map((value) => {
    const row = clone("reached");
    const count = tops.filter((top) => top === value).length;
    const [tile, bar] = /** @type {HTMLElement[]} */ ([...row.children]);
    label(tile, value);
    bar.style.setProperty("--share", `${count / tops.length}`);
    fill(row, { count: grouped(count) });
    return row;
  });
}

/** A bar for each game. */
function chart(/** @type {HTMLElement} */ details, /** @type {Result[]} */ games) {
  const highest = Math.max(...games.map((game) => game[1]));
  const dates = games.map((game) => DATE.format(game[4]));
  const bars = games.map(([, score], index) => {
    const bar = document.createElement("span");
    bar.title = `${grouped(score)} · ${dates[index]}`;
    bar.style.setProperty("--share", `${score / (highest || 1)}`);
    return bar;
  });
  const figure = /** @type {HTMLElement} */ (details.querySelector(".chart"));
  figure.append(...bars);
  figure.ariaLabel = games.map(([, score]) => score).join(", ");
  fill(details, { highest: grouped(highest), from: dates[0], to: dates.at(-1) });
}
