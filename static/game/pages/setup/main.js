// Wires the set-up page, whose address says what it shows: a position to analyse, or a drill.
import { engine } from "#engine";
import { fieldsOf, positionGame } from "../../formats/links.js";
import { targetsFor, usualTarget } from "../../model/targets.js";
import { dismiss, notify } from "../../ui/notices.js";
import { onFile } from "../../ui/on-file.js";
import { openStore, startSync } from "../../ui/open-store.js";
import { $ } from "../../ui/page.js";
import { say } from "../../ui/words.js";
import { ratings, readText, show, showReading } from "./analysis.js";
import { runDrill } from "./drill.js";
import { formations, listDrills, ownDrill } from "./drills.js";

const store = await openStore();
/** @type {(() => void) | undefined} */
let endDrill;
/** @type {string | undefined} The fragment of the drill that is showing. */
let drilling;

function readAddress() {
  const fields = fieldsOf(location.hash);
  const ranks = fields.get("drill") ?? fields.get("position");
  if (ranks === null)
    return { drill: formations.find(({ name }) => name === fields.get("formation")) };
  try {
    const { board, score } = positionGame(ranks, fields.get("score")).position;
    const target = targetsFor(board).find((each) => each === Number(fields.get("target")));
    const isDrill = fields.has("drill") && !engine.isOver(board);
    const drill = isDrill ? ownDrill(board, target ?? usualTarget(board)) : undefined;
    return { position: { board, score }, target, drill };
  } catch (error) {
    if (!(error instanceof engine.RecordError)) throw error;
    notify("problem", say("problem-link_damaged"));
    return {};
  }
}

function openAddress() {
  const left = drilling;
  endDrill?.();
  ratings.stop();
  dismiss("problem", "offer");
  const { position, target, drill } = readAddress();
  $("setup").hidden = !!drill;
  $("drill").hidden = !drill;
  endDrill = drill && runDrill(drill, store.notes);
  drilling = drill?.fragment;
  if (drill) return scrollTo(0, 0);
  ratings.chosen = target ?? ratings.chosen;
  if (location.hash !== "#drills") show(position);
  showReading(fieldsOf(location.hash).get("read"));
  listDrills(store.notes);
  // Leaving a drill returns to where it was chosen.
  const card =
    location.hash === "#drills" && $("drills").querySelector(`.drill-list [href="${left}"]`);
  if (card instanceof HTMLElement) card.focus();
  else if (left) $("start-drill").focus({ preventScroll: true });
}

addEventListener("hashchange", openAddress);
openAddress();
onFile(async (offered) => {
  if ($("setup").offsetParent)
    readText(typeof offered === "string" ? offered : await offered.text());
});
startSync(store, { onChange: () => listDrills(store.notes) });
