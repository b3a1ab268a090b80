// Finds the game to review: in this browser, in a link or in a file.
import { causeOf } from "../files.js";
import { engine } from "../game.js";
import { say } from "../page.js";
import { readRecord } from "../reader.js";
import { fromRecord } from "../records.js";
import { load } from "../saves.js";
import { LinkError, unpack } from "../share/links.js";

/** @typedef {(done: number) => void} OnProgress */

/** @param {OnProgress} onProgress */
export async function fromAddress(onProgress) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [id, packed] = [fields.get("game"), fields.get("replay")];
  if (packed !== null) return fromRecord(readRecord(await unpack(packed)), onProgress);
  const game = id && load(id);
  if (!game) throw new LinkError(id ? "link-gone" : "link-damaged");
  return game;
}

/** @param {File} file @param {OnProgress} onProgress */
export async function fromFile(file, onProgress) {
  const bytes = await file.slice(0, engine.RULES.MAX_BYTES + 1).arrayBuffer();
  return fromRecord(readRecord(new Uint8Array(bytes)), onProgress);
}

/** What to tell the player about a game that could not be opened. @param {unknown} error */
export const problemOf = (error) =>
  error instanceof LinkError ? say(error.message) : say("not-opened", { cause: causeOf(error) });
