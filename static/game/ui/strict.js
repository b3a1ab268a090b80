// Keeps the coach out of a strict game until it is over. It needs the words "strict".
/** @import { Game } from "../model/game.js" */
/** @import { Shelf } from "../store/shelf.js" */
import { isSealed, unseal } from "../model/strict.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

/** @param {() => unknown} run what giving up strictness does */
export const explainSeal = (run) =>
  notify("problem", say("strict-sealed"), [{ label: say("strict-give-up"), run }]);

/**
 * Whether `game`, from the shelf, a file or a link, is one of the player's unfinished strict games.
 * If so they have been told.
 * @param {Shelf} shelf @param {Game} game @param {() => unknown} retry once it is no longer strict
 */
export function withhold(shelf, game, retry) {
  const current = shelf.current(game.head.size);
  const isOnBoard = `${current?.position.board}` === `${game.position.board}`;
  const own = isOnBoard ? current : shelf.game(game.head.id);
  if (!own || !isSealed(own)) return false;
  explainSeal(() => {
    shelf.save(unseal(shelf.game(own.head.id) ?? own));
    retry();
  });
  return true;
}
