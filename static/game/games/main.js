// Wires My games.
import { causeOf, download } from "../files.js";
import { $, dismiss, notify, say } from "../page.js";
import { repair } from "../repair.js";
import { damagedKeys } from "../storage.js";
import { isOn, switchSync } from "../sync/owner.js";
import { keepInSync } from "../sync/watch.js";
import { BackupError, backUp, restore } from "./backup.js";
import { showList } from "./list.js";
import { showStatistics } from "./statistics.js";

const checkbox = /** @type {HTMLInputElement} */ ($("sync"));
const picker = /** @type {HTMLInputElement} */ ($("restore-file"));

const damaged = damagedKeys();
if (damaged.length) {
  repair(damaged);
  notify("storage", say("damaged"));
}

const syncSoon = keepInSync(show);
function show() {
  showList(changed);
  showStatistics();
  checkbox.checked = isOn();
  // Someone whose sign-in has run out can still switch it off.
  if (checkbox.checked) $("sync-switch").hidden = false;
  $("page").hidden = false;
}
function changed() {
  show();
  syncSoon(0);
}
show();
// The browser looked for the anchor while the page was still hidden.
$(location.hash.slice(1))?.scrollIntoView();

/** @type {number | undefined} */
let waiting;
addEventListener("storage", () => {
  clearTimeout(waiting);
  waiting = setTimeout(show, 100);
});
checkbox.onchange = () => {
  if (!switchSync(checkbox.checked)) notify("problem", say("sync-storage"));
  changed();
};
$("back-up").onclick = () =>
  download(`2048z-backup-${new Date().toISOString().slice(0, 10)}.json`, backUp());
$("restore").onclick = () => picker.click();
picker.onchange = async () => {
  const [file] = picker.files ?? [];
  if (!file) return;
  dismiss("problem");
  notify("offer", say("restoring"));
  try {
    notify("offer", say("restored", { count: await restore(file) }));
  } catch (error) {
    dismiss("offer");
    const cause = error instanceof BackupError ? say(error.message) : causeOf(error);
    notify("problem", say("not-restored", { cause }));
  }
  picker.value = "";
  changed();
};
