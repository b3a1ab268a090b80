// Follows the game against the player's personal bests: the result, sounds and celebrations.
/** @import { Occasion } from "../../board/sound.js" */
/** @import { News } from "../../model/session.js" */
/** @import { Play } from "./main.js" */

import { connectSound } from "../../board/load-sound.js";
import { debounced } from "../../model/debounce.js";
import { personalBests } from "../../store/library.js";
import { offerToKeep } from "../../ui/keeping.js";
import { dismiss, reportLoadFailure } from "../../ui/notices.js";
import { $ } from "../../ui/page.js";
import { showResult } from "./result.js";
import { followSize } from "./size-page.js";

/** Another tab that is being played saves after every move, so wait for a pause before reading. */
const DEBOUNCE_MS = 300;
/** @type {Promise<typeof import("./celebrations.js") | undefined> | undefined} */
let celebrations;
/** @type {Promise<typeof import("./review-preview.js") | undefined> | undefined} */
let preview;

/** @param {Play} play */
export async function trackProgress(play) {
  const { session, currentGame } = play;
  await currentGame.store.load();
  const playSound = connectSound();
  let bests = readBests();

  function readBests() {
    const read = personalBests(currentGame.store, session.game.head);
    read.ready.then(showComparison);
    return read;
  }

  function showComparison() {
    $("best-line").classList.toggle("record", bests.isBest(session.game.head));
    if (play.element.dataset.message) showResult(play, bests);
    else $("message-text").replaceChildren();
  }

  /** @param {News} news */
  function update(news) {
    const { head } = session.game;
    if (news.type === "blocked") return;
    const isAnotherGame = head.id !== bests.id;
    const hasMoved = news.type === "move" || news.type === "redo";
    if (isAnotherGame) bests = readBests();
    if (isAnotherGame || news.type !== "shown") dismiss("flash");
    if (hasMoved) {
      dismiss("problem");
      celebrations ??= import("./celebrations.js").catch(reportLoadFailure);
    }
    const first = bests.raise(head);
    const passed = news.type === "move" && bests.passes(head, news.step);
    showComparison();
    followSize(head.size);

    const isOver = play.element.dataset.message === "over";
    // The card works without its preview, so a failure to load that is not worth a notice.
    if (isOver) preview ??= import("./review-preview.js").catch(() => undefined);
    preview?.then((module) => module?.previewReview(play));
    const occasion = head.message || (isOver ? "over" : first || passed ? "cheer" : "");
    playSound(news, /** @type {Occasion} */ (occasion));
    celebrations?.then((module) =>
      requestAnimationFrame(() => module?.celebrate(play, { news, first, passed })),
    );
  }
  session.listeners.push(update);
  update({ type: "shown" });
  offerToKeep(currentGame.store, session, () => !!play.element.dataset.message);

  const readAgain = debounced(DEBOUNCE_MS, () => {
    bests = readBests();
  });
  currentGame.listeners.push(({ type }) => type === "best" && readAgain());
}
