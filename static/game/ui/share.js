// The Share dialog of the play page and the review. It needs the kit "share".
/** @import { Position } from "engine" */
/** @import { Game } from "../model/game.js" */
import { LONGEST_SHARED } from "../formats/links.js";
import { exportGame } from "./files.js";
import { positionLink, replayLink, reviewLink } from "./links.js";
import { $ } from "./page.js";
import { say } from "./words.js";

/** @param {Game} game @param {Position} position */
export async function offer(game, position) {
  // Made beforehand, because browsers share and copy only straight after a click.
  const replay = await replayLink(game);
  const fits = replay.length <= LONGEST_SHARED;
  $("share-position").onclick = () => send(positionLink(position));
  $("share-replay").onclick = () => send(replay);
  $("share-file").onclick = () => {
    exportGame(game);
    report(say("share-saved", { address: reviewLink() }));
  };
  $("share-replay").hidden = !fits;
  $("share-file").hidden = fits;
  report("");
  /** @type {HTMLDialogElement} */ ($("share")).showModal();
}

/** @param {string} url */
async function send(url) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ title: say("share-title"), url });
      return /** @type {HTMLDialogElement} */ ($("share")).close();
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
    }
  }
  try {
    await navigator.clipboard.writeText(url);
    report(say("share-copied"), url);
  } catch {
    const field = report(say("share-by-hand"), url);
    field.focus();
    field.select();
  }
}

/** @param {string} text */
function report(text, url = "") {
  $("share-status").textContent = text;
  return Object.assign(/** @type {HTMLInputElement} */ ($("share-link")), {
    value: url,
    hidden: !url,
  });
}
