// What the play page shows around its board: the best score, the goal and the kind of game.
/** @import { Play } from "./main.js" */
import { engine } from "#engine";
import { animate } from "../../board/view.js";
import { goalProgress } from "../../model/goals.js";
import { allows } from "../../model/kinds.js";
import { $, setText } from "../../ui/page.js";
import { setTile, stillTile } from "../../ui/tiles.js";
import { say, setNumber } from "../../ui/words.js";

const { GOALS, LARGEST_TILES, SIZES, SUMMIT, SUMMIT_SIZE } = engine.RULES;
/** For this many moves, a newcomer is told how to play. */
const FIRST_MOVES = 5;

/** @param {Play} play */
export function showHud(play) {
  const { session, currentGame } = play;
  const { head } = session.game;
  const { size, kind } = head;
  const { counts } = allows(head);
  setNumber($("best"), currentGame.best(head));
  $("score").style.setProperty("--digit-count", `${$("score").textContent?.length}`);
  setText($("size-name"), `${size}×${size}`);
  /** @type {HTMLInputElement} */ ($(`size-${size}`)).checked = true;

  const isNamed = kind === "strict" || kind === "practice" || kind === "autoplay";
  setText($("mode"), isNamed ? say(`kind-${kind}`) : "");
  setText($("uncounted"), counts ? "" : say("uncounted"));
  $("mode").hidden = !isNamed;
  $("back").hidden = !currentGame.beside;
  $("best-line").hidden = currentGame.beside;

  const own = counts ? head.score : 0;
  const isNewcomer = () => SIZES.every((each) => currentGame.store.best(each) <= own);
  $("how").hidden = head.length >= FIRST_MOVES || !isNewcomer();
  showOpening(play, !isNamed && counts && !head.score && !$("how").hidden);
  showGoal(play);
}

/** Until a newcomer's first merge, the page shows what the game is for. @param {Play} play @param {boolean} shows */
function showOpening({ element, session }, shows) {
  element.classList.toggle("opening", shows);
  if (!shows) return;
  const goal = GOALS[session.game.head.size];
  setText($("opening-title"), say("opening", { goal }));
  $("opening-tiles").replaceChildren(...[256, 64, 16, 4, 1].map((part) => stillTile(goal / part)));
}

/** @param {Play} play */
function showGoal({ session }) {
  const { head, position } = session.game;
  const { goal, share, far, hasWon } = goalProgress(position.board);
  const tile = $("goal-tile");
  $("progress").style.setProperty("--share", `${share}`);
  if (tile.textContent !== `${goal}`) {
    if (tile.textContent) animate(tile, { scale: [0.4, 1.25, 1] }, { duration: 400 });
    setTile(tile, goal).hidden = false;
  }
  setText($("next"), say(share === 1 ? "goal-none" : far ? "goal-towards" : "goal", { goal, far }));

  const largest = LARGEST_TILES[head.size];
  $("ceiling").hidden = !hasWon || largest >= SUMMIT;
  // The limit of a board matters only to someone who is near it.
  $("largest").hidden = head.largest < largest / 8;
  setText($("largest"), say("largest", { size: head.size, largest }));
  setText($("summit"), say("to-summit", { size: SUMMIT_SIZE, summit: SUMMIT }));
}
