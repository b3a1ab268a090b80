// Wires the lessons and puzzles. The address says which shows: #lesson=ID, #puzzles, or the list.
import { notify } from "../../ui/notices.js";
import { $, part } from "../../ui/page.js";
import { attend, openShelf } from "../../ui/shelf.js";
import { say } from "../../ui/words.js";
import { LESSONS, showLessons, teach } from "./lessons.js";
import { duePuzzles, pose, showPuzzles } from "./puzzles.js";
import { show } from "./stage.js";

const shelf = await openShelf();
/** The id of the link that leads back into what was last open. */
let cameFrom = "";

function refresh() {
  showLessons(shelf);
  showPuzzles(shelf);
}

function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  const lesson = LESSONS.find(({ id }) => id === address.get("lesson"));
  if (lesson) {
    cameFrom = `lesson-${lesson.id}`;
    return teach(shelf, lesson);
  }
  if (address.has("puzzles")) {
    cameFrom = "puzzles";
    if (duePuzzles(shelf).length) return pose(shelf);
  }
  if (address.has("lesson")) notify("problem", say("lesson-unknown"));
  refresh();
  show("list");
  if (cameFrom) $(cameFrom).focus();
}

route();
addEventListener("hashchange", route);
// A link to the address that is already showing changes no hash.
part($("ending"), "onward").addEventListener(
  "click",
  () => location.hash === "#puzzles" && route(),
);
addEventListener("storage", refresh);
addEventListener("pageshow", refresh);
attend(shelf, { onChange: refresh });
