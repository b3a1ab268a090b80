// Wires the play page. What a first move does not need is loaded when it is first used.
/** @import { Mounted } from "../../board/mount.js" */
/** @import { Game } from "../../model/game.js" */
import { engine } from "#engine";
import { pressed } from "../../board/input.js";
import { mountBoard } from "../../board/mount.js";
import { showNumber } from "../../board/panel.js";
import { allows } from "../../model/kinds.js";
import { randomTiles } from "../../model/tiles.js";
import { Seat } from "../../store/seat.js";
import { later } from "../../ui/later.js";
import { notify } from "../../ui/notices.js";
import { $ } from "../../ui/page.js";
import { attend, openShelf } from "../../ui/shelf.js";
import { sizeOfPage } from "./sized.js";

/** @typedef {Mounted & {seat: Seat}} Play What the page hands to each part that it loads. */

/** For this many, a newcomer is told how to play. */
const FIRST_MOVES = 5;

const address = () => later(import("./address.js"), "files");
const sharing = () => later(import("./share.js"), "share");

for (const flash of document.querySelectorAll(".flash")) {
  notify(flash.matches("[role=alert]") ? "problem" : "flash", `${flash.textContent}`);
  flash.remove();
}
const [shelf, opener] = await Promise.all([openShelf(), location.hash ? address() : undefined]);
const seat = new Seat(shelf, Math.random);
const game = seat.resume(sizeOfPage());
const setup = { game, tiles: randomTiles(), store: seat, pageKeys: true };
/** @type {Play} */
const play = { ...mountBoard($("game"), setup), seat };
const { session, commands } = play;

const restart = async () =>
  seat.beside ? (await address())?.retry(play) : session.show(seat.restart());
Object.assign(commands, {
  new: restart,
  "try-again": restart,
  back: () => session.show(seat.resume()),
  import: () => $("import-file").click(),
  hint: async () => (await coachInTime(import("./hint.js")))?.hint(play),
  autoplay: async () => (await coachInTime(import("./autoplay.js")))?.autoplay(play),
  export: onShown(async (game) => (await later(import("../../ui/files.js")))?.exportGame(game)),
  review: onShown(async (game) => (await sharing())?.review(play, game)),
  share: onShown(async (game) => (await sharing())?.share(game)),
});
showNumbers();
session.listeners.push(
  showNumbers,
  async () => (seat.beside || location.hash) && (await address())?.trackAddress(play),
);
// Once the first tiles have been painted.
const rest = new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
  .then(() => later(import("./rest.js"), "rest"))
  .then((part) => {
    document.documentElement.classList.add("dressed");
    return part?.start(play);
  });
seat.listeners.push(async (news) => (news.type === "best" ? showNumbers() : (await rest)?.(news)));
opener?.openAddress(play);

const menu = /** @type {HTMLDialogElement} */ ($("menu"));
menu.addEventListener("click", (event) => {
  if (/** @type {HTMLElement} */ (event.target).closest("[data-command]")) menu.close();
  commands[`${pressed(event, play.surface)}`]?.();
});
addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const [file] = input.files ?? [];
  if (input.name === "size") session.show(seat.resume(Number(input.value)));
  if (!file) return;
  input.value = "";
  (await later(import("./import.js"), "files"))?.take(play, file);
});
addEventListener("hashchange", async () => (await address())?.openAddress(play));

/**
 * A part of the coach; or nothing, if the player has moved on while it loaded.
 * @template Module @param {Promise<Module>} importing
 */
async function coachInTime(importing) {
  const asked = session.place;
  const part = await later(importing, "coach");
  return session.place === asked ? part : undefined;
}

/**
 * A command for the game that shows at the press, though another may by the time its code is here.
 * @param {(game: Game) => unknown} run
 */
function onShown(run) {
  return () => run(session.follow());
}

function showNumbers() {
  const { head } = session.game;
  showNumber($("best"), seat.best(head));
  const own = allows(head).counts ? head.score : 0;
  const isOnlyGame = (/** @type {number} */ size) => shelf.best(size) <= own;
  $("how").hidden = head.length >= FIRST_MOVES || !engine.RULES.SIZES.every(isOnlyGame);
}

/** Takes up what another tab or device has changed. @param {number} [size] to move to */
function catchUp(size) {
  if (size && !seat.beside && !sizeOfPage()) session.show(seat.resume(size));
  seat.followBest(session.follow().head.size);
  if (seat.unsaved.size) seat.retry();
}
addEventListener("storage", () => catchUp());
attend(shelf, { onChange: catchUp, shown: () => session.game }).then((account) => {
  // Whatever the board shows next, its status is worked out anew.
  session.listeners.push(({ type }) => type !== "blocked" && account?.watch.soon());
  seat.listeners.push(({ type }) => type === "trimmed" && account?.watch.soon());
});
