// What stands around the daily's board: the medals, the moves left, the task and the result.
/** @import { Game } from "../../model/game.js" */
/** @import { Tries } from "../../model/daily-tries.js" */
/** @import { Opened } from "./address.js" */
import { minutesToMidnight, today } from "../../model/days.js";
import { MEDALS, medalOf } from "../../model/medals.js";
import { directionsOf } from "../../model/seeded.js";
import { lengthOf } from "../../model/streak.js";
import { dailyDuelLink } from "../../ui/duel-link.js";
import { $, part, setAttrs, setText } from "../../ui/page.js";
import { sendResult } from "../../ui/send.js";
import { grouped, say } from "../../ui/words.js";
import { written } from "./dates.js";

const LAST_MOVES = 20;
const EMOJI = { none: "", bronze: "🥉 ", silver: "🥈 ", gold: "🥇 " };

/** @param {Opened} opened @param {Game} game */
export function showTry(opened, game) {
  const { seeded, counts, targets } = opened;
  const { day, deal } = seeded;
  const { board, score } = game.position;
  const whole = deal.RULES.WHOLE;
  const isWhole = board.some((value) => value >= whole);
  const finished = seeded.isFinished(game);
  const left = seeded.movesLeft(game);
  const medal = finished && counts ? medalOf(deal, day, score) : "none";
  if ($("date").getAttribute("datetime") !== day) {
    setText(setAttrs($("date"), { datetime: day }), written(day).date);
  }
  setText($("left"), left);
  $("left").classList.toggle("danger", left <= LAST_MOVES);
  const aim = say(isWhole ? "daily-whole" : "daily-aim", { whole });
  setText($("task-title"), counts ? nextMedal(targets, score) : aim);
  setText($("task-text"), say(counts ? "daily-counted" : "daily-practice"));
  showTargets(targets, score);
  document.body.toggleAttribute("data-result", finished);
  setAttrs($("to-today"), { href: `#date=${today()}` });
  const isTodays = counts && day === today();
  const shown = {
    "moves-left": !finished,
    task: !finished,
    week: !finished && counts,
    practice: !finished && !counts,
    result: finished,
    afterwards: finished,
    medal: medal !== "none",
    share: counts,
    "to-today": !isTodays,
    date: !(isTodays && finished),
    countdown: isTodays && finished,
  };
  for (const [id, shows] of Object.entries(shown)) $(id).hidden = !shows;
  if (!finished) return;

  const count = game.head.played;
  const ending = say(`daily-${isWhole ? "whole" : left ? "stuck" : "lasted"}`, { whole, count });
  const missed = counts ? say("daily-short", { count: targets[0] - score }) : say("daily-practice");
  setText($("result-title"), medal === "none" ? ending : say(`daily-${medal}`));
  setText($("result-text"), medal === "none" ? missed : ending);
  setAttrs($("medal"), { "data-medal": medal });
  $("try-again").classList.toggle("primary", medal === "none");
  $("share").classList.toggle("primary", medal !== "none");
  showCountdown();
}

/** @param {number[]} targets @param {number} score */
function nextMedal(targets, score) {
  const next = targets.findIndex((target) => score < target);
  if (next < 0) return say("daily-gold");
  return say(`daily-to-${MEDALS[next]}`, { count: targets[next] - score });
}

/** Each bar fills from one medal to the next. @param {number[]} targets @param {number} score */
function showTargets(targets, score) {
  MEDALS.forEach((medal, index) => {
    const item = part($("targets"), medal);
    const [from, to] = [targets[index - 1] ?? 0, targets[index]];
    item.style.setProperty("--share", `${Math.max(0, Math.min((score - from) / (to - from), 1))}`);
    item.classList.toggle("earned", score >= to);
    setText(part(item, "target"), grouped(to));
  });
}

export function showCountdown() {
  const minutes = minutesToMidnight();
  const left = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  setText($("countdown"), say("daily-next", left));
}

/** @param {Opened} opened @param {Game} game @param {Tries} tries */
export function share(opened, game, tries) {
  const { day, deal } = opened.seeded;
  const { score } = game.position;
  const medal = medalOf(deal, day, score);
  const streak = day === today() ? lengthOf(tries.streak()) : 0;
  const text = [
    say("daily-share-title", written(day)),
    EMOJI[medal] + say(`medal-${medal}`, { count: score }),
    ...(streak > 1 ? [`🔥 ${say("daily-streak", { count: streak })}`] : []),
    dailyDuelLink(tries.notes, day, directionsOf(game)),
  ].join("\n");
  return sendResult(text, say("daily-copied"));
}
