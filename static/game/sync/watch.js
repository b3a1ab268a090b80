// Runs sync in the background, and says how it stands.
/** @import { Session } from "../session.js" */
import { isOwn } from "../library.js";
import { $, dismiss, notify, page, say, setText } from "../page.js";
import { SyncError } from "./api.js";
import { handOver, isOn, link } from "./owner.js";
import { Round } from "./round.js";

const AFTER_MOVE_MS = 2000;
/** However fast the moves come. Rounds are what a large site spends its time on. */
const LONGEST_WAIT_MS = 10_000;
const AFTER_FAILURE_MS = 10_000;
const POLL_MS = 60_000;
/** @type {Record<number, string>} The words for each status that is not a refusal. */
const STATES = { 0: "offline", 401: "signed-out", 404: "saving", 409: "saving", 507: "storage" };

/** Runs a round, in one tab at a time. @param {Round} round */
export const runAlone = (round) =>
  navigator.locks?.request("2048z-sync", () => round.run()) ?? round.run();

/**
 * @param {() => void} onChange called when sync has changed what is stored
 * @param {() => boolean} covers whether the account will get what the page shows
 * @returns {(delay?: number) => void} to call when the player has
 */
export function keepInSync(onChange, covers = () => true) {
  if (link() && page.account) handOver(page.account);
  /** @type {number | undefined} */
  let timer;
  let due = Infinity;
  let deadline = Infinity;
  let busy = false;
  let arriving = true;
  let state = "";

  /** @param {string} next @param {string} [cause] */
  function show(next, cause) {
    const words = next ? say(`sync-${next}`, { cause }) : "";
    const problem = ["signed-out", "refused", "storage", "down"].includes(next);
    setText($("sync-status"), problem || (next && !covers()) ? say("sync-paused") : words);
    if (problem && next !== state) notify("sync", words).role = "alert";
    if (next === "saved" || !next) dismiss("sync");
    state = next;
  }

  function schedule(/** @type {number} */ delay) {
    if (Date.now() + delay >= due) return;
    due = Date.now() + delay;
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  }

  async function run() {
    due = deadline = Infinity;
    const now = link();
    if (!now?.on) return show("");
    if (busy) return schedule(AFTER_MOVE_MS / 4);
    busy = true;
    const round = new Round(now, arriving);
    let delay = POLL_MS;
    try {
      await runAlone(round);
      arriving = false;
      const again = round.news.has("diverged") || due < Infinity;
      if (again) delay = AFTER_MOVE_MS;
      show(again ? "saving" : "saved");
    } catch (error) {
      if (!(error instanceof SyncError)) throw error;
      const { status, message } = error;
      const next = STATES[status] ?? (status >= 500 || !message ? "down" : "refused");
      show(isOn() ? next : "", message);
      if (next !== "signed-out") delay = next === "saving" ? AFTER_MOVE_MS : AFTER_FAILURE_MS;
    } finally {
      busy = false;
      if (!document.hidden) schedule(delay);
    }
    if (round.news.has("changed")) onChange();
    for (const kind of /** @type {const} */ (["switched", "diverged"])) {
      if (round.news.has(kind)) notify("offer", say(`sync-${kind}`));
    }
  }

  function soon(delay = AFTER_MOVE_MS) {
    if (!isOn()) return show("");
    if (["", "saved", "saving"].includes(state)) show("saving");
    deadline = Math.min(deadline, Date.now() + (delay && LONGEST_WAIT_MS));
    due = Infinity;
    schedule(Math.min(delay, deadline - Date.now()));
  }

  addEventListener("online", () => soon(0));
  addEventListener("offline", () => isOn() && show("offline"));
  document.addEventListener("visibilitychange", () => {
    arriving = !document.hidden;
    if (arriving || state === "saving") soon(0);
  });
  soon(0);
  return soon;
}

/** @param {Session} session */
export function syncSession(session) {
  const soon = keepInSync(
    () => session.followBest(session.follow().head.size),
    () => !session.unsaved.size && !session.game.head.assisted && isOwn(session.game.head.id),
  );
  session.listeners.push(({ type }) => ["saved", "unsaved", "trimmed"].includes(type) && soon());
}
