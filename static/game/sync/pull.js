// Takes in what another device has done to a game.
/** @import { Api } from "./api.js" */
/** @import { Synced } from "./push.js" */
import { Game, newHead } from "../game.js";
import { erase, isCurrent } from "../library.js";
import { contains, rewrite } from "../records.js";
import { load, makeCurrent, save, stamp } from "../saves.js";
import { SyncError } from "./api.js";
import { difference, lineOf, remember } from "./push.js";

/** Games that storage had no room for, which this page does not download again. */
const tooLarge = new Set();

/** @param {Api} api @param {string} id @param {number} since @param {number} offset */
async function download(api, id, since, offset) {
  const remote = await api.call("GET", `games/${id}/?since=${since}&offset=${offset}`);
  const end = () => remote.offset + remote.moves.length / 2;
  while (end() < remote.length) {
    const more = await api.call("GET", `games/${id}/?since=${remote.revision}&offset=${end()}`);
    if (more.revision !== remote.revision) throw new SyncError(409);
    remote.moves += more.moves;
  }
  return remote;
}

/**
 * The account's version of a game, built on the part of the stored one that they share.
 * @param {string} id @param {any} remote
 */
async function rebuild(id, remote) {
  const { offset, start, start_score, moves } = remote;
  let game = load(id);
  game?.seek(offset);
  if (game?.head.played !== offset || `${game?.position.board}` !== `${start}`) {
    const stamps = game?.head.stamps ?? [];
    game = new Game({
      ...newHead({ board: start, score: start_score, played: offset }),
      id,
      stamps,
    });
  }
  await rewrite(/** @type {Game} */ (game), offset, moves, remote);
  return /** @type {Game} */ (game);
}

/**
 * @param {Api} api @param {string} id @param {Synced | null} synced
 * @returns {Promise<"taken" | "diverged" | "ahead">} "ahead": the local game is still to be sent
 */
export async function pull(api, id, synced) {
  if (tooLarge.has(id)) throw new SyncError(507);
  const local = load(id);
  const agreed = local && synced ? difference(local, synced).offset : 0;
  const remote = await download(api, id, (local && synced?.revision) || 0, agreed);
  const theirs = await rebuild(id, remote);
  // The player has moved in the meantime: the next round starts from there.
  if (load(id)?.base !== local?.base) throw new SyncError(409);

  const state = { ...lineOf(theirs.pieces()), revision: remote.revision };
  const playedHere = local && agreed < local.head.length && !contains(theirs, local);
  if (playedHere && (!remote.changed || contains(local, theirs))) {
    remember(id, { ...state, stamp: "" });
    return "ahead";
  }
  if (playedHere) {
    const current = isCurrent(local.head);
    local.fork();
    if (!save(local) || (current && !makeCurrent(local.head))) throw new SyncError(507);
  }
  stamp(theirs);
  if (!save(theirs)) {
    if (!local) erase(theirs.head);
    tooLarge.add(id);
    throw new SyncError(507);
  }
  if (isCurrent(theirs.head)) makeCurrent(theirs.head);
  remember(id, { ...state, stamp: theirs.base, arrived: Date.now() });
  return playedHere ? "diverged" : "taken";
}
