// How a page gets the store of whoever is signed in.
/** @import { PlayerStore } from "../store/player-store.js" */
/** @import { Page } from "./account.js" */
import { debounced } from "../model/debounce.js";
import { hasPersonChanged, knownAccounts, needsPreparing, storeOf } from "../store/people.js";
import { trackStreak } from "../store/streak.js";
import { notify, reportLoadFailure } from "./notices.js";
import { $, afterPaint, page } from "./page.js";
import { say } from "./words.js";

/** Changes in another tab often come in bursts, so wait for a pause before reading them. */
const REFRESH_MS = 50;

/** @param {boolean} withGames also loads the list of games, and checks every value for damage */
export async function openStore(withGames = false) {
  const store = await open(withGames);
  await (withGames ? store.loadGames() : store.load());
  return store;
}

/** Waits for localStorage only. Await `store.load()` before reading notes. */
export async function openStoreForBoard() {
  const store = await open(false);
  // A strict game's clock is a note, and must be there before the next move.
  if (store.currentGames().some(({ head }) => head.kind === "strict")) await store.load();
  return store;
}

/** Calls `listener` when another tab has changed the store. @param {PlayerStore} store @param {() => unknown} listener */
export function onStoreChange(store, listener) {
  addEventListener("storage", () => listener());
  store.listeners.push((news) => news === "refreshed" && listener());
}

/** @param {boolean} thorough */
async function open(thorough) {
  const store = storeOf(page.account, page.name);
  reportFailures(store);
  linkTabs(store);
  if (needsPreparing(store, page.signedUp, thorough)) {
    const preparation = await import("../store/prepare.js").catch(reportLoadFailure);
    if (await preparation?.prepare(store, page)) notify("storage", say("damaged"));
  }
  addEventListener("pagehide", () => store.saveWaitingGames());
  afterPaint(() => {
    // A tab that was closed just after "New game" has left the old game in localStorage.
    store.flush();
    trackStreak(store, () => document.dispatchEvent(new Event("streakchange")));
  });
  return store;
}

/** Shows one alert for as long as the database fails. @param {PlayerStore} store */
function reportFailures(store) {
  /** @type {HTMLElement | null | undefined} Null if the alert "not being saved" was already showing. */
  let alert;
  store.listeners.push((news) => {
    if (news === "failed" && alert === undefined) {
      alert = $("notice-storage") ? null : notify("storage", say("not-stored"));
    } else if (news === "committed") {
      alert?.remove();
      alert = undefined;
    }
  });
}

/** IndexedDB has no change event, so tabs tell each other. @param {PlayerStore} store */
function linkTabs(store) {
  const channel = new BroadcastChannel(store.prefix);
  store.listeners.push((news) => news === "committed" && channel.postMessage(null));
  channel.onmessage = debounced(REFRESH_MS, () => store.refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && store.refresh());
  addEventListener("storage", ({ key }) => {
    if (hasPersonChanged(key, store)) location.reload();
    else store.takeOverWaiting();
  });
}

/**
 * Keeps the store of someone who is signed in in sync, and asks about other people's games here.
 * @param {PlayerStore} store @param {Page} host
 */
export async function startSync(store, host = {}) {
  if (knownAccounts().some((account) => account && account !== store.account)) {
    import("./other-accounts.js").then((ui) => ui.showOtherAccounts(store), reportLoadFailure);
  }
  if (!store.account) return;
  return (await import("./account.js").catch(reportLoadFailure))?.startSync(store, host);
}
