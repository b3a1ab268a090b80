// Takes in the account's version of a game.
/** @import { Api } from "./api.js" */
import { fromFacts } from "../formats/facts.js";
import { Game, stampOf, WRITERS } from "../model/game.js";
import { branchId, contains, firstOf, grafted, playAll } from "../model/lines.js";
import { admit } from "../store/admit.js";
import { isCurrent } from "../store/library.js";
import { difference } from "../store/mirror.js";
import { STATUS, SyncError } from "./api.js";

/** @param {Api} api @param {string} id @param {number} since @param {number} offset */
async function download(api, id, since, offset) {
  const remote = await api.call("GET", `games/${id}/?since=${since}&offset=${offset}`);
  const end = () => remote.offset + remote.moves.length / 2;
  while (end() < remote.length) {
    const more = await api.call("GET", `games/${id}/?since=${remote.revision}&offset=${end()}`);
    if (more.revision !== remote.revision) throw new SyncError(STATUS.changed);
    remote.moves += more.moves;
  }
  return remote;
}

/**
 * The account's version, built on the part of the stored one that they share.
 * @param {string} id @param {any} remote @param {Game | null} [stored]
 */
async function rebuild(id, remote, stored) {
  const { offset, start, start_score: score, moves } = remote;
  stored?.seek(offset);
  const joins = stored?.head.played === offset && `${stored?.position.board}` === `${start}`;
  const game = stored && joins && moves ? stored : Game.start(start, { id, score, played: offset });
  await playAll(game, moves);
  game.seek(remote.played);
  const stamps = [...(stored?.head.stamps.slice(-WRITERS) ?? []), remote.stamp];
  Object.assign(game.head, fromFacts(remote), { stamps, reopened: undefined });
  game.base = stored?.base;
  return game;
}

/** The whole of a game that the account holds, without storing it. @param {Api} api */
export const fetchGame = async (api, /** @type {string} */ id) =>
  rebuild(id, await download(api, id, 0, 0));

/**
 * @param {Api} api @param {string} id
 * @param {boolean} whole whether to fetch history too that has made room here
 * @returns {Promise<"taken" | "diverged" | "ahead">} "ahead": the local game is still to be sent
 */
export async function pull(api, id, whole = false) {
  const { shelf, mirror } = api;
  const local = shelf.game(id);
  const synced = local && mirror.synced(id);
  const unsent = local && !mirror.isSent(local.head);
  // A line that splits off needs the history that it has left to the account.
  const needsAll = whole || (unsent && isPartial(api, id));
  const agreed = local && synced && !needsAll ? difference(local, synced).offset : 0;
  const remote = await download(api, id, synced?.revision ?? 0, agreed);
  const theirs = await rebuild(id, remote, shelf.game(id));
  // The player has moved in the meantime: the next round starts from there.
  if (shelf.game(id)?.base !== local?.base) throw new SyncError(STATUS.changed);

  const standing = unsent && compare(local, theirs, remote.changed);
  if (standing === "ahead") {
    api.store(() => mirror.agree(theirs, remote.revision, ""));
    return standing;
  }
  if (local && standing === "diverged") {
    const current = isCurrent(shelf, local.head);
    const ours = admit(shelf, grafted(local, theirs).fork(branchId(local, theirs)), id);
    api.store(() => shelf.save(ours) && (!current || shelf.makeCurrent(ours.head)), [ours]);
  }
  const save = () =>
    shelf.save(theirs) &&
    (!isCurrent(shelf, theirs.head) || shelf.makeCurrent(theirs.head)) &&
    mirror.agree(theirs, remote.revision, stampOf(theirs.head));
  api.store(save, [theirs]);
  return standing || "taken";
}

/**
 * @param {Game} local with changes that the account has not had @param {Game} theirs
 * @param {boolean} changed whether another device has changed its moves
 * @returns {"ahead" | "diverged" | undefined} nothing if theirs has all that is here
 */
function compare(local, theirs, changed) {
  const [hasOurs, hasTheirs] = [contains(theirs, local), contains(local, theirs)];
  if (hasOurs && hasTheirs) return local.head.time > theirs.head.time ? "ahead" : undefined;
  if (hasTheirs || !changed) return "ahead";
  return hasOurs ? undefined : "diverged";
}

/** Whether the account has moves of a game that are not here. @param {Api} api @param {string} id */
export function isPartial({ shelf, mirror }, id) {
  const [game, listed] = [shelf.game(id), mirror.summary(id)];
  return !!listed && (!game || firstOf(game) > listed.first);
}
