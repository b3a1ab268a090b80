// Wires the play page: the board, the player's store, and the commands of its buttons.
/** @import { Mounted } from "../../board/mount.js" */
import { engine } from "#engine";
import { pressed } from "../../board/input.js";
import { mountBoard } from "../../board/mount.js";
import { randomTiles } from "../../model/tiles.js";
import { CurrentGame } from "../../store/current-game.js";
import { notify, reportLoadFailure } from "../../ui/notices.js";
import { onFile } from "../../ui/on-file.js";
import { onStoreChange, openStoreForBoard, startSync } from "../../ui/open-store.js";
import { $, afterPaint, page } from "../../ui/page.js";
import { showHud } from "./hud.js";
import { connectCoach } from "./load-coach.js";
import { trackProgress } from "./progress.js";
import { reportSaving } from "./saving.js";
import { sizeOfPage } from "./size-page.js";
import { StrictPlay } from "./strict.js";

/** @typedef {Mounted & {currentGame: CurrentGame}} Play The board and its store, as the page's modules get them. */

const WIDE = "(min-width: 72rem)";

const loadLinks = () => import("./address.js").catch(reportLoadFailure);
const loadSharing = () => import("./share.js").catch(reportLoadFailure);
const loadImporter = () => import("./import.js").catch(reportLoadFailure);

// Django's messages become notices, so that they do not push the board down.
for (const flash of document.querySelectorAll(".flash")) {
  notify(flash.matches("[role=alert]") ? "problem" : "flash", `${flash.textContent}`);
  flash.remove();
}
const [store, links] = await Promise.all([
  openStoreForBoard(),
  location.hash ? loadLinks() : undefined,
]);
const currentGame = new CurrentGame(store, Math.random);
const game = currentGame.resume(sizeOfPage());
const setup = { game, tiles: randomTiles(), saver: currentGame, pageKeys: true };
/** @type {Play} */
const play = { ...mountBoard($("game"), setup), currentGame };
const { session, commands } = play;

const restart = async () =>
  currentGame.beside ? (await loadLinks())?.retry(play) : session.show(currentGame.restart());
Object.assign(commands, {
  new: restart,
  "try-again": restart,
  back: () => session.show(currentGame.resume()),
  summit: () => session.show(currentGame.resume(engine.RULES.SUMMIT_SIZE)),
  challenge: () => location.assign(page.routes.duel),
  import: () => $("import-file").click(),
});
for (const name of /** @type {const} */ (["analyse", "export", "review", "share"])) {
  commands[name] = async () => {
    // The player may start another game while the code loads, so take this one now.
    const shown = session.follow();
    (await loadSharing())?.COMMANDS[name](shown, play);
  };
}
connectCoach(play);
new StrictPlay(play);

showHud(play);
session.listeners.push(
  // A move only has to change the tiles at once. The frame that paints them is soon enough for this.
  ({ type }) => (type === "move" ? requestAnimationFrame(() => showHud(play)) : showHud(play)),
  async () => (currentGame.beside || location.hash) && (await loadLinks())?.trackAddress(play),
);
currentGame.listeners.push((news) =>
  news.type === "best" ? showHud(play) : reportSaving(play, news),
);
// These read the database, so they wait until the first tiles have been painted.
afterPaint(() => {
  trackProgress(play);
  updateToday();
});
links?.openAddress(play);

// On a short screen a long notice reaches the score, which then steps down out of its way.
new ResizeObserver(() => {
  const { top, bottom } = $("notices").getBoundingClientRect();
  const scoreTop = $("game").offsetTop + $("score-row").offsetTop + 4;
  $("game").classList.toggle("under-notice", top < scoreTop && scoreTop < bottom);
}).observe($("notices"));

const options = /** @type {HTMLDialogElement} */ ($("options"));
options.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  // Arrow keys also click a size, on their way past it.
  if (target.closest(event.detail ? "[data-command], [name=size]" : "[data-command]"))
    options.close();
  commands[`${pressed(event, play.surface)}`]?.();
});

/** The style sheet gives Today a place only on a wide screen. */
async function updateToday() {
  if (!matchMedia(WIDE).matches) return;
  await store.load();
  (await import("../../ui/today.js").catch(reportLoadFailure))?.showToday(store);
}
matchMedia(WIDE).onchange = updateToday;

onFile(async (file) => (await loadImporter())?.take(play, file));
addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.name === "size") session.show(currentGame.resume(Number(input.value)));
});
// The event has the new address even if `trackAddress` has since written the old game's over it.
addEventListener("hashchange", async ({ newURL }) =>
  (await loadLinks())?.openAddress(play, new URL(newURL).hash),
);

/** Takes up what another tab or device has changed. @param {number} [size] to move to */
function catchUp(size) {
  if (size && !currentGame.beside && !sizeOfPage()) session.show(currentGame.resume(size));
  currentGame.followBest(session.follow().head.size);
  if (!currentGame.isSaved) currentGame.retry();
}
onStoreChange(store, catchUp);
startSync(store, { onChange: catchUp, shown: () => session.game }).then((account) => {
  // The sync status is about the game on the board, so any change of that needs a new one.
  session.listeners.push(({ type }) => type !== "blocked" && account?.scheduler.soon());
});
