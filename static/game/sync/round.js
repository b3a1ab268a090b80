// One round of sync. Each step can be cut short and repeated.
/** @import { Head } from "../game.js" */
/** @import { Link } from "./owner.js" */
/** @import { Synced } from "./push.js" */
import { engine, untouched } from "../game.js";
import { erase, heads, inProgress, isOwn, keepResult, results, storedResults } from "../library.js";
import { currentHead, load, makeCurrent, raiseBest, readBest } from "../saves.js";
import { keys, read, remove, write } from "../storage.js";
import { Api, SyncError } from "./api.js";
import { link } from "./owner.js";
import { pull } from "./pull.js";
import { push, remember } from "./push.js";

const { SIZES } = engine.RULES;
const BATCH_RESULTS = 500;
const ABOUT_ONE_GAME = [400, 404, 409, 413, 507];

/** @param {string} id @returns {Synced | null} */
const syncedOf = (id) => read(`synced:${id}`);

/** @param {Head} head */
const isSent = (head) => syncedOf(head.id)?.stamp === head.stamps.at(-1);

export class Round {
  /** @type {Set<"changed" | "diverged" | "switched">} What the page should know of. */
  news = new Set();

  /** @param {Link} link @param {boolean} arriving whether the player has just come to the page */
  constructor(link, arriving) {
    this.link = link;
    this.arriving = arriving;
    this.api = new Api(link.account);
  }

  async run() {
    const resting = SIZES.map(currentHead).filter((head) => head && isSent(head));
    const { games, bests } = await this.#receiveResults();
    for (const id of await this.#sendResults()) delete games[id];
    /** @type {SyncError | undefined} One game that is refused must not hold up the others. */
    let refusal;
    // What autoplay made is not the player's, and can be of any length.
    const played = heads().filter((head) => !head.assisted);
    for (const id of new Set([...played.map((head) => head.id), ...Object.keys(games)])) {
      try {
        if (this.#owns(id)) await this.#syncGame(id, games[id]);
      } catch (error) {
        if (!(error instanceof SyncError && ABOUT_ONE_GAME.includes(error.status))) throw error;
        refusal ??= error;
      }
    }
    for (const size of SIZES) this.#followLatest(size, resting);
    await this.#sendBests(bests);
    if (refusal) throw refusal;
  }

  /** Checked as it goes, since another tab may sign out or switch sync off. @param {string} id */
  #owns(id) {
    this.#update({});
    return isOwn(id);
  }

  /** @param {Partial<Link>} changes */
  #update(changes) {
    const now = link();
    if (!now?.on || now.account !== this.link.account) throw new SyncError(401);
    this.link = { ...now, ...changes };
    if (JSON.stringify(now) !== JSON.stringify(this.link)) write("sync", this.link);
  }

  /** @returns {Promise<any>} the account's list of games, and its bests */
  async #receiveResults() {
    const list = await this.api.call("GET", `?since=${this.link.since}`);
    if (list.revision < this.link.since) {
      // The site was restored from a backup, so what it once confirmed no longer holds.
      for (const key of keys("synced:")) if (isOwn(key.split(":")[1])) remove(key);
      this.#update({ since: 0, sent: false });
      return this.#receiveResults();
    }
    this.#update({});
    for (const [id, numbers] of Object.entries(list.results)) {
      if (numbers.length && !keepResult(id, numbers)) throw new SyncError(507);
      this.news.add("changed");
      if (list.games[id]) continue;
      const head = load(id)?.head;
      if (head && isSent(head)) erase(head);
      remove(`synced:${id}`);
    }
    for (const [size, score] of Object.entries(list.bests)) {
      if (score > readBest(+size) && raiseBest(+size, score)) this.news.add("changed");
    }
    this.#update({ since: list.revision });
    return list.more ? this.#receiveResults() : list;
  }

  /** @returns {Promise<string[]>} the ids of the games that it deleted */
  async #sendResults() {
    const queued = keys("unsent:").map((key) => key.split(":")[1]);
    const earlier = this.link.sent ? [] : Object.keys(storedResults());
    const ids = [...new Set([...queued, ...earlier])].filter((id) => isOwn(id));
    const entries = ids.map((id) => ({
      id,
      ...read(`unsent:${id}`),
      numbers: read(`result:${id}`) ?? [],
    }));
    for (let index = 0; index < entries.length; index += BATCH_RESULTS) {
      const batch = entries.slice(index, index + BATCH_RESULTS);
      const results = Object.fromEntries(batch.map(({ id, ...entry }) => [id, entry]));
      await this.api.call("POST", "", { results });
      for (const { id } of batch) remove(`unsent:${id}`);
    }
    this.#update({ sent: true });
    return entries.filter(({ base }) => base).map(({ id }) => id);
  }

  /** @param {string} id @param {{revision: number, writer: string} | undefined} remote */
  async #syncGame(id, remote) {
    // An older revision than we know of comes from a backup of the site.
    if (remote && remote.revision < (syncedOf(id)?.revision ?? 0)) remove(`synced:${id}`);
    const synced = syncedOf(id);
    const { api, link } = this;
    if (remote && remote.revision !== synced?.revision) {
      if (synced?.stamp === "" && remote.writer === link.writer) {
        // Our own last upload, whose answer was lost.
        remember(id, { ...synced, revision: remote.revision });
      } else {
        const outcome = await pull(api, id, synced);
        this.news.add("changed");
        if (outcome === "diverged") this.news.add("diverged");
        if (outcome !== "ahead") return;
      }
    }
    const game = load(id);
    if (!game || (remote && isSent(game.head))) return;
    const known = remote ? syncedOf(id) : null;
    await push(api, link.writer, game, known).catch((error) => {
      // What we took the account to hold is wrong: the next round compares the games in full.
      if (error.status === 400) remove(`synced:${id}`);
      throw error;
    });
  }

  /**
   * Makes the game last played, on any device, the current one here; never in the middle of play.
   * @param {number} size @param {(Head | null)[]} resting the current games with nothing to send
   */
  #followLatest(size, resting) {
    const [current, latest] = [currentHead(size), inProgress(size)];
    if (!latest || latest.id === current?.id) return;
    if (current && untouched(current)) {
      // Unless the player has started this one since, on purpose.
      if (Math.max(latest.time, syncedOf(latest.id)?.arrived ?? 0) < current.time) return;
    } else if (current) {
      const rested = resting.some((head) => head?.stamps.at(-1) === current.stamps.at(-1));
      if (!(this.arriving && rested && latest.time > current.time)) return;
      if (size === read("size")) this.news.add("switched");
    }
    makeCurrent(latest);
    this.news.add("changed");
  }

  /** @param {Record<string, number>} held by the account */
  async #sendBests(held) {
    // Where other people's games are kept too, the browser's best may be one of theirs.
    const shared = keys("owner:").some((key) => !isOwn(key.split(":")[1]));
    const own = shared ? results(isOwn) : SIZES.map((size) => [size, readBest(size)]);
    const higher = own.filter(([size, score]) => score > (held[size] ?? 0));
    const bests = Object.fromEntries(higher.sort((a, b) => a[1] - b[1]));
    if (higher.length) await this.api.call("POST", "", { bests });
  }
}
