// The sentence beside the title of a win or a loss.
/** @import { PersonalBests } from "../../model/personal-bests.js" */
/** @import { Play } from "./main.js" */
import { compareScore } from "../../model/goals.js";
import { allows } from "../../model/kinds.js";
import { timeOf } from "../../model/stopwatch.js";
import { clockFace } from "../../model/strict.js";
import { $, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";

/** @param {Play} play @param {PersonalBests} bests */
export async function showResult({ element, session, currentGame, announcer, view }, bests) {
  const { place } = session;
  const isOver = element.dataset.message === "over";
  const { board } = session.game.position;
  if (isOver) {
    view.mark([board.indexOf(Math.max(...board))]);
    await bests.loadOthers();
  }
  if (session.place !== place) return;

  const { head, position } = session.game;
  const line = $("message-text");
  const ms = head.kind === "strict" && timeOf(currentGame.store.notes, head);
  const time = ms ? say("result-time", { time: clockFace(ms) }) : "";
  const isRanked = isOver && allows(head).counts;
  const others = bests.others.map(([, score]) => score);
  const { kind, count, beaten } = compareScore(position.score, currentGame.best(head), others);
  const isFirst = isRanked && bests.isFirst(head) && board.includes(head.largest);

  let verdict = allows(head).counts ? say("moves", { count: head.played }) : say("uncounted");
  if (isFirst) verdict = say(kind === "best" ? "first-and-best" : "first", { first: head.largest });
  else if (isRanked && kind !== "far")
    verdict = say(`result-${kind}`, { count, beaten: grouped(beaten ?? 0) });
  const text = time ? `${verdict} · ${time}` : verdict;
  line.classList.toggle("good", isFirst || (isRanked && kind === "best"));
  // The message was read out before this was known, so it follows the last move's words.
  if (text && text !== line.textContent) announcer.append(` ${text}`);
  setText(line, text);
}
