// Export and import.
/** @import { Session } from "./session.js" */
import { engine, Game } from "./game.js";
import { heads, isOwn } from "./library.js";
import { dismiss, notify, say } from "./page.js";
import { readRecord } from "./reader.js";
import { breathe, fromRecord, toRecord } from "./records.js";
import { savePieces } from "./saves.js";

/** @param {string} name @param {unknown} data */
export function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/** @param {Game} game */
export function exportGame(game) {
  const { size } = game.head;
  download(`2048z-${size}x${size}-${game.position.score}.json`, toRecord(game));
}

/** @type {File | undefined} The last one chosen, which is the one that counts. */
let chosen;

/** @param {File} file @param {Session} session */
export async function importGame(file, session) {
  chosen = file;
  dismiss("problem");
  /** @type {HTMLProgressElement | undefined} */
  let bar;
  const onProgress = (/** @type {number} */ done) => {
    if (!bar) {
      bar = Object.assign(document.createElement("progress"), { ariaLabel: say("importing") });
      notify("progress", say("importing")).querySelector("p")?.after(bar);
    }
    bar.value = done;
  };
  try {
    const bytes = await file.slice(0, engine.RULES.MAX_BYTES + 1).arrayBuffer();
    const read = await fromRecord(readRecord(new Uint8Array(bytes)), onProgress);
    const game = keptCopy(read) ?? read;
    while (game.unsaved.size && savePieces(game, 64)) await breathe();
    if (file === chosen) session.replace(game);
  } catch (error) {
    notify("problem", say("refused", { cause: causeOf(error) }));
  }
  dismiss("progress");
}

/** What to tell the player about a file that could not be used. @param {unknown} error */
export function causeOf(error) {
  if (error instanceof engine.RecordError) return error.message;
  if (error instanceof DOMException) return say("unreadable");
  throw error;
}

/** Importing a game that is here already must not count it twice. @param {Game} game */
function keptCopy(game) {
  const record = (/** @type {Game} */ each) => JSON.stringify(toRecord(each));
  return heads()
    .filter((head) => head.played === game.head.played && isOwn(head.id))
    .map((head) => new Game({ ...head, message: "" }))
    .find((kept) => kept.head.practice === game.head.practice && record(kept) === record(game));
}
