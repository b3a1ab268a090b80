// Tells what a file is by what it holds, whatever it is called and wherever it was offered.
/** @import { Game } from "../model/game.js" */
/** @import { Backup } from "./backup.js" */
/** @import { OnProgress } from "./records.js" */
import { engine } from "#engine";
import { BACKUP, DOWNLOAD, fromBackup } from "./backup.js";
import { isObject, readJson, unfenced } from "./reader.js";
import { fromRecord } from "./records.js";

const { RULES, RecordError } = engine;
const BACKUP_BYTES = 32 * 2 ** 20;

/**
 * Replays have one byte a character, and what counts in the other formats is ASCII. A BOM
 * overrides the label.
 * @param {Blob} file @returns {Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new RecordError("unreadable"));
    reader.readAsText(file, "latin1");
  });

/** @param {string} text */
async function foreignRecord(text) {
  const readers = await import("./foreign/foreign.js").catch(() => {
    throw new RecordError("no_readers");
  });
  return readers.readForeign(text);
}

/**
 * @param {Blob | string} file or its text, if that was pasted @param {OnProgress} [onProgress]
 * @returns {Promise<{game: Game} | {backup: Backup}>}
 */
export async function openFile(file, onProgress) {
  const size = typeof file === "string" ? file.length : file.size;
  if (size > BACKUP_BYTES) throw new RecordError("backup_large");
  const text = typeof file === "string" ? file : await textOf(file);
  const holdsMany = [BACKUP, DOWNLOAD].some((format) => text.includes(`"${format}"`));
  if (size > RULES.MAX_BYTES && !holdsMany) throw new RecordError("too_large");
  const isOurs = /"\s*format\s*"/i.test(text) || !text.trim();
  const parsed = isOurs ? readJson(unfenced(text)) : await foreignRecord(text);
  if (isObject(parsed) && (parsed.format === BACKUP || parsed.format === DOWNLOAD)) {
    return { backup: await fromBackup(parsed) };
  }
  return { game: await fromRecord(parsed, onProgress) };
}
