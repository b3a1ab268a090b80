// Has the coach review a game, and shows the headline, the graph, the moments and the habits.
/** @import { Review } from "../../coach/review/review.js" */
/** @import { Viewer } from "./viewer.js" */
import { graphPath, positionOnGraph } from "../../ui/chance-graph.js";
import { coach, headlineOf } from "../../ui/coach.js";
import { showHabitList } from "../../ui/habits.js";
import { momentText } from "../../ui/moments.js";
import { $, make, part, setAttrs, setText } from "../../ui/page.js";
import { say } from "../../ui/words.js";
import { Card, estimate, goalText, showActions } from "./card.js";

/** Luck that adds up to less than this, either way, is about even. */
const EVEN_LUCK = 0.35;
/** A shorter game has had too few new tiles for that to mean anything. */
const FEWEST_MOVES = 20;
const SCROLL_PAUSE_MS = 120;
const FILLED = ["headline", "points", "marks", "luck", "habits", "goal", "chance", "puzzles"];

const points = $("points");

export class Findings {
  /** @type {Review | undefined} */
  #review;
  /** @type {Card[]} */
  #cards = [];
  /** @type {Card | undefined} */
  #current;
  #isClosed = false;
  #scrolling = 0;

  /** @param {Viewer} viewer @param {(review: Review) => void} onDone */
  constructor(viewer, onDone) {
    this.viewer = viewer;
    this.onDone = onDone;
    viewer.listeners.push(() => this.#followViewer());
    showActions($("work"), ["play-from-here"]);
    for (const id of [...FILLED, "puzzles-later"]) $(id).replaceChildren();
    setAttrs($("graph-line"), { d: null });
    $("cancel").onclick = () => coach.stop();
    $("again").onclick = () => this.start(true);
    points.onscroll = () => {
      clearTimeout(this.#scrolling);
      this.#scrolling = setTimeout(() => this.#chooseCardInView(), SCROLL_PAUSE_MS);
    };
  }

  /** If the board shows a moment, the number of moves that were played before it. */
  get playedBeforeMoment() {
    const move = this.#current?.moment.move;
    return move && this.viewer.played === this.#current?.shownAt ? move - 1 : undefined;
  }

  /** @param {boolean} opensMoment whether to go to the first moment, if the player has stayed put */
  async start(opensMoment) {
    const { viewer } = this;
    const from = viewer.played;
    setText($("headline"), say("working"));
    showActions($("work"), ["progress", "cancel"]);
    const answer = await coach.ask({ type: "review", chunks: viewer.replay.chunks });
    if (this.#isClosed) return;
    if (answer) return this.#show(answer.review, opensMoment && viewer.played === from);
    setText($("headline"), say("stopped"));
    showActions($("work"), ["again", "play-from-here"]);
  }

  /** Clears the page for another game. */
  close() {
    this.#isClosed = true;
    coach.stop();
    this.#current?.close();
    clearTimeout(this.#scrolling);
  }

  /** @param {Review} review @param {boolean} opensMoment */
  #show(review, opensMoment) {
    const { viewer } = this;
    const { moments, luck, habits } = review;
    this.#review = review;
    setText($("headline"), headlineOf(review));
    setAttrs($("graph-line"), { d: graphPath(review, viewer.replay) });
    if (luck && Math.abs(luck) >= EVEN_LUCK) {
      setText($("luck"), say(luck > 0 ? "luck-good" : "luck-bad"));
    } else if (luck !== null && viewer.replay.last >= FEWEST_MOVES) {
      setText($("luck"), say("luck-even"));
    }
    showHabitList($("habits"), habits);
    this.#cards = moments.map((moment) => new Card(moment, viewer));
    for (const card of this.#cards) {
      part(card.element, "choose").onclick = () => this.#choose(card);
      points.append(card.element);
      const { type, move, before, after } = card.moment;
      const fall = $("marks").appendChild(make("span", { class: type }));
      fall.style.cssText = `--at: ${positionOnGraph(move, viewer.replay)}; --from: ${before}; --to: ${after}`;
    }
    const [first] = this.#cards;
    if (!first) showActions($("work"), ["play-from-here"]);
    else if (opensMoment) this.#choose(first);
    else this.#makeCurrent(first);
    this.#followViewer();
    $("announcer").prepend(`${headlineOf(review)}. `);
    this.onDone(review);
  }

  /** Puts a moment on the board, and plays its move if it is told by the board after it. @param {Card} card */
  #choose(card) {
    this.#makeCurrent(card);
    this.viewer.go(card.moment.move - 1);
    if (card.shownAt === card.moment.move) this.viewer.go(card.shownAt);
  }

  /** @param {Card} card */
  #makeCurrent(card) {
    if (card === this.#current) return;
    this.#current?.close();
    this.#current = card;
    card.open();
    points.scrollLeft = card.element.offsetLeft - this.#cards[0].element.offsetLeft;
  }

  #chooseCardInView() {
    const row = points.getBoundingClientRect();
    const inView = this.#cards.filter(({ element }) => {
      const { left, right } = element.getBoundingClientRect();
      return left >= row.left && right <= row.right;
    });
    if (inView.length === 1 && inView[0] !== this.#current) this.#choose(inView[0]);
  }

  #followViewer() {
    if (!this.#review) return;
    const { played } = this.viewer;
    const here = this.#cards.find(({ moment }) => [played, played + 1].includes(moment.move));
    if (here) this.#makeCurrent(here);
    this.#current?.refresh();
    if (here?.shownAt === played) {
      $("announcer").append(` ${momentText(here.moment)} ${here.spoken}`);
    }
    // A moment has figures of its own, from more playouts, and a sample tells only of its position.
    const { graph, goal } = this.#review;
    const point = graph.filter((each) => each.played <= played).at(-1);
    setText($("goal"), goalText(here?.moment.goal ?? point?.goal ?? goal));
    setText($("chance"), !here && point?.played === played ? estimate(point.chance) : "");
  }
}
