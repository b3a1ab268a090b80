// The climb: the tiles that the player has made, with the day of each, and those that come next.
/** @import { Notes } from "../../model/notes.js" */
/** @import { Result } from "../../model/results.js" */
import { engine } from "#engine";
import { FIRST_DATED_TILE, firsts } from "../../model/firsts.js";
import { $, clone, setText } from "../../ui/page.js";
import { stillTile } from "../../ui/tiles.js";
import { say } from "../../ui/words.js";
import { shortDate } from "./cards.js";

/** The climb shows at least this many tiles, and always the next tile to make. */
const FEWEST_TILES = 6;

/** @param {Notes} notes @param {Result[]} results */
export function showClimb(notes, results) {
  const made = firsts(notes, results);
  const largest = Math.max(0, ...made.map(({ tile }) => tile));
  setText($("title"), largest ? say("best-tile", { tile: largest }) : say("me"));
  $("climb").hidden = !largest;
  $("ladder").replaceChildren();
  for (let tile = FIRST_DATED_TILE; tile <= engine.RULES.SUMMIT; tile *= 2) {
    if (tile > 2 * largest && $("ladder").children.length >= FEWEST_TILES) break;
    const first = made.find((each) => each.tile === tile);
    const rung = $("ladder").appendChild(clone("rung"));
    rung.classList.toggle("ahead", !first);
    rung.classList.toggle("next", tile === 2 * largest);
    rung.children[0].classList.toggle("unseen", !first);
    rung.children[0].textContent = first ? shortDate(first.time) : say("not-yet");
    rung.prepend(stillTile(tile));
  }
}
