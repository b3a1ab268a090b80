// Measures the review on games of players unlike the one that its network was trained on. The
// truth comes from whole playouts, with seeds of their own and no network.
// Usage: node tests/benchmarks/coach/review.js time|slips|chances|sizes [GAMES]

import { DIRECTIONS, seeded, toGrid, turned } from "../../../static/game/coach/grid.js";
import { hasReached } from "../../../static/game/coach/review/goals.js";
import { estimateMoves, measureMoves, playOut } from "../../../static/game/coach/review/measure.js";
import { review } from "../../../static/game/coach/review/review.js";
import { BOTS, searching } from "./bots.js";
import { anyOf, cpuMilliseconds, mean, play, report, standardError, toChunks } from "./games.js";
import { slipping, sound } from "./pupils.js";

const GAMES = Number(process.argv[3] ?? 60);
const LARGE_SLIP = 0.3;
const random = seeded(22);
const percent = (share) => (100 * share).toFixed(1);
const withMargin = (shares) => `${percent(mean(shares))} ± ${percent(standardError(shares))}`;
const PLAYERS = [slipping(0.01), BOTS.slipping, BOTS.corner, BOTS.greedy, searching];

function reviewed(game) {
  const began = cpuMilliseconds();
  return { ...review(toChunks(game)), game, ms: cpuMilliseconds() - began };
}

function trueChance(grid, direction, goal, playouts) {
  const { after, home } = measureMoves(grid, goal, 1).find((move) => move.direction === direction);
  const start = turned(after, home);
  return mean(Array.from({ length: playouts }, () => playOut(start, goal, random)));
}

/** After the move that a mistake offers, and after the one played. */
const trueChances = ({ board, better, played, goal }) =>
  [better, played].map((letter) =>
    trueChance(toGrid(board), DIRECTIONS.indexOf(letter), goal, 200),
  );

/** A game that `player` lost short of 2048, after one slip that was made for it. */
function gameWithSlip(seed, player) {
  const from = 250 + Math.floor(700 * random());
  let [move, planted] = [0, 0];
  const game = play(4, seed, (options, grid, dice) => {
    const chosen = player(options, grid, dice);
    if (hasReached(grid, 2048)) return anyOf(options, dice);
    if (++move < from || planted || move % 10) return chosen;
    const slip = anyOf(options, random);
    const cost = (playouts) =>
      trueChance(grid, chosen.direction, 2048, playouts) -
      trueChance(grid, slip.direction, 2048, playouts);
    if (slip.direction === chosen.direction || cost(16) < LARGE_SLIP || cost(300) < LARGE_SLIP) {
      return chosen;
    }
    planted = move;
    return slip;
  });
  return planted && !hasReached(game.grid, 2048) ? { game, planted } : undefined;
}

function plantedSlips() {
  const cases = [];
  for (let seed = 0; cases.length < GAMES; seed++) {
    const found = gameWithSlip(seed, seed % 3 ? sound : searching);
    if (found) cases.push({ planted: found.planted, moments: reviewed(found.game).moments });
  }
  report(
    "The planted slip is the headline",
    cases,
    (each) => each.moments[0]?.move === each.planted,
  );
  // These players also slip by themselves, and then the planted slip may not be the one to blame.
  const alone = cases.filter(({ planted, moments: [first] }) => {
    if (first?.move === planted || first?.type !== "mistake") return true;
    const [before, after] = trueChances(first);
    return before - after < LARGE_SLIP;
  });
  console.log(
    `The headline is another slip that truly cost as much: ${cases.length - alone.length}`,
  );
  report("The planted slip is one of the moments", cases, ({ moments, planted }) =>
    moments.some(({ move }) => move === planted),
  );
}

function mistakes(label, reviews) {
  const called = reviews.flatMap(({ moments }) => moments.filter(({ type }) => type === "mistake"));
  const checked = called.map((moment) => {
    const [before, after] = trueChances(moment);
    const error = (Math.abs(before - moment.before) + Math.abs(after - moment.after)) / 2;
    return { isFalse: after >= before, error, kind: moment.fault.kind };
  });
  report(`${label}: mistakes no worse than the move offered`, checked, ({ isFalse }) => isFalse);
  report(`${label}: mistakes with no fault named`, checked, ({ kind }) => kind === "other");
  console.log(`${label}: error of their chances: ${withMargin(checked.map((m) => m.error))}`);
  console.log(`${label}: slowest review: ${Math.max(...reviews.map(({ ms }) => ms)).toFixed()} ms`);
}

function graphs(reviews) {
  const points = reviews.flatMap(({ graph, game }) =>
    Array.from({ length: 8 }, () => {
      // Late positions are drawn more often, since the early ones are all alike.
      const { played, goal, chance } = graph[Math.floor((graph.length - 1) * Math.sqrt(random()))];
      const { grid } = game.turns[played];
      const [best] = estimateMoves(grid, goal);
      return { goal, chance, truth: trueChance(grid, best.direction, goal, 100) };
    }),
  );
  const errorOf = (some) => withMargin(some.map(({ chance, truth }) => Math.abs(chance - truth)));
  console.log(`Error of the graph: ${errorOf(points)} points, in ${points.length} positions`);
  for (const goal of [...new Set(points.map((point) => point.goal))].sort((a, b) => a - b)) {
    const some = points.filter((point) => point.goal === goal);
    console.log(`  goal ${goal}: ${errorOf(some)}, in ${some.length}`);
  }
  for (const centre of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    const some = points.filter(({ chance }) => Math.abs(chance - centre) <= 0.1);
    if (!some.length) continue;
    const [stated, made] = ["chance", "truth"].map((key) => withMargin(some.map((p) => p[key])));
    console.log(`  rated ${stated}%: ${made}% succeed, in ${some.length}`);
  }
}

const reviewsOn = (size, count, players) =>
  Array.from({ length: count }, (_, seed) =>
    reviewed(play(size, 1000 + seed, players[seed % players.length])),
  );

const PARTS = {
  time() {
    const games = [1, 2, 3, 4, 5].map((seed) => play(4, seed, searching, 1000));
    for (const game of games) {
      console.log(`${game.turns.length} moves: ${reviewed(game).ms.toFixed()} ms`);
    }
  },
  slips: plantedSlips,
  chances() {
    const reviews = reviewsOn(4, GAMES, PLAYERS);
    mistakes("4×4", reviews);
    graphs(reviews);
  },
  sizes() {
    mistakes("3×3", reviewsOn(3, GAMES, PLAYERS));
    mistakes("5×5", reviewsOn(5, Math.ceil(GAMES / 5), [BOTS.corner, BOTS.greedy]));
  },
};
PARTS[process.argv[2]]();
