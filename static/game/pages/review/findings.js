// The turning points: a card and a mark on the graph for each, and its arrows on the board.
/** @import { TurningPoint } from "../../coach/protocol.js" */
/** @import { Viewer } from "./viewer.js" */
import { drawArrows } from "../../board/arrows.js";
import { explain, nameOf } from "../../ui/coach.js";
import { $, clone, mark, page, setParts, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";

export class Findings {
  /** @type {Map<number, {point: TurningPoint, card: HTMLElement, mark: HTMLElement}>} By move. */
  #shown = new Map();
  /** @type {TurningPoint | undefined} The one whose position is on the board. */
  #current;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    viewer.onShow = () => this.#highlight();
    $("points").replaceChildren();
    $("marks").replaceChildren();
    drawArrows($("board"), {});
  }

  /** Leaves the cards that stay alone, since one may have the focus. @param {TurningPoint[]} points */
  update(points) {
    if (points.length === this.#shown.size && points.every(({ move }) => this.#shown.has(move))) {
      return;
    }
    for (const [move, { card, mark }] of this.#shown) {
      if (points.some((point) => point.move === move)) continue;
      card.remove();
      mark.remove();
      this.#shown.delete(move);
    }
    points.forEach((point, index) => {
      if (this.#shown.has(point.move)) return;
      const card = $("points").insertBefore(this.#card(point), $("points").children[index] ?? null);
      const mark = $("marks").appendChild(document.createElement("span"));
      mark.style.setProperty("--at", `${this.viewer.replay.share(point.move - 1)}`);
      this.#shown.set(point.move, { point, card, mark });
    });
    const { played } = this.viewer;
    if (this.#current || this.#shown.has(played + 1)) this.viewer.show(played);
  }

  /** @param {TurningPoint} point */
  #card({ move, played, better, difference, topic }) {
    const card = clone("point");
    const part = (/** @type {string} */ selector) =>
      /** @type {HTMLElement} */ (card.querySelector(selector));
    setParts(card, {
      move: say("point-move", { move: grouped(move) }),
      played: nameOf(played),
      better: nameOf(better),
      why: explain(`point-${difference.kind}`, { ...difference, played, better }),
      advice: say(`topic-${topic}`),
    });
    part(".played").dataset.direction = played;
    part(".better").dataset.direction = better;
    part("a").setAttribute("href", `${page.routes.guide}#${topic}`);
    part("button").onclick = () => {
      this.viewer.go(move - 1);
      for (const part of [card, $("board")]) part.scrollIntoView({ block: "nearest" });
    };
    return card;
  }

  #highlight() {
    const found = this.#shown.get(this.viewer.played + 1);
    for (const each of this.#shown.values()) {
      mark(each.card, { "aria-current": each === found ? "step" : null });
      each.mark.classList.toggle("current", each === found);
    }
    const point = found?.point;
    if (point !== this.#current)
      drawArrows($("board"), point ? { played: point.played, better: point.better } : {});
    this.#current = point;
    if (!found) return;
    const place = say("place-before", { move: grouped(found.point.move) });
    setText($("place"), place);
    const why = found.card.querySelector(".why")?.textContent;
    setText($("announcer"), explain("spoken-point", { ...found.point, place, why }));
    const first = /** @type {HTMLElement} */ ($("points").firstElementChild);
    $("points").scrollLeft = found.card.offsetLeft - first.offsetLeft;
  }
}
