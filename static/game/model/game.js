/** @import { Board, Position } from "engine" */
/** @import { Kind } from "./kinds.js" */
import { engine } from "#engine";
import { checksum, randomId } from "./ids.js";
import { sizeOf } from "./shape.js";

/**
 * @typedef {Position & {hash: number, moves: string}} MoveChunk Up to `CHUNK_MOVES` moves,
 *   with the position before them. `hash` covers all earlier moves, so it links a chunk to its game.
 * @typedef {ReturnType<typeof engine.advance>} Step A move and the position after it.
 * @typedef {{chunk(id: string, index: number): MoveChunk | undefined}} ChunkSource
 */

/**
 * Everything about a game except the chunks that are not being played.
 * @typedef {object} Head
 * @property {string} id
 * @property {string} [origin] The game that this branch split from. Statistics count them as one.
 * @property {Kind} kind
 * @property {number} size
 * @property {MoveChunk} chunk The chunk that holds the position on the board.
 * @property {number} played How many moves lead to the position on the board.
 * @property {number} length The same, plus the moves that can be redone.
 * @property {number} score The score after `length` moves.
 * @property {number} largest The largest tile after `length` moves.
 * @property {number} withoutUndo The score before the first undo.
 * @property {number} undos
 * @property {number} hints
 * @property {string} message "win" or "summit", while that message waits for its answer.
 * @property {number} time When it was last played.
 * @property {string[]} versionIds One id for each recent tab or device that changed the game,
 *   oldest first. The last one identifies this version.
 * @property {number} [opened] When it was last put on the board in this browser.
 * @property {string} [previous] The game that "Bring it back" offers after this one.
 * @property {boolean} [reopened] An imported file moved the game back to an earlier position.
 *   The player did not undo the moves ahead, so playing on keeps them as a branch.
 */

export const CHUNK_MOVES = 512;
/** How many earlier version ids a head remembers. */
export const KEPT_VERSIONS = 8;

/** Whether it is a fresh deal that nobody has played or set up. @param {Head} head */
export const isUntouched = (head) => !head.length && head.kind !== "practice";

/** @param {{id: string, origin?: string}} head */
export const originOf = ({ id, origin }) => origin ?? id;

/** @param {Pick<Head, "versionIds">} head */
export const versionIdOf = (head) => head.versionIds.at(-1);

/** Whether `later` is the version `earlier`, or was made from it. @param {Pick<Head, "versionIds">} later */
export const descendsFrom = (later, /** @type {Pick<Head, "versionIds">} */ earlier) =>
  later.versionIds.includes(`${versionIdOf(earlier)}`);

/** A game and its history. A move touches only one chunk, so it costs the same in a long game. */
export class Game {
  /** @type {Map<number, MoveChunk>} The other chunks that are in memory, by index. */
  held = new Map();
  /** @type {Set<number>} The indexes of those that have changed since they were saved. */
  unsaved = new Set();
  /** Whether this object has changed the game. */
  changed = false;
  /** @type {Position[]} The open chunk's positions, as far as they have been needed. */
  #positions;

  /** @param {Head} head @param {ChunkSource} [source] */
  constructor(head, source) {
    this.head = head;
    this.source = source;
    this.#positions = [head.chunk];
    /** The id of the stored version that this object was read from or last saved as. */
    this.base = versionIdOf(head);
  }

  /** @param {Board} board @param {Partial<Head>} [fields] `score` and `played` are as of `board` */
  static start(board, { score = 0, played = 0, ...fields } = {}) {
    return new Game({
      id: randomId(),
      kind: "classic",
      size: sizeOf(board),
      chunk: { board, score, played, hash: checksum(`${board} ${score}`), moves: "" },
      played,
      length: played,
      score,
      largest: Math.max(...board),
      withoutUndo: score,
      undos: 0,
      hints: 0,
      message: "",
      time: Date.now(),
      versionIds: [randomId()],
      ...fields,
    });
  }

  /**
   * A game with its whole history in memory. Nothing is replayed, so the chunks must be trusted.
   * @param {Omit<Head, "chunk">} head @param {MoveChunk[]} chunks in order; at least one
   */
  static fromChunks(head, chunks) {
    const chunk = chunks.filter(({ played }) => played <= head.played).at(-1) ?? chunks[0];
    const game = new Game({ ...head, chunk });
    game.held = new Map(chunks.map((each) => [each.played / CHUNK_MOVES, each]));
    game.unsaved = new Set(game.held.keys());
    return game;
  }

  get position() {
    return this.#positionAt(this.head.played);
  }

  get canUndo() {
    const { chunk, played } = this.head;
    return played > chunk.played || !!this.before(chunk);
  }

