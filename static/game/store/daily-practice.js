/** @import { DailyGame } from "../model/seeded.js" */
/** @import { Game } from "../model/game.js" */
/** @import { PlayerStore } from "./player-store.js" */
import { directionsOf } from "../model/seeded.js";

const KEY = "daily-practice";

/** Only the last practice is kept, and only in this browser. @param {PlayerStore} store @param {DailyGame} seeded */
export const practiceSaver = (store, seeded) => ({
  resume: () => seeded.game("exercise", store.read(KEY)?.[seeded.day]),
  /** @param {Game} game */
  latest: (game) => game,
  /** @param {Game} game */
  save(game) {
    store.write(KEY, { [seeded.day]: seeded.isFinished(game) ? "" : directionsOf(game) });
  },
});
