// One round of sync: list, pull and push. Any step may be interrupted and then repeated.
// A round moves at most one page of games each way, so a large transfer is a series of rounds.
/** @import { Head } from "../model/game.js" */
/** @import { Api } from "./api.js" */
/** @import { SyncRecord } from "./state.js" */
import { engine } from "#engine";
import { CHUNK_MOVES, isUntouched, versionIdOf } from "../model/game.js";
import { purgeDeleted } from "../store/deleting.js";
import { asSyncError, STATUS, SyncError } from "./errors.js";
import { followLatest } from "./follow.js";
import { listChanges } from "./listing.js";
import { pull } from "./pull.js";
import { planUpload, push } from "./push.js";
import { needsUpload } from "./state.js";
import { sendTotals, sendWithdrawals } from "./totals.js";

/**
 * @typedef {object} Options
 * @property {boolean} [arriving] The player has just come to the page.
 * @property {boolean} [skipListing] Saves a request during steady play, or a long transfer.
 * @property {boolean} [receiveOnly]
 * @property {boolean} [currentOnly] Leaves out all games but those on a board.
 */

/** The most that the server takes in one request. The model test lowers these. */
export const PAGE = { games: 200, moves: 65_536 };

export class Round {
  /** @type {Set<"changed" | "diverged" | "switched" | "resized">} What to tell the page. */
  news = new Set();
  /** @type {Set<string>} The games that this round has brought from other devices. */
  arrived = new Set();
  /** How many games are still to be fetched or sent. */
  left = 0;
  /** How many this round has dealt with. */
  done = 0;
  /** @type {SyncError | undefined} The first refusal of a game, which does not stop the others. */
  refusal;
  /** Whether the account's list is here, so that `backlog` is true. */
  hasListed = false;
  #isCutShort = false;

  /** @param {Api} api @param {Options} [options] */
  constructor(api, options = {}) {
    this.api = api;
    this.options = options;
  }

  /** Whether the next round should follow at once, to move the next page. */
  get hasMore() {
    return this.#isCutShort && this.done > 0 && this.left > 0;
  }

  /** Throws a SyncError if the account or the storage cannot be used. */
  async run() {
    try {
      await this.#exchange().catch((error) => this.#recover(asSyncError(error)));
    } catch (error) {
      throw asSyncError(error);
    }
  }

  /** @param {SyncError} error */
  async #recover(error) {
    const { state } = this.api;
    if (error.status === STATUS.restored) await state.startAfresh();
    else if (error.status === STATUS.switchedOff) await state.updateLink({ on: false });
    else throw error;
    this.news.add("changed");
    await this.#exchange();
  }

  async #exchange() {
    const { api, options } = this;
    const { store, state } = api;
    await store.load();
    await store.flush();
    await state.load();
    const sentVersions = store
      .currentGames()
      .filter(({ head }) => state.currentRecord(head.id).stamp === versionIdOf(head))
      .map(({ head }) => versionIdOf(head));

    await sendWithdrawals(api);
    const lists = !options.skipListing || !state.link.since;
    if (lists && (await listChanges(api))) this.news.add("changed");
    this.hasListed = true;
    await this.#pullPage().catch((error) => {
      if (!asSyncError(error).isAboutOneGame) throw error;
      this.refusal = error;
    });
    if (lists) {
      await purgeDeleted(store);
      await followLatest(this, sentVersions);
    }
    const sends = state.link.on && !options.receiveOnly;
    if (sends) {
      await this.#pushPage();
      await sendTotals(api);
    }
    const { down, up } = await state.backlog();
    this.left = Math.max(this.left, down + (sends && !state.link.isFull ? up : 0));
  }

  /** The games on a board here or on another device come first, and then the newest. */
  async #recordsBehind() {
    const { store, state } = this.api;
    const ids = [
      ...store.currentGames().map(({ head }) => head.id),
      ...Object.values(state.link.latest ?? {}).map(({ id }) => id),
    ];
    /** @type {(SyncRecord | undefined)[]} */
    const found = await store.query(async (tx) => [
      ...(await Promise.all(ids.map((id) => tx.get("sync", id)))),
      ...(this.options.currentOnly ? [] : await tx.find("sync", "behind", undefined, PAGE.games)),
    ]);
    const behind = found.flatMap((record) => (record?.behind === undefined ? [] : record));
    return [...new Map(behind.map((record) => [record.id, record])).values()].slice(0, PAGE.games);
  }

  async #pullPage() {
    const records = await this.#recordsBehind();
    if (!records.length) return;
    const outcomes = await pull(this.api, records);
    for (const [id, outcome] of outcomes) {
      if (outcome !== "kept") this.arrived.add(id);
      if (outcome === "diverged") this.news.add(outcome);
    }
    if (this.arrived.size) this.news.add("changed");
    this.done += outcomes.size;
    this.#isCutShort ||= records.length === PAGE.games || outcomes.size < records.length;
  }

  async #pushPage() {
    const { api } = this;
    const { store, state } = api;
    const current = store.currentGames().filter(({ head }) => !isUntouched(head));
    const marked = this.options.currentOnly ? [] : await state.unsent(PAGE.games);
    const uploads = [];
    /** Games that are marked as unsent but need no upload, such as one that was sent while current. */
    const settled = [];
    let room = PAGE.moves;
    for (const id of new Set([...current.map(({ head }) => head.id), ...marked])) {
      const record = await state.record(id);
      const game = await store.game(id);
      if (!game || record.behind !== undefined) continue;
      if (!needsUpload(game.head, record)) {
        if (marked.includes(id)) settled.push({ before: record, agreement: record });
      } else if (!this.#hasRoomFor(game.head, record)) {
        this.refusal ??= new SyncError(STATUS.tooLarge);
      } else {
        const upload = planUpload(api, game, record, room);
        uploads.push(upload);
        room -= upload.body.moves.length / 2;
        if (room <= 0 || uploads.length === PAGE.games) break;
      }
    }
    await state.agree(settled);
    const refusals = await push(api, uploads);
    for (const [record, refusal] of refusals) await this.#noteRefusal(record, refusal);
    if (uploads.some(({ before }) => !before.remote)) this.news.add("changed");
    this.done += settled.length + uploads.length - refusals.size;
    this.#isCutShort ||= room <= 0 || [marked.length, uploads.length].includes(PAGE.games);
    // A current game has no mark, so the backlog does not count it.
    if (uploads.some(({ isWhole }) => !isWhole)) this.left = 1;
  }

  /** @param {Head} head @param {SyncRecord} record */
  #hasRoomFor({ length }, { remote }) {
    // The server asks for room only when a game is new, or has grown by a chunk.
    const chunks = (/** @type {number} */ moves) => Math.floor(moves / CHUNK_MOVES);
    const grows = !remote || chunks(length) > chunks(remote.length);
    return length <= engine.RULES.MAX_MOVES && !(grows && this.api.state.link.isFull);
  }

  /** @param {SyncRecord} record @param {SyncError} refusal */
  async #noteRefusal(record, refusal) {
    const { state } = this.api;
    this.refusal ??= refusal;
    if (refusal.status === STATUS.tooLarge) await state.updateLink({ isFull: true });
    if (refusal.status === STATUS.changed) await state.fetchAgain(record.id, record);
    // What we took the account to hold of this game is wrong.
    if (refusal.status === STATUS.malformed && record.remote) await state.fetchAgain(record.id);
  }
}
