// The arrow of the best move, over a board. It needs templates/game/coach.html and board/arrows.css.
import { clone } from "../ui/page.js";

/** Draws it in place of the last, or without a direction removes it. @param {HTMLElement} surface @param {string} [direction] */
export function showArrow(surface, direction) {
  surface.querySelector(".arrow")?.remove();
  if (direction) surface.appendChild(clone("arrow")).dataset.direction = direction;
}
