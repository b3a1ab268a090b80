// Sends the moves of a game that the account lacks.
/** @import { Game } from "../model/game.js" */
/** @import { Summary, Synced } from "../store/mirror.js" */
/** @import { Api } from "./api.js" */
import { factsOf } from "../formats/facts.js";
import { stampOf } from "../model/game.js";
import { randomId } from "../model/ids.js";
import { movesOf } from "../model/lines.js";
import { isCurrent } from "../store/library.js";
import { difference, lineOf, NONE_AGREED } from "../store/mirror.js";
import { STATUS, SyncError } from "./api.js";

const BATCH_MOVES = 4096;

/** The first request leaves before this returns. @param {Api} api @param {Game} game */
export async function push(api, game) {
  const { shelf, mirror } = api;
  const { head, position } = game;
  const { id, size } = head;
  const listed = mirror.summary(id);
  const synced = listed ? mirror.synced(id) : null;
  const { pieces, offset: from, joined } = difference(game, synced);
  const [{ board, score, played: first }] = pieces;
  const [line, moves] = [lineOf(pieces, synced?.hashes), movesOf(pieces)];
  const [stamp, writer] = [`${stampOf(head)}`, mirror.link.device];
  const [current, bests] = [isCurrent(shelf, head), { [size]: shelf.best(size) }];
  let revision = synced?.revision ?? 0;
  let offset = from;
  do {
    const end = Math.min(offset + BATCH_MOVES, line.length);
    const begins = !joined && offset === from;
    // Noted first, in case the account takes this batch and its answer is lost.
    /** @type {Synced} */
    const pending = { ...line, revision, stamp: "", length: offset, ...(begins && NONE_AGREED) };
    api.store(() => mirror.remember(id, pending));
    ({ revision } = await api.call("PUT", `games/${id}/`, {
      ...factsOf(head),
      ...(begins && { size, start: board, start_score: score }),
      ...{ base: revision, writer, current, bests, offset },
      stamp: end === line.length ? stamp : randomId(),
      moves: moves.slice(2 * (offset - first), 2 * (end - first)),
      played: Math.min(head.played, end),
    }));
    // A page that was about to close has sent a later version meanwhile.
    if (JSON.stringify(mirror.synced(id)) !== JSON.stringify(pending)) {
      throw new SyncError(STATUS.changed);
    }
    offset = end;
  } while (offset < line.length);

  /** @type {Summary} */
  const summary = {
    ...head,
    ...{ revision, stamp, writer, current, board: position.board, shownScore: position.score },
    first: Math.min(listed?.first ?? first, first),
  };
  api.store(
    () =>
      mirror.list([[id, summary]]) &&
      mirror.remember(id, { ...line, revision, stamp }) &&
      mirror.update({ bests: { ...mirror.link.bests, ...bests } }),
  );
}
