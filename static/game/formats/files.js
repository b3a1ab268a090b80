// Tells what a file is by what it holds, whatever it is called and wherever it was offered.
/** @import { Game } from "../model/game.js" */
/** @import { Backup } from "./backup.js" */
/** @import { OnProgress } from "./records.js" */
import { engine } from "#engine";
import { BACKUP, DOWNLOAD, fromBackup } from "./backup.js";
import { isObject, readJson } from "./reader.js";
import { fromRecord } from "./records.js";

const { RULES, RecordError } = engine;
const BACKUP_BYTES = 32 * 2 ** 20;

/** @param {Blob} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new RecordError("unreadable"));
    reader.readAsText(file);
  });

/**
 * @param {Blob} file @param {OnProgress} [onProgress]
 * @returns {Promise<{game: Game} | {backup: Backup}>}
 */
export async function openFile(file, onProgress) {
  if (file.size > BACKUP_BYTES) throw new RecordError("backup_large");
  const text = await textOf(file);
  const holdsMany = [BACKUP, DOWNLOAD].some((format) => text.includes(`"${format}"`));
  if (file.size > RULES.MAX_BYTES && !holdsMany) throw new RecordError("too_large");
  const parsed = readJson(text);
  if (isObject(parsed) && (parsed.format === BACKUP || parsed.format === DOWNLOAD)) {
    return { backup: await fromBackup(parsed) };
  }
  return { game: await fromRecord(parsed, onProgress) };
}