  get canRedo() {
    const { chunk, played, length } = this.head;
    return played < length && (played < chunk.played + CHUNK_MOVES || !!this.after(chunk));
  }

  /** Gives the game a new version id, so that other tabs and devices can tell whether they have seen it. */
  touch(time = Date.now()) {
    const { head } = this;
    head.time = time;
    head.versionIds = [
      ...head.versionIds.slice(-KEPT_VERSIONS, this.changed ? -1 : undefined),
      randomId(),
    ];
    this.changed = true;
  }

  /** Plays a new move, and drops the moves that could be redone. @param {string} code @returns {Step} */
  play(code) {
    const { head, position } = this;
    const step = engine.advance(position, code);
    if (head.played === head.chunk.played + CHUNK_MOVES) {
      const { board, score, played } = position;
      const hash = checksum(head.chunk.moves, head.chunk.hash);
      this.#open({ board, score, played, hash, moves: "" });
    }
    const kept = head.played - head.chunk.played;
    head.chunk.moves = head.chunk.moves.slice(0, 2 * kept) + code;
    this.#positions.splice(kept + 1, Infinity, step);
    head.length = head.played = step.played;
    head.score = step.score;
    head.largest = Math.max(...step.board);
    if (!head.undos) head.withoutUndo = step.score;
    return step;
  }

  /** Goes to the position after `played` moves, or as near as history reaches. */
  seek(/** @type {number} */ played) {
    const target = Math.min(played, this.head.length);
    /** @type {MoveChunk | undefined} */
    let next = this.head.chunk;
    let chunk = next;
    while (next) {
      chunk = next;
      if (target < chunk.played) next = this.before(chunk);
      else next = target > chunk.played + CHUNK_MOVES ? this.after(chunk) : undefined;
    }
    if (chunk !== this.head.chunk) this.#open(chunk);
    const end = chunk.played + chunk.moves.length / 2;
    this.head.played = Math.min(Math.max(target, chunk.played), end);
  }

  /** Returns the move taken back. */
  undo() {
    this.seek(this.head.played - 1);
    return /** @type {Step} */ (this.#positionAt(this.head.played + 1));
  }

  redo() {
    this.seek(this.head.played + 1);
    return /** @type {Step} */ (this.position);
  }

  /** @param {MoveChunk} chunk */
  before(chunk) {
    const other = this.#chunk(chunk.played / CHUNK_MOVES - 1);
    return other && checksum(other.moves, other.hash) === chunk.hash ? other : undefined;
  }

  /** @param {MoveChunk} chunk */
  after(chunk) {
    const other = this.#chunk(chunk.played / CHUNK_MOVES + 1);
    const follows = other?.hash === checksum(chunk.moves, chunk.hash);
    return follows && other.played < this.head.length ? other : undefined;
  }

  /** Every chunk that can still be reached, in order. */
  chunks() {
    const open = this.head.chunk;
    const chunks = [open];
    for (let chunk = this.before(open); chunk; chunk = this.before(chunk)) chunks.unshift(chunk);
    for (let chunk = this.after(open); chunk; chunk = this.after(chunk)) chunks.push(chunk);
    return chunks;
  }

  /** A copy with its whole history in memory, so that it does not depend on storage. */
  copy() {
    const chunks = this.chunks().map((chunk) => ({ ...chunk }));
    const copy = Game.fromChunks(structuredClone(this.head), chunks);
    copy.base = this.base;
    return copy;
  }

  /** Becomes another branch of the same game, leaving the stored one as it is. */
  fork(id = randomId()) {
    const { held, unsaved } = this.copy();
    Object.assign(this, { held, unsaved });
    Object.assign(this.head, { id, origin: originOf(this.head) });
    return this;
  }

  /** @param {number} played a move of the open chunk */
  #positionAt(played) {
    const { chunk } = this.head;
    const positions = this.#positions;
    for (let at = positions.length - 1; at < played - chunk.played; at++) {
      positions.push(engine.advance(positions[at], chunk.moves.slice(2 * at, 2 * at + 2)));
    }
    return positions[played - chunk.played];
  }

  /** @param {number} index @returns {MoveChunk | undefined} */
  #chunk(index) {
    const { id, chunk } = this.head;
    if (index === chunk.played / CHUNK_MOVES) return chunk;
    return this.held.get(index) ?? this.source?.chunk(id, index);
  }

  /** @param {MoveChunk} chunk */
  #open(chunk) {
    const index = this.head.chunk.played / CHUNK_MOVES;
    this.held.set(index, this.head.chunk);
    this.unsaved.add(index);
    this.head.chunk = chunk;
    this.#positions = [chunk];
  }
}
