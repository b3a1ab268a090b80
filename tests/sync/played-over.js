// A laptop undoes moves and plays others, while a phone may bring the game in as it was.
// Reports how many branches the account ends with, when the phone syncs first and when it syncs last.

import { fromBackup, toBackup } from "../../static/game/formats/backup.js";
import { fromRecord, toFile } from "../../static/game/formats/records.js";
import { addGame } from "../../static/game/store/admit.js";
import { addGuestGames } from "../../static/game/store/handover.js";
import { backupOf, restore } from "../../static/game/store/restore.js";
import { seeded } from "../storage/disk.js";
import { Device } from "./device.js";
import { server } from "./server.js";

let now = 1_800_000_000_000;

async function restoreOwnBackup({ store }) {
  const file = await toBackup((await backupOf(store)).backup);
  await restore(store, await fromBackup(JSON.parse(await file.text())));
}

const WAYS = {
  nothing() {},
  "import on Play": (tab) => tab.take(toFile(tab.game)),
  "import on Me": async ({ store, game }) =>
    addGame(store, await fromRecord(toFile(game)), { renews: true }),
  async "hand-over"({ store, game }) {
    await addGame(store.storeOf(""), await fromRecord(toFile(game)));
    await addGuestGames(store);
  },
  restore: restoreOwnBackup,
  async "restore off the board"(tab) {
    tab.restart();
    await restoreOwnBackup(tab);
  },
};

async function branchesAfter(bringIn, isPhoneFirst) {
  const [account] = await server("begin");
  const devices = ["laptop", "phone"].map((name, at) => new Device(name, seeded(at), () => now++));
  const [laptop, phone] = devices;
  for (const device of devices) device.account = account;
  await laptop.open();
  await laptop.tab.play(12);
  await laptop.sync();
  for (let undos = 0; undos < 4; undos++) laptop.tab.undo();
  await laptop.tab.play(6);

  await phone.open();
  await phone.sync();
  await bringIn(phone.tab);
  if (isPhoneFirst) devices.reverse();
  for (const device of [...devices, ...devices]) {
    await device.enter();
    await device.sync();
  }
  return (await server("games", account)).length;
}

for (const [name, way] of Object.entries(WAYS)) {
  await server("report", [name, [await branchesAfter(way, true), await branchesAfter(way, false)]]);
}
process.exit();
