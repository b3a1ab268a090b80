// What the play page shows around its board: the best, the goal, and what became of the games.
/** @import { News } from "../../store/seat.js" */
/** @import { Play } from "./main.js" */
import { engine } from "#engine";
import { showNumber } from "../../board/panel.js";
import { allows } from "../../model/kinds.js";
import { dismiss, notify } from "../../ui/notices.js";
import { $, setText } from "../../ui/page.js";
import { say } from "../../ui/words.js";

const { GOALS, LARGEST_TILES, SUMMIT } = engine.RULES;
const OFFER_MS = 20_000;
/** A game this long would be missed. */
const WORTH_KEEPING = 100;

/** @param {Play} play */
export function showHud(play) {
  const { session, seat } = play;
  /** The kinds of news that have been told, so that a lasting fault is told once. */
  const told = new Set();
  showNumbers(play);
  session.listeners.push(({ type }) => {
    if (type === "blocked") return;
    showNumbers(play);
    if (type !== "move" && type !== "redo") return;
    for (const kind of ["problem", "flash"]) dismiss(kind);
    if (told.has("persist") || session.game.head.length < WORTH_KEEPING) return;
    told.add("persist");
    // Firefox alone would ask the player.
    if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.();
  });
  seat.listeners.push((news) => report(play, news, told));
}

/** @param {Play} play */
function showNumbers({ session, seat }) {
  const { head, position } = session.game;
  const { size, kind } = head;
  showNumber($("best"), seat.best(head));
  const goal = Math.max(GOALS[size], 2 * Math.max(...position.board));
  const largest = LARGEST_TILES[size];
  setText($("next"), say(goal > largest ? "goal-none" : "goal", { goal }));
  setText($("largest"), say("largest", { size, largest, summit: SUMMIT }));
  $("ceiling").hidden = largest >= SUMMIT;
  const mode = kind === "autoplay" ? "mode-autoplay" : "mode-practice";
  setText($("mode"), allows(head).counts ? "" : say(mode));
  $("back").hidden = !seat.beside;
  /** @type {HTMLInputElement} */ ($(`size-${size}`)).checked = true;
}

/** @param {Play} play @param {News} news @param {Set<string>} told */
function report(play, news, told) {
  const { session, seat, commands } = play;
  const { type } = news;
  if (type === "best") showNumbers(play);
  else if (type === "diverged") notify("offer", say(type));
  else if (type === "replaced") {
    const run = () => session.show(seat.replace(news.game));
    const offer = notify("offer", say(type), [{ label: say("bring-back"), run }]);
    setTimeout(() => offer.matches(":focus-within, :hover") || offer.remove(), OFFER_MS);
  } else if (type === "saved") {
    if (told.delete("unsaved")) dismiss("storage");
  } else if (!told.has(type)) {
    if (type === "trimmed") told.delete("unsaved");
    told.add(type);
    notify("storage", say(type), [{ label: say("export"), run: commands.export }]);
  }
}
