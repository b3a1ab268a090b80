// A player's duels, as progress notes. docs/challenges.md lists their keys.
/** @import { Duel, Mode, Side } from "./duel.js" */
/** @import { SeededGame } from "./seeded.js" */
/** @import { Notes } from "./notes.js" */
/** @import { Try } from "./tries.js" */

import { today } from "./days.js";
import { cleanName, dayOf, randomNumber } from "./duel.js";
import { pack, unpack } from "./packing.js";
import { trySaver } from "./tries.js";

/**
 * @typedef {object} Friend
 * @property {string} name
 * @property {Record<"won" | "drawn" | "lost", number>} tally as the player sees it
 * @property {Duel} duel The latest duel, or else one in which it is the player's turn.
 * @property {Side} side The friend's try in that duel.
 * @property {boolean} isWaiting Whether the player has yet to finish that duel.
 */

/** @param {Duel} duel */
const nameOf = ({ mode, seed }) => `${mode}:${seed}`;

/** The duel and the player that the end of a note's key names. @param {string} key */
function parse(key) {
  const [mode, seed, player] = key.split(":");
  return { duel: { mode: /** @type {Mode} */ (mode), seed: +seed }, player: +player };
}

export class Duels {
  /** @param {Notes} notes */
  constructor(notes) {
    this.notes = notes;
  }

  /** @returns {string} */
  get name() {
    return this.notes.read("duel-name") ?? "";
  }

  set name(text) {
    if (cleanName(text) !== this.name) this.notes.write("duel-name", cleanName(text));
  }

  /** Devices that sent a link before they synced have each made a number. All are the player's. */
  get players() {
    return [...this.notes.list("duel-player:").keys()].map(Number);
  }

  /** The player's side of a link. @param {string} moves @returns {Side} */
  sideOf(moves) {
    if (!this.players.length) this.notes.write(`duel-player:${randomNumber()}`, true);
    return { player: Math.min(...this.players), name: this.name, moves };
  }

  /**
   * A second try at a daily would spoil or copy the one that counts, so in a daily's duel the player
   * makes that very try. Only on a past day that they missed is the try the duel's own.
   * @param {Duel} duel
   */
  isDailyTry(duel) {
    if (duel.mode !== "daily" || this.notes.read(`duel:${nameOf(duel)}`)) return false;
    return dayOf(duel) >= today() || !!this.notes.read(`daily:${dayOf(duel)}`);
  }

  /** @param {Duel} duel @returns {Try | undefined} */
  tryAt(duel) {
    return this.notes.read(this.#keyOf(duel));
  }

  /** @param {Duel} duel @param {SeededGame} seeded */
  saver(duel, seeded) {
    const kind = this.isDailyTry(duel) ? "daily" : "duel";
    return trySaver(this.notes, this.#keyOf(duel), seeded, kind);
  }

  /**
   * Keeps a friend's try. There is one note for each duel and friend, so a link counts once.
   * @param {Duel} duel @param {Side} side @param {number} score
   */
  keepRival(duel, { player, name, moves }, score) {
    const key = `duel-rival:${nameOf(duel)}:${player}`;
    const old = this.notes.read(key);
    const note = { name, moves: pack(moves), score, time: old?.time ?? Date.now() };
    if (old?.moves !== note.moves || (name && name !== old.name)) this.notes.write(key, note);
  }

  /** @returns {Friend[]} the one last heard from first */
  friends() {
    /** @type {Map<number, Friend>} */
    const friends = new Map();
    for (const { duel, player, note } of this.#newestFirst("duel-rival:")) {
      const own = this.tryAt(duel);
      const isWaiting = !own?.finished;
      let friend = friends.get(player);
      if (!friend || (isWaiting && !friend.isWaiting)) {
        const side = { player, name: note.name, moves: unpack(note.moves) };
        const tally = friend?.tally ?? { won: 0, drawn: 0, lost: 0 };
        friend = { name: friend?.name ?? "", tally, duel, side, isWaiting };
        friends.set(player, friend);
      }
      friend.name ||= note.name;
      if (!own?.finished) continue;
      friend.tally[own.score > note.score ? "won" : own.score < note.score ? "lost" : "drawn"]++;
    }
    return [...friends.values()];
  }

  /** The player's own duels that no friend has answered, newest first. */
  unanswered() {
    const answered = new Set(this.#newestFirst("duel-rival:").map(({ duel }) => nameOf(duel)));
    return this.#newestFirst("duel:").filter(({ duel }) => !answered.has(nameOf(duel)));
  }

  /** @param {Duel} duel */
  #keyOf(duel) {
    return this.isDailyTry(duel) ? `daily:${dayOf(duel)}` : `duel:${nameOf(duel)}`;
  }

  /** @param {string} prefix */
  #newestFirst(prefix) {
    // A device that had not yet synced may have taken the player's own link for a friend's.
    const { players } = this;
    return [...this.notes.list(prefix)]
      .map(([key, note]) => ({ ...parse(key), note }))
      .filter(({ player, note }) => note && !players.includes(player))
      .sort((a, b) => b.note.time - a.note.time);
  }
}
