// The headline and the turning points: a card for each, and a mark on the graph.
/** @import { Headline, Moment, Progress } from "../../coach/protocol.js" */
/** @import { Viewer } from "./viewer.js" */
import { engine } from "#engine";
import { headlineOf } from "../../coach/story.js";
import { recentTurns } from "../../coach/turns.js";
import { explain, headlineText } from "../../ui/coach.js";
import { $, make, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";
import { Card } from "./card.js";

export class Findings {
  /** @type {Map<number, Card>} By move. */
  #cards = new Map();
  /** @type {Card | undefined} The one whose position is on the board. */
  #current;
  /** @type {Headline | null} */
  #headline = null;
  /** The moves shown, to tell when they change. */
  #moves = "";

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    viewer.onShow = () => this.#highlight();
    for (const id of ["points", "marks", "cause"]) $(id).replaceChildren();
    for (const id of ["luck", "habits"]) $(id).hidden = true;
    $("cause").classList.remove("asked");
    // Without waiting for the worker, so that the board is in its place from the start.
    const { replay } = viewer;
    const over = engine.isOver(replay.position(replay.last).board);
    this.#showHeadline(over ? headlineOf(recentTurns(replay.runs)) : null);
  }

  /** Clears the page for another game. */
  close() {
    this.#current?.setCurrent(false);
    this.#showHeadline(null);
  }

  /** @param {Progress} progress */
  update({ headline, moment, turningPoints, badLuck }) {
    $("luck").hidden = !badLuck;
    if (badLuck) {
      const facts = { ...badLuck, move: grouped(badLuck.move) };
      setText($("luck-text"), explain(badLuck.chance ? "luck" : "luck-unseen", facts));
    }
    const moves = `${headline?.move} ${turningPoints.map(({ move }) => move)}`;
    if (moves === this.#moves) return;
    this.#moves = moves;
    this.#showHeadline(headline);
    const isListed = turningPoints.some(({ move }) => move === moment?.move);
    this.#showCards(turningPoints, isListed ? null : moment);
    this.#showMarks();
    const { played } = this.viewer;
    if (this.#current || this.#marked().includes(played + 1)) this.viewer.show(played);
  }

  /** @param {Headline | null} headline */
  #showHeadline(headline) {
    this.#headline = headline;
    $("story").hidden = !headline;
    if (!headline) return;
    setText($("headline"), headlineText(headline));
    $("show-headline").onclick = () => {
      $("cause").classList.add("asked");
      this.#choose(headline.move);
    };
  }

  /** Leaves the cards that stay alone, since one may have the focus. */
  #showCards(/** @type {Moment[]} */ points, /** @type {Moment | null} */ cause) {
    const cards = [...points, ...(cause ? [cause] : [])].map(
      (moment) => this.#cards.get(moment.move) ?? new Card(moment, () => this.#choose(moment.move)),
    );
    for (const card of this.#cards.values()) {
      if (!cards.includes(card)) (card.element.closest("li") ?? card.element).remove();
    }
    this.#cards = new Map(cards.map((card) => [card.moment.move, card]));
    cards.forEach(({ element, moment }, index) => {
      const item = element.closest("li");
      if (index < points.length && !item) {
        const next = $("points").children[index] ?? null;
        $("points")
          .insertBefore(make("li", { class: "card" }), next)
          .append(element);
      } else if (moment.move === cause?.move && element.parentNode !== $("cause")) {
        $("cause").append(element);
        item?.remove();
      }
    });
  }

  #marked() {
    return [...new Set([...this.#cards.keys(), ...(this.#headline ? [this.#headline.move] : [])])];
  }

  #showMarks() {
    const marks = this.#marked().map((move) => {
      const dot = make("span", { "data-move": move });
      dot.style.setProperty("--at", `${this.viewer.replay.share(move - 1)}`);
      return dot;
    });
    $("marks").replaceChildren(...marks);
  }

  /** @param {number} move */
  #choose(move) {
    this.viewer.go(move - 1);
    this.#current?.focus();
    if (this.#current) this.#current.scrollIntoView();
    else $("board").scrollIntoView({ block: "nearest" });
  }

  #highlight() {
    const move = this.viewer.played + 1;
    const card = this.#cards.get(move);
    for (const dot of $("marks").querySelectorAll("span")) {
      dot.classList.toggle("current", dot.dataset.move === `${move}`);
    }
    if (card !== this.#current) {
      this.#current?.setCurrent(false);
      card?.setCurrent(true);
    }
    this.#current = card;
    if (!this.#marked().includes(move)) return;
    const place = say("place-before", { move: grouped(move) });
    setText($("place"), place);
    const why = card?.why ?? $("headline").textContent;
    setText($("announcer"), say("spoken-point", { place, why }));
    const [item, first] = [card?.element.closest("li"), $("points").querySelector("li")];
    if (item && first) $("points").scrollLeft = item.offsetLeft - first.offsetLeft;
  }
}
