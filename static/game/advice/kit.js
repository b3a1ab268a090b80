// The coach's words, markup and styles, which the play page fetches when it first needs them.
import { $, clone, notify, page, say } from "../page.js";

/** @type {Promise<boolean> | undefined} */
let loading;

/** Resolves to whether the kit is in the page. If not, the player has been told. */
export function loadKit() {
  loading ??= fetchKit().then(
    () => true,
    () => {
      loading = undefined;
      $("kit")?.remove();
      notify("problem", say("not-loaded"));
      return false;
    },
  );
  return loading;
}

async function fetchKit() {
  const response = await fetch(`${page.coach}`);
  if (!response.ok) throw new Error(response.statusText);
  document.querySelector("main")?.insertAdjacentHTML("beforeend", await response.text());
  await new Promise((onload, onerror) => Object.assign($("kit-styles"), { onload, onerror }));
}

/** @param {string} direction */
export const nameOf = (direction) => say(`direction-${direction.toLowerCase()}`);

/** Never rounds a chance to "impossible" or "certain". @param {number} chance */
function percent(chance) {
  const CERTAIN = 1 - 1e-12;
  if (chance > 0 && chance < 0.01) return say("percent-least");
  if (chance > 0.99 && chance < CERTAIN) return say("percent-most");
  return say("percent", { percent: Math.round(100 * chance) });
}

/**
 * Like `say`, for what the coach found: its directions, chances and horizon become words too.
 * @param {string} name @param {Record<string, any>} facts
 */
export function explain(name, facts) {
  const words = Object.entries(facts).map(([key, value]) => {
    if (key === "within") return [key, say(value === 1 ? "at-once" : "within", { moves: value })];
    if (/chance$/i.test(key)) return [key, percent(value)];
    return [key, /^[URDL]$/.test(value) ? nameOf(value) : value];
  });
  return say(name, Object.fromEntries(words));
}

/**
 * Draws arrows on the board, in place of any before.
 * @param {{better?: string, played?: string}} directions
 */
export function drawArrows(directions) {
  for (const arrow of $("board").querySelectorAll(".arrow")) arrow.remove();
  for (const [kind, direction] of Object.entries(directions)) {
    const arrow = $("board").appendChild(clone("arrow"));
    arrow.classList.add(kind);
    arrow.dataset.direction = direction;
  }
}
