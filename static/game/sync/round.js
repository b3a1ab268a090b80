// One round of sync. Each step can be cut short and repeated.
/** @import { Summary } from "../store/mirror.js" */
/** @import { Api } from "./api.js" */
import { engine } from "#engine";
import { isUntouched, stampOf } from "../model/game.js";
import { allows } from "../model/kinds.js";
import { sweep } from "../store/deleting.js";
import { DELETED, heads } from "../store/library.js";
import { readProgress } from "../store/progress.js";
import { STATUS, SyncError } from "./api.js";
import { receive, sendTotals, startAfresh } from "./listing.js";
import { pull } from "./pull.js";
import { push } from "./push.js";

const { SIZES } = engine.RULES;

export class Round {
  /** @type {Set<"changed" | "diverged" | "switched" | "resized">} What the page should know of. */
  news = new Set();
  /** @type {SyncError | undefined} One game that is refused must not hold up the others. */
  #refusal;

  /**
   * @param {Api} api
   * @param {{arriving?: boolean, sendOnly?: boolean}} [manner] `arriving`: the player has just come
   *   to the page. `sendOnly`: in steady play, news from other devices can wait.
   */
  constructor(api, manner = {}) {
    this.api = api;
    this.manner = manner;
  }

  async run() {
    try {
      await this.#exchange(this.manner.sendOnly);
    } catch (error) {
      if (!(error instanceof SyncError)) throw error;
      if (error.status === STATUS.switchedOff) this.api.mirror.update({ on: false });
      if (error.status !== STATUS.restored) throw error;
      startAfresh(this.api);
      await this.#exchange();
    }
    if (this.#refusal) throw this.#refusal;
  }

  async #exchange(sendOnly = false) {
    const { api } = this;
    const { shelf, mirror } = api;
    const resting = SIZES.flatMap((size) => shelf.current(size)?.head ?? [])
      .filter((head) => mirror.isSent(head))
      .map(stampOf);
    if (!sendOnly && (await receive(api))) this.news.add("changed");
    const listed = mirror.summaries();
    /** @type {Set<string>} The games that this round has brought from other devices. */
    const arrived = new Set();
    for (const head of heads(shelf).filter((each) => allows(each).syncs)) {
      await this.#tolerantly(() => this.#syncGame(head.id, listed.get(head.id), arrived));
    }
    if (!sendOnly) {
      sweep(shelf);
      await this.#followLatest(resting, arrived);
    }
    await sendTotals(api);
  }

  /** @param {() => Promise<unknown>} step */
  async #tolerantly(step) {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof SyncError && error.isAboutOneGame)) throw error;
      this.#refusal ??= error;
    }
  }

  /** @param {string} id @param {Summary | undefined} remote @param {Set<string>} arrived */
  async #syncGame(id, remote, arrived) {
    const { api } = this;
    const { shelf, mirror } = api;
    if (remote && remote.revision < (mirror.synced(id)?.revision ?? 0)) mirror.forget(id);
    const [game, synced] = [shelf.game(id), mirror.synced(id)];
    if (!game) return;
    const isKnown =
      remote?.revision === synced?.revision && [remote?.stamp, ""].includes(synced?.stamp);
    if (remote && !isKnown) {
      const { revision, stamp, writer } = remote;
      if (stamp === stampOf(game.head)) {
        api.store(() => mirror.agree(game, revision, stamp));
      } else if (synced?.stamp === "" && writer === mirror.link.device) {
        // Our own last upload, whose answer was lost.
        api.store(() => mirror.remember(id, { ...synced, revision }));
      } else {
        const outcome = await pull(api, id);
        this.news.add("changed");
        if (outcome === "diverged") this.news.add(outcome);
        if (outcome !== "ahead") arrived.add(id);
      }
    }
    const now = shelf.game(id);
    if (!now || (remote && mirror.isSent(now.head))) return;
    await push(api, now).catch((error) => {
      // What we took the account to hold is wrong: the next round compares the games in full.
      if (error.status === STATUS.malformed) mirror.forget(id);
      throw error;
    });
    if (!remote) this.news.add("changed");
  }

  /**
   * Puts the game last played on any device on each board here; never in the middle of play.
   * @param {(string | undefined)[]} resting the stamps of current games with nothing to send
   * @param {Set<string>} arrived
   */
  async #followLatest(resting, arrived) {
    const { api, manner, news } = this;
    const { shelf, mirror } = api;
    const onBoards = [...mirror.summaries()]
      .filter(([, game]) => game.current && !readProgress(shelf, DELETED + game.stamp))
      .sort(([, a], [, b]) => b.time - a.time);
    /** @param {Summary} latest */
    const givesWay = (latest) => {
      const head = shelf.current(latest.size)?.head;
      if (!head) return true;
      const isFree = isUntouched(head) || (manner.arriving && resting.includes(stampOf(head)));
      return isFree && latest.time > head.time;
    };
    const shownSize = shelf.size() ?? engine.RULES.DEFAULT_SIZE;
    const shown = shelf.current(shownSize)?.head;
    for (const size of SIZES) {
      const [id, latest] = onBoards.find(([, game]) => game.size === size) ?? [];
      if (!id || !latest || id === shelf.current(size)?.head.id || !givesWay(latest)) continue;
      if (!shelf.game(id)) await this.#tolerantly(() => pull(api, id));
      const head = shelf.game(id)?.head;
      if (!head || !givesWay(latest) || !shelf.makeCurrent(head)) continue;
      if (size === shownSize && shown && !isUntouched(shown)) news.add("switched");
      arrived.add(id);
      news.add("changed");
    }
    const [id, last] = onBoards[0] ?? [];
    const isLater = last && last.time > (shelf.current(shownSize)?.head.time ?? 0);
    if (manner.arriving && isLater && arrived.has(`${id}`) && last.size !== shownSize) {
      if (shelf.chooseSize(last.size)) news.add("resized");
    }
  }
}

/** Runs `task` in one tab at a time. @template T @param {() => Promise<T>} task */
export const alone = async (task) => navigator.locks?.request("2048z-sync", task) ?? task();
