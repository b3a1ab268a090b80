// Saving a file, and saying why one could not be opened.
/** @import { Key } from "words" */
/** @import { Game } from "../model/game.js" */
import { engine } from "#engine";
import { toFile } from "../formats/records.js";
import { make } from "./page.js";
import { grouped, say } from "./words.js";

/** @param {string} name @param {unknown} data a file, or what is to be saved as JSON */
export function download(name, data) {
  const json = () => new Blob([JSON.stringify(data)], { type: "application/json" });
  const href = URL.createObjectURL(data instanceof Blob ? data : json());
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** @param {Game} game */
export function exportGame(game) {
  const { size } = game.head;
  download(`2048z-${size}x${size}-${game.position.score}.json`, toFile(game));
}

/** What to tell the player about a file or a link that could not be used. @param {unknown} error */
export function causeOf(error) {
  if (!(error instanceof engine.RecordError)) throw error;
  const details = { ...error.details, most_moves: grouped(engine.RULES.MAX_MOVES) };
  return say(/** @type {Key} */ (`problem-${error.code}`), details);
}
