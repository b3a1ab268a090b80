// The four moves of a position, rated side by side. It needs game/ratings.html and game/coach.html.
/** @import { Board } from "engine" */
/** @import { Query, Rating } from "../../coach/search/odds.js" */
import { showArrow } from "../../board/arrows.js";
import { DIRECTIONS } from "../../coach/grid.js";
import { intervalOf, rateOf } from "../../model/margins.js";
import { targetsFor, usualTarget } from "../../model/targets.js";
import { coach, nameOf } from "../../ui/coach.js";
import { chanceText, percentage } from "../../ui/locale.js";
import { part, setAttrs, setText } from "../../ui/page.js";
import { say } from "../../ui/words.js";

/** Someone who steps or types quickly wants only the last board rated. */
const SETTLE_MS = 150;
/** Fewer games than this say too little to show. */
const FEWEST_GAMES = 5;
const COLUMNS = "LUDR";

/**
 * Passes on ever sharper ratings, while the page is in view.
 * @param {Query} query @param {(ratings: Rating[], done: boolean) => void} listener
 * @returns {() => void} stops the work and the answers
 */
function followRatings(query, listener) {
  let stopped = false;
  async function ask() {
    const answer = stopped ? undefined : await coach.ask({ type: "odds", ...query });
    if (!answer || stopped) return;
    listener(answer.ratings, answer.done);
    if (!answer.done) requestAnimationFrame(ask);
  }
  setTimeout(ask, SETTLE_MS);
  return () => {
    stopped = true;
  };
}

/** @typedef {{rate: string, note?: string}} Estimate */

/** @param {Rating} rating @returns {Estimate} */
function estimateOf({ makes, exact, results, atOnce }) {
  if (makes) return { rate: exactly(1), note: say("ratings-at-once") };
  if (exact !== undefined) return { rate: exactly(exact), note: say("ratings-exact") };
  if (results.length < FEWEST_GAMES) return { rate: "…" };
  const interval = intervalOf(results);
  // A few lucky games can do better than the exact risk allows.
  const [low, rate, high] = [interval.low, rateOf(results), interval.high].map((share) =>
    Math.min(share, 1 - atOnce),
  );
  const note = `${Math.floor(100 * low)}–${Math.ceil(100 * high - 1e-9)}`;
  return { rate: percentage(rate), note };
}

/** An exact chance is shown to a tenth. @param {number} chance */
const exactly = (chance) => chanceText(chance, 1);

/** @param {Rating[]} leaders the moves that no other clearly beats @param {boolean} done */
function verdictOf(leaders, done) {
  if (!leaders.length) return "stuck";
  if (leaders.every(({ exact }) => exact === 0)) return "hopeless";
  const areEqual = leaders.every(({ makes, exact }) => makes || exact !== undefined);
  if (leaders.length === 1 || areEqual) return "best";
  return done ? "close" : "comparing";
}

export class Ratings {
  /** @type {number | undefined} The player's choice, which holds wherever it can be aimed for. */
  chosen;
  onChoose = () => {};
  stop = () => {};
  /** @type {Board} */
  #board = [];
  /** @type {string | undefined} */
  #marked;

  /** @param {HTMLElement} element @param {HTMLElement} surface the board, for the best move's arrow */
  constructor(element, surface) {
    this.element = element;
    this.surface = surface;
    this.select = /** @type {HTMLSelectElement} */ (part(element, "target"));
    this.select.onchange = () => {
      this.chosen = Number(this.select.value);
      this.show(this.#board);
      this.onChoose();
    };
  }

  get target() {
    return Number(this.select.value);
  }

  /** @param {Board} board */
  show(board) {
    this.stop();
    this.#board = board;
    const targets = targetsFor(board);
    const target = targets.find((each) => each === this.chosen) ?? usualTarget(board);
    if (`${[...this.select.options].map(({ value }) => value)}` !== `${targets}`) {
      this.select.replaceChildren(...targets.map((each) => new Option(`${each}`)));
    }
    this.select.value = `${target}`;
    setText(part(this.element, "makes"), say("ratings-makes", { target }));
    this.#fill(undefined, !board.some(Boolean));
    if (board.some(Boolean)) this.stop = followRatings({ board, target }, this.#fill.bind(this));
  }

  /** @param {Rating[] | undefined} ratings nothing until the first answer @param {boolean} done */
  #fill(ratings, done) {
    const leaders = ratings?.filter(({ isBehind }) => !isBehind) ?? [];
    const { rows } = /** @type {HTMLTableElement} */ (this.element.querySelector("table"));
    for (const [place, letter] of [...COLUMNS].entries()) {
      const rating = ratings?.find((each) => DIRECTIONS[each.direction] === letter);
      const column = [...rows].map(({ cells }) => cells[place + 1]);
      const [, estimate, atOnce, soon] = column;
      const blank = ratings || done ? "–" : "…";
      /** @type {Estimate} */
      const { rate, note } = rating
        ? estimateOf(rating)
        : { rate: blank, note: ratings && say("ratings-blocked") };
      setText(atOnce, rating ? exactly(rating.atOnce) : blank);
      setText(soon, rating ? exactly(rating.soon) : blank);
      setText(estimate.querySelector("b"), rate);
      setText(estimate.querySelector("small"), note ?? "");
      const leads = rating?.isBehind === false;
      for (const cell of column) cell.className = leads ? "leader" : rating ? "" : "muted";
    }
    const verdict = ratings ? verdictOf(leaders, done) : "none";
    const letters = leaders.map(({ direction }) => DIRECTIONS[direction]);
    const moves = new Intl.ListFormat(document.documentElement.lang).format(letters.map(nameOf));
    setText(part(this.element, "verdict"), say(`ratings-${verdict}`, { moves }));
    const better = verdict === "best" && letters.length === 1 ? letters[0] : undefined;
    // Drawing the arrow again at each answer would restart its animation.
    if (better !== this.#marked) showArrow(this.surface, better);
    this.#marked = better;
    setAttrs(this.element, { "data-done": done ? "" : null, "data-verdict": verdict });
  }
}
