// The board of the daily and of a duel, where the address chooses a try at a seeded game.
/** @import { Game } from "../model/game.js" */
/** @import { SeededGame } from "../model/seeded.js" */
/** @import { Saver } from "../model/session.js" */
/** @import { PlayerStore } from "../store/player-store.js" */

import { mountBoard } from "../board/mount.js";
import { directionsOf } from "../model/seeded.js";
import { offerToKeep } from "../ui/keeping.js";
import { replayLink } from "../ui/links.js";
import { dismiss } from "../ui/notices.js";
import { onStoreChange, startSync } from "../ui/open-store.js";
import { $ } from "../ui/page.js";

/** @template {{seeded: SeededGame, game: Game, saver?: Saver}} Opened */
export class SeededBoard {
  /**
   * @param {PlayerStore} store
   * @param {object} page
   * @param {() => Opened} page.openAddress
   * @param {() => void} page.onMove Called once the move is saved, so that it can read the store.
   * @param {() => void} page.onFinish Called after the last move's `onMove`.
   * @param {() => void} page.onChange Called when another tab or device has changed the store.
   */
  constructor(store, page) {
    this.page = page;
    this.opened = page.openAddress();
    const { seeded, game, saver } = this.opened;
    this.mounted = mountBoard($("game"), { game, saver, tiles: seeded.tiles, pageKeys: true });

    const { session, commands } = this.mounted;
    for (const direction of "URDL") commands[direction] = () => this.#move(direction);
    commands.review = async () => location.assign(await replayLink(session.game));
    offerToKeep(store, session, () => this.isFinished);
    addEventListener("hashchange", () => this.navigate());
    onStoreChange(store, page.onChange);
    this.syncStarted = startSync(store, { onChange: page.onChange });
  }

  get isFinished() {
    return this.opened.seeded.isFinished(this.mounted.session.game);
  }

  /** Shows the try that the address names now. */
  reopen() {
    const { session } = this.mounted;
    this.opened = this.page.openAddress();
    session.tiles = this.opened.seeded.tiles;
    session.saver = this.opened.saver;
    session.show(this.opened.game);
  }

  /** Like `reopen`, for a player who has asked for another try: the page starts afresh. */
  navigate() {
    dismiss("problem", "offer");
    this.reopen();
    scrollTo(0, 0);
    this.mounted.surface.focus({ preventScroll: true });
  }

  /** Shows the try as it is stored. @returns {boolean} whether that lacks moves that were shown */
  followStore() {
    const { session } = this.mounted;
    const shown = directionsOf(session.game);
    return !directionsOf(session.follow()).startsWith(shown);
  }

  /** @param {string} direction */
  #move(direction) {
    const { session } = this.mounted;
    session.follow();
    if (this.isFinished) return;
    session.move(direction);
    this.page.onMove();
    if (!this.isFinished) return;
    this.page.onFinish();
    this.syncStarted.then((account) => account?.scheduler.soon(0));
  }
}
