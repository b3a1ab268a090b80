// The page's end of the line to the coach's worker, which starts when it is first asked.
/** @import { Reply, Request } from "../coach/protocol.js" */
import { notify, page, say } from "../page.js";

/** @typedef {Exclude<Reply, {type: "error"}>} Answer */
/** @typedef {Request extends infer R ? (R extends Request ? Omit<R, "id"> : never) : never} Question */

/** @type {Worker | undefined} */
let worker;
let lastId = 0;
/** @type {Map<number, (answer?: any) => void>} */
const waiting = new Map();

function start() {
  const started = new Worker(`${page.worker}`, { type: "module" });
  started.onerror = () => fail("not-loaded");
  started.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
    if (data.type !== "error") return waiting.get(data.id)?.(data);
    console.error(data.message);
    fail("coach-failed");
  };
  return started;
}

/** Gives up on this worker, so that the next question gets a fresh one. @param {string} words */
function fail(words) {
  worker?.terminate();
  worker = undefined;
  notify("problem", say(words));
  for (const listener of waiting.values()) listener();
  waiting.clear();
}

/**
 * Passes on every answer to `question`, or nothing if the coach fails; the player is then told.
 * @template {Question} Q
 * @param {Q} question @param {(answer?: Extract<Answer, {type: Q["type"]}>) => void} listener
 * @returns {() => void} stops the work and the answers
 */
export function follow(question, listener) {
  const id = ++lastId;
  waiting.set(id, listener);
  worker ??= start();
  const { board } = "pieces" in question ? question.pieces[0] : { board: [], ...question };
  worker.postMessage({ ...question, id, ...(board.length === 9 && { network: page.network }) });
  return () => {
    if (waiting.delete(id) && question.type === "review")
      worker?.postMessage({ type: "cancel", id });
  };
}

/**
 * @template {Question} Q
 * @param {Q} question @returns {Promise<Extract<Answer, {type: Q["type"]}> | undefined>}
 */
export const ask = (question) =>
  new Promise((resolve) => {
    const forget = follow(question, (answer) => {
      forget();
      resolve(answer);
    });
  });
