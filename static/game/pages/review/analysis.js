// Has the coach go through a game, and shows what it finds as that arrives.
/** @import { Progress } from "../../coach/protocol.js" */
/** @import { Viewer } from "./viewer.js" */
import { coach, explain } from "../../ui/coach.js";
import { $, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";
import { Findings } from "./findings.js";
import { Graph } from "./graph.js";

/** @param {Viewer} viewer @returns {() => void} stops it */
export function analyse(viewer) {
  const { replay } = viewer;
  const graph = new Graph(replay);
  const findings = new Findings(viewer);
  const bar = /** @type {HTMLProgressElement} */ ($("progress"));
  let reached = replay.last;

  /** @param {Progress} progress */
  function show({ from, danger, turningPoints, badLuck, done }) {
    reached = from;
    bar.value = 1 - replay.share(from);
    graph.add(from, danger);
    findings.update(turningPoints);
    $("luck").hidden = !badLuck;
    if (badLuck)
      setText($("luck-text"), explain("luck", { ...badLuck, move: grouped(badLuck.move) }));
    if (done) enter("done", say(turningPoints.length ? "found" : "found-none"));
  }

  function stop() {
    cancel();
    const moves = {
      done: grouped(replay.last - reached),
      count: replay.last - replay.first,
    };
    enter("stopped", say("stopped", moves));
  }

  bar.value = 0;
  $("luck").hidden = true;
  enter("working", say("working"));
  const pieces = replay.pieces.map(({ played, board, moves }) => ({ count: played, board, moves }));
  const cancel = coach.follow({ type: "review", pieces }, (answer) =>
    answer ? show(answer) : stop(),
  );
  return stop;
}

/** @param {"working" | "stopped" | "done"} state @param {string} text */
function enter(state, text) {
  const hadFocus = $("work").contains(document.activeElement);
  $("progress").hidden = $("cancel").hidden = state !== "working";
  $("work").dataset.state = state;
  $("again").hidden = state !== "stopped";
  setText($("verdict"), text);
  if (hadFocus) $("findings-title").focus({ preventScroll: true });
}
