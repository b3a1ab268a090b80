// The play page without its DOM: a shelf, a seat at it, and a session.
import { fromRecord } from "../../static/game/formats/records.js";
import { Session } from "../../static/game/model/session.js";
import { randomTiles } from "../../static/game/model/tiles.js";
import { reopen } from "../../static/game/store/admit.js";
import { shelfOf } from "../../static/game/store/people.js";
import { prepare } from "../../static/game/store/prepare.js";
import { Seat } from "../../static/game/store/seat.js";

export class Tab extends Session {
  /** `person` is what the server tells a page: `account`, and `signedUp`. */
  constructor(person = { account: "" }, random = Math.random) {
    const shelf = shelfOf(person.account);
    const damaged = prepare(shelf, person);
    const seat = new Seat(shelf, random);
    super({ game: seat.resume(), tiles: randomTiles(random), store: seat });
    Object.assign(this, { shelf, seat, damaged, random, news: [] });
    seat.listeners.push(({ type }) => this.news.push(type));
    this.show(this.game);
  }

  get best() {
    return this.seat.best(this.game.head);
  }

  resume(size) {
    this.show(this.seat.resume(size));
  }

  restart() {
    this.show(this.seat.restart());
  }

  async take(file) {
    const game = await fromRecord(file);
    this.show(this.seat.replace(reopen(this.shelf, game)));
    await this.seat.rescuing;
  }

  /** Random moves, fewer if the game ends. */
  async play(count) {
    for (let made = 0, tries = 0; made < count && tries < 40; tries++) {
      const { played } = this.follow().head;
      this.move("URDL"[Math.floor(this.random() * 4)]);
      if (this.game.head.played > played) [made, tries] = [made + 1, 0];
      if (this.game.head.message) this.keepGoing();
      await this.seat.rescuing;
    }
  }
}
