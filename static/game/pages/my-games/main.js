// Wires Me.

import { debounced } from "../../model/debounce.js";
import { addGame } from "../../store/admit.js";
import { purgeDeleted } from "../../store/deleting.js";
import { entries, results } from "../../store/library.js";
import { downloadBackup } from "../../ui/backup.js";
import { importFile } from "../../ui/importing.js";
import { notify } from "../../ui/notices.js";
import { onFile } from "../../ui/on-file.js";
import { onStoreChange, openStore, startSync } from "../../ui/open-store.js";
import { $ } from "../../ui/page.js";
import { showToday } from "../../ui/today.js";
import { say } from "../../ui/words.js";
import { showClimb } from "./climb.js";
import { showDuels } from "./duels.js";
import { showHabits } from "./habits.js";
import { List } from "./list.js";
import { showStatistics } from "./statistics.js";

const store = await openStore(true);
const list = new List(store, changed);

async function show() {
  const games = entries(store);
  list.show(games);
  const counted = results(store, games);
  showStatistics(store, counted);
  showHabits(store, games);
  showClimb(store.notes, counted);
  showDuels(store);
  await showToday(store);
  $("page").hidden = false;
}
purgeDeleted(store);
await show();
// The browser could not scroll to the URL's anchor, because the page was still hidden.
$(location.hash.slice(1))?.scrollIntoView();

onStoreChange(store, debounced(100, show));

const syncStarted = startSync(store, { onChange: show });

async function changed() {
  show();
  (await syncStarted)?.scheduler.soon(0);
}

$("back-up").onclick = () => downloadBackup(store);
$("restore").onclick = $("import").onclick = () => $("restore-file").click();
onFile(importGames);

/** @param {Blob | string} file */
async function importGames(file) {
  await importFile(file, store, async (game) => {
    await addGame(store, game, { renews: true });
    notify("offer", say("imported"));
  });
  changed();
}
