// Wires the duel.
/** @import { Mode } from "../../model/duel.js" */

import { confetti } from "../../board/effects.js";
import { connectSound } from "../../board/load-sound.js";
import { duelFragment } from "../../formats/duel-link.js";
import { NAME_BYTES, newDuel } from "../../model/duel.js";
import { Duels } from "../../model/duels.js";
import { directionsOf } from "../../model/seeded.js";
import { duelLink } from "../../ui/duel-link.js";
import { notify } from "../../ui/notices.js";
import { openStore } from "../../ui/open-store.js";
import { $, loadDeal } from "../../ui/page.js";
import { sendResult } from "../../ui/send.js";
import { grouped, say } from "../../ui/words.js";
import { SeededBoard } from "../seeded-board.js";
import { openAddress } from "./address.js";
import { showPanel, WIDE } from "./panel.js";

const [deal, store] = await Promise.all([loadDeal(), openStore()]);
const duels = new Duels(store.notes);
const nameField = /** @type {HTMLInputElement} */ ($("name"));
const modes = [...$("modes").querySelectorAll("input")];
const board = new SeededBoard(store, {
  openAddress: () => openAddress(deal, duels),
  onMove: show,
  onFinish: finish,
  onChange: catchUp,
});
const { session, commands, surface } = board.mounted;

Object.assign(commands, {
  send,
  compare: () => {
    $("move").focus({ preventScroll: true });
    $("comparison").scrollIntoView({ block: "nearest" });
  },
  join: () => {
    const { duel, rival } = board.opened;
    location.assign(duelFragment(duel, rival && [rival]));
  },
  again: () => {
    const { duel, rival, opponent } = board.opened;
    const rematch = newDuel(duel.mode === "full" ? "full" : "short");
    history.pushState({ opponent: rival && opponent }, "", duelFragment(rematch));
    board.navigate();
  },
});
const playSound = connectSound();
session.listeners.push((news) => {
  if (news.type === "blocked") return;
  if (news.type === "shown") show();
  playSound(news, !board.isFinished ? "" : hasWon() ? "win" : "over");
});

function hasWon() {
  const { rival } = board.opened;
  return !!rival && session.game.head.score > rival.game.head.score;
}

function finish() {
  if (hasWon()) confetti(surface.getBoundingClientRect());
  $(board.opened.hasReply ? "again" : "send").focus({ preventScroll: true });
}

function show() {
  showPanel(board.opened, session.game, duels);
  for (const input of modes) input.checked = input.value === board.opened.duel.mode;
  if (document.activeElement !== nameField) nameField.value = duels.name;
}

function send() {
  const { duel, rival } = board.opened;
  const own = duels.sideOf(directionsOf(session.game));
  const url = duelLink(duel, rival ? [rival, own] : [own]);
  const score = grouped(session.game.head.score);
  const text = rival ? say("duel-reply") : say("duel-challenge", { score });
  return sendResult(url, say("duel-copied"), { text, url });
}

/** Shows the moves that another tab or device has made. */
function catchUp() {
  const { rival, watched } = board.opened;
  // The first sync on a device can show that a side of the link is the player's own.
  const isOwn = [rival, watched].some((side) => side && duels.players.includes(side.player));
  if (isOwn) board.reopen();
  else if (board.followStore()) notify("offer", say("duel-elsewhere"));
}

nameField.maxLength = NAME_BYTES;
nameField.oninput = () => {
  duels.name = nameField.value;
};
nameField.onchange = () => {
  nameField.value = duels.name;
};
for (const input of modes) {
  input.onchange = () => {
    const duel = newDuel(/** @type {Mode} */ (input.value));
    history.replaceState(history.state, "", duelFragment(duel));
    board.navigate();
  };
}
// The choice takes the place of Rematch, so a double tap on that must not make it.
$("modes").onclick = (event) => event.detail < 2;
WIDE.onchange = show;

show();
