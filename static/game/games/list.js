/** @import { Head } from "../game.js" */
import { BoardView } from "../board.js";
import { exportGame } from "../files.js";
import { Game } from "../game.js";
import { bestGames, discard, heads, isCurrent, isFinished, RECENT_GAMES } from "../library.js";
import { $, clone, fill, grouped, notify, say } from "../page.js";
import { makeCurrent, save } from "../saves.js";
import { remove } from "../storage.js";

export const DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** @param {() => void} onChange */
export function showList(onChange) {
  const all = heads();
  const best = bestGames(all);
  fill($("limits"), { recent: RECENT_GAMES });
  $("no-games").hidden = all.length > 0;
  $("games").replaceChildren(...all.map((head) => item(head, best.includes(head), onChange)));
}

/** @param {Head} head @param {boolean} best @param {() => void} onChange */
function item(head, best, onChange) {
  const game = new Game(head);
  const { board, score, played } = game.position;
  const { id, size, practice, assisted } = head;
  const element = clone("game");
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (element.querySelector(`.${name}`));
  const [top, date] = [Math.max(...board), DATE.format(head.time)];
  fill(element, { size, top, date, score: grouped(score), played: grouped(played) });
  new BoardView(part("board")).draw(board);
  const tags = { current: isCurrent(head), best, over: isFinished(head), practice, assisted };
  for (const [name, applies] of Object.entries(tags)) if (!applies) part(name).remove();

  part("resume").onclick = () => location.assign(`/#game=${id}`);
  part("review").onclick = () => location.assign(`/review/#game=${id}`);
  part("export").onclick = () => exportGame(game);
  part("delete").onclick = () => {
    game.detach();
    discard(head);
    onChange();
    const run = () => {
      for (const kind of ["synced", "unsent"]) remove(`${kind}:${id}`);
      if (save(game) && tags.current) makeCurrent(head);
      onChange();
    };
    const notice = notify("offer", say("deleted"), { label: say("bring-back"), run });
    notice.querySelector("button")?.focus();
  };
  return element;
}
