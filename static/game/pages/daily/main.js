// Wires the daily.
/** @import { Step } from "../../model/game.js" */

import { celebrateWin, uncoverBoard } from "../../board/effects.js";
import { connectSound } from "../../board/load-sound.js";
import { Tries } from "../../model/daily-tries.js";
import { dayAfter, today } from "../../model/days.js";
import { MEDALS } from "../../model/medals.js";
import { notify } from "../../ui/notices.js";
import { openStore } from "../../ui/open-store.js";
import { $, loadDeal } from "../../ui/page.js";
import { say } from "../../ui/words.js";
import { SeededBoard } from "../seeded-board.js";
import { openAddress } from "./address.js";
import { Calendar } from "./calendar.js";
import { share, showCountdown, showTry } from "./result.js";

const TICK_MS = 1000;

const [deal, store] = await Promise.all([loadDeal(), openStore()]);
const tries = new Tries(store.notes);
const calendar = new Calendar(deal, tries);
const daily = new SeededBoard(store, {
  openAddress: () => openAddress(deal, store),
  onMove: show,
  onFinish: () => $($("share").matches(".primary") ? "share" : "try-again").focus(),
  onChange: catchUp,
});
const { session, commands, surface, announce } = daily.mounted;

Object.assign(commands, {
  share: () => share(daily.opened, session.game, tries),
  "try-again": () => {
    const { counts, seeded } = daily.opened;
    if (counts) location.hash = `practice=${seeded.day}`;
    else session.show(seeded.game("exercise"));
  },
});
const playSound = connectSound();
session.listeners.push((news) => {
  if (news.type === "blocked") return;
  uncoverBoard();
  if (news.type !== "move") show();
  const cheer = news.type === "move" ? celebrate(news.step) : "";
  playSound(news, cheer || (daily.isFinished ? "over" : ""));
});

/** Marks a move that earns a medal or makes the 2048, and names its sound. @param {Step} step */
function celebrate({ board, merges, points, score }) {
  const { counts, targets } = daily.opened;
  const medal = MEDALS[targets.findIndex((at) => score - points < at && at <= score)];
  if (medal && counts) announce(say(`daily-${medal}`));
  const cell = merges.find((each) => board[each] === deal.RULES.WHOLE);
  if (cell === undefined) return medal ? "cheer" : "";
  const [cells] = surface.children;
  const place = cells.children[cell];
  const tile = /** @type {HTMLElement} */ (place.lastElementChild);
  celebrateWin(tile, place.getBoundingClientRect(), cells.getBoundingClientRect(), 1);
  announce(say("daily-whole", { whole: board[cell] }));
  return "win";
}

function show() {
  showTry(daily.opened, session.game);
  calendar.update(daily.opened.seeded.day);
}

/** Yesterday's try still counts, and the streak waits for it. */
function offerYesterday() {
  const yesterday = dayAfter(today(), -1);
  if (tries.get(yesterday)?.finished !== false || daily.opened.seeded.day === yesterday) return;
  const run = () => location.assign(`#date=${yesterday}`);
  notify("offer", say("daily-unfinished"), [{ label: say("daily-finish"), run }]);
}

/** Shows the moves that another tab or device has made. */
function catchUp() {
  if (daily.followStore()) notify("offer", say("daily-elsewhere"));
  show();
  calendar.draw();
}

let date = today();
setInterval(() => {
  showCountdown();
  if (date === today()) return;
  date = today();
  // The new date takes the board, unless the player has just been busy with it.
  const { counts, seeded } = daily.opened;
  const isBusy = counts ? tries.isRecent(seeded.day) : session.game.head.played;
  if (isBusy) show();
  else {
    history.replaceState(null, "", location.pathname);
    daily.reopen();
    offerYesterday();
  }
  calendar.draw();
  document.dispatchEvent(new Event("streakchange"));
}, TICK_MS);

show();
offerYesterday();
