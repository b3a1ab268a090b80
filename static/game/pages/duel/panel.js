// What stands around the duel's board: the rival, the moves left, the task and the outcome.
/** @import { Game } from "../../model/game.js" */
/** @import { Duels } from "../../model/duels.js" */
/** @import { Opened, Replayed } from "./address.js" */
import { compare, dayOf, positionAt } from "../../model/duel.js";
import { medalOf } from "../../model/medals.js";
import { $, setText } from "../../ui/page.js";
import { stillBoard } from "../../ui/tiles.js";
import { grouped, say, setNumber } from "../../ui/words.js";
import { showComparison } from "./comparison.js";
import { nameElement, namesOf, sayWithName } from "./names.js";

/** The duel is introduced, and a newcomer told how to play, for this many moves. */
const FIRST_MOVES = 5;
const LAST_MOVES = 20;
export const WIDE = matchMedia("(min-width: 72rem) and (min-height: 31rem)");

/** @param {Opened} opened @param {Game} game @param {Duels} duels */
export function showPanel(opened, game, duels) {
  const { deal, duel, seeded, rival, opponent, watched, hasReply } = opened;
  const { played } = game.head;
  const isFinished = seeded.isFinished(game);
  // Until the player's own daily is done, they see nothing of how anyone else played it.
  const wouldSpoil = duels.isDailyTry(duel) && !duels.tryAt(duel)?.finished;
  const counted = isFinished && !watched && duels.isDailyTry(duel);
  const medal = counted ? medalOf(deal, dayOf(duel), game.head.score) : "none";
  if (medal !== "none") setText($("medal"), say(`daily-${medal}`));
  const shown = {
    medal: medal !== "none",
    rival: !!rival,
    "own-name": !!rival,
    alone: !rival,
    "rival-board": !wouldSpoil,
    race: !isFinished,
    progress: duel.mode !== "full" || !!rival,
    task: !isFinished,
    "task-title": played < FIRST_MOVES,
    steps: !rival,
    before: !isFinished,
    modes: !rival && !played && duel.mode !== "daily",
    how: !!rival && played < FIRST_MOVES,
    outcome: isFinished,
    summary: isFinished,
    review: !wouldSpoil,
    new: !rival,
    afterwards: isFinished,
    again: !!rival,
    name: !hasReply,
    send: !hasReply,
    join: !!watched,
    compare: !!rival && !wouldSpoil,
    comparison: isFinished && !!rival && !wouldSpoil,
  };
  for (const [id, shows] of Object.entries(shown)) $(id).hidden = !shows;
  const [ownName, rivalName] = namesOf(opened);
  $("own-name").replaceChildren(nameElement(ownName));
  if (rival) {
    // After as many moves as the player has made, so never a move to copy.
    const { board, score } = positionAt(rival.positions, isFinished ? Infinity : played);
    const state = played < rival.moves.length ? "duel-at-this-move" : "duel-ended";
    const caption = isFinished ? [nameElement(rivalName)] : sayWithName(state, rivalName);
    $("rival-name").replaceChildren(...caption);
    setNumber($("rival-score"), score);
    const isBeside = WIDE.matches && !isFinished;
    $("rival").className = isBeside ? "beside card" : "";
    $("rival-board").replaceChildren(wouldSpoil ? "" : stillBoard(board, isBeside ? "" : "mini"));
  }
  const untitled = say(rival ? "duel-title-unnamed" : "duel-title");
  $("heading").replaceChildren(
    ...(opponent ? sayWithName("duel-title-rival", opponent) : [untitled]),
  );
  $("summary").classList.toggle("alone", !rival);
  $("again").classList.toggle("primary", hasReply);
  if (!isFinished) showRace(opened, game, wouldSpoil);
  else if (rival) showOutcome(opened, game, rival);
  else showOwnResult(opened, game);
}

/** @param {Opened} opened @param {Game} game @param {boolean} isDailyTry */
function showRace(opened, game, isDailyTry) {
  const { duel, seeded, rival, opponent } = opened;
  const { played, score } = game.position;
  const left = seeded.movesLeft(game);
  const target = rival?.game.position.score ?? 0;
  const isFull = duel.mode === "full";
  const share = rival ? score / (target || 1) : played / seeded.maxMoves;
  $("progress").style.setProperty("--share", `${Math.min(share, 1)}`);
  const counts = !isFull || left <= LAST_MOVES;
  setText($("left"), counts ? say("duel-left", { count: left }) : say("moves", { count: played }));
  $("left").classList.toggle("danger", left <= LAST_MOVES);
  setText($("target"), rival ? say("duel-target", { score: grouped(target) }) : say("duel-set"));
  const title = rival ? sayWithName("duel-challenged", namesOf(opened)[1]) : [say("duel-own")];
  $("task-title").replaceChildren(...title);
  const task = !rival ? "duel-own-text" : isDailyTry ? "duel-beat-daily" : "duel-beat";
  const text = opponent && !rival ? sayWithName("duel-rematch-text", opponent) : [say(task)];
  $("task-text").replaceChildren(...text);
}

/** @param {Opened} opened @param {Game} game */
function showOwnResult({ seeded }, game) {
  const stuck = seeded.movesLeft(game) ? say("duel-stuck", { count: game.head.played }) : "";
  setText($("outcome-title"), say("duel-done"));
  setText($("outcome-text"), stuck);
  setText($("summary-text"), "");
  $("outcome").classList.remove("won");
}

/** @param {Opened} opened @param {Game} game @param {Replayed} rival */
function showOutcome(opened, game, rival) {
  const names = namesOf(opened);
  const positions = opened.seeded.positionsOf(game);
  const comparison = compare(positions, rival.positions);
  const { lead, parted, decided } = comparison;
  const hasWon = lead > 0 && !opened.watched;
  const parting = parted ? say("duel-parted", { move: parted }) : say("duel-same");
  /** @type {(string | Node)[][]} */
  let [title, led] = [[say("duel-draw")], [parting]];
  if (hasWon) {
    [title, led] = [[say("duel-you-win")], [say("duel-you-led", { move: decided })]];
  } else if (lead) {
    const winner = names[lead > 0 ? 0 : 1];
    title = sayWithName("duel-wins", winner);
    led = sayWithName("duel-led", winner, { move: decided });
  }
  $("outcome").classList.toggle("won", hasWon);
  $("outcome-title").replaceChildren(...title);
  setText($("outcome-text"), lead ? say("duel-margin", { count: Math.abs(lead) }) : "");
  $("summary-text").replaceChildren(...led);
  setText($("parted"), parting);
  showComparison([positions, rival.positions], names, comparison);
}
