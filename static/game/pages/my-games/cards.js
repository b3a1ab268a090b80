/** @import { Entry } from "../../store/library.js" */
/** @import { PlayerStore } from "../../store/player-store.js" */
import { engine } from "#engine";
import { allows } from "../../model/kinds.js";
import { timeOf } from "../../model/stopwatch.js";
import { clockFace } from "../../model/strict.js";
import { daysLeft, deleteGame, isCounted, setCounted, undelete } from "../../store/deleting.js";
import { positionOf } from "../../store/library.js";
import { causeOf, exportGame } from "../../ui/files.js";
import { dateFormat } from "../../ui/locale.js";
import { dismiss, notify } from "../../ui/notices.js";
import { clone, page, part, setAttrs, setParts, setText } from "../../ui/page.js";
import { stillBoard } from "../../ui/tiles.js";
import { grouped, say } from "../../ui/words.js";

/** @typedef {{store: PlayerStore, onChange: (tap?: MouseEvent) => void}} CardList */

const THIS_YEAR = dateFormat({ day: "numeric", month: "short" });
const OTHER_YEAR = dateFormat({ month: "short", year: "numeric" });

/** @param {number} time */
export const shortDate = (time) =>
  (new Date(time).getFullYear() === new Date().getFullYear() ? THIS_YEAR : OTHER_YEAR).format(time);

/** @param {Entry} game */
function detailOf(game) {
  const { board, played } = positionOf(game);
  const shape = say("card-board", { size: game.size, largest: Math.max(...board) });
  return `${shape} · ${say("moves", { count: played })}`;
}

/** @param {"play" | "review"} route @param {Entry} game */
const addressOf = (route, game) => `${page.routes[route]}#game=${game.id}`;

/** The board leads on to what is most likely wanted. @param {CardList} list @param {Entry} game @param {boolean} best */
export function gameCard(list, game, best) {
  const { board, score } = positionOf(game);
  const element = clone("game-card");
  setParts(element, { score: grouped(score), date: shortDate(game.time), detail: detailOf(game) });
  const href = addressOf(isOver(game) ? "review" : "play", game);
  setAttrs(part(element, "open"), { href }).prepend(stillBoard(board));
  const tags = { best, current: list.store.isCurrent(game), [game.kind]: true };
  const ms = timeOf(list.store.notes, game);
  if (ms) element.querySelector("[data-tag=strict]")?.append(` ${clockFace(ms)}`);
  for (const tag of part(element, "tags").querySelectorAll("span")) {
    if (!tags[`${tag.dataset.tag}`]) tag.remove();
  }
  part(element, "more").onclick = () => element.appendChild(actionsFor(list, game)).showModal();
  return element;
}

/** The dialog behind a game's More button. @param {CardList} list @param {Entry} game */
function actionsFor(list, game) {
  const { store } = list;
  const { id } = game;
  const element = /** @type {HTMLDialogElement} */ (clone("game-dialog"));
  element.onclose = () => element.remove();
  setText(element.querySelector("h2"), say("card-points", { count: positionOf(game).score }));
  setParts(element, {
    detail: `${detailOf(game)} · ${dateFormat({ dateStyle: "medium" }).format(game.time)}`,
  });
  part(element, isOver(game) ? "review" : "resume").classList.add("primary");
  part(element, "resume").onclick = () => location.assign(addressOf("play", game));
  part(element, "review").onclick = () => location.assign(addressOf("review", game));
  part(element, "export").onclick = async () => {
    element.close();
    try {
      const withMoves = await store.game(id);
      if (withMoves) exportGame(withMoves);
    } catch (error) {
      notify("problem", causeOf(error));
    }
  };
  part(element, "delete").onclick = (event) => {
    element.close();
    const current = store.isCurrent(game);
    deleteGame(store, game);
    list.onChange(event);
    offerToUndo(list, game, current);
  };
  return element;
}

/** @param {Entry} game */
const isOver = (game) => engine.isOver(positionOf(game).board);

/** @param {CardList} list @param {Entry} game @param {boolean} wasCurrent */
function offerToUndo(list, game, wasCurrent) {
  const { store } = list;
  const run = async () => {
    await undelete(store, game, wasCurrent);
    list.onChange();
  };
  const text = say(allows(game).counts ? "deleted-counted" : "deleted");
  const notice = notify("offer", text, [{ label: say("deleted-bring-back"), run }]);
  notice.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {CardList} list @param {Entry} game */
export function deletedCard({ store, onChange }, game) {
  const element = clone("deleted-card");
  element.prepend(stillBoard(positionOf(game).board, "mini"));
  const counted = isCounted(store, game);
  setParts(element, {
    points: say("card-points", { count: positionOf(game).score }),
    date: say("card-days-left", { count: daysLeft(game.deleted) }),
    count: say(counted ? "deleted-uncount" : "deleted-count"),
  });
  /** @param {() => unknown} write */
  const changing = (write) => async (/** @type {MouseEvent} */ event) => {
    dismiss("offer");
    await write();
    onChange(event);
  };
  part(element, "bring-back").onclick = changing(() => undelete(store, game, !isOver(game)));
  part(element, "count").onclick = changing(() => setCounted(store, game, !counted));
  part(element, "count").hidden = !allows(game).counts;
  return element;
}
