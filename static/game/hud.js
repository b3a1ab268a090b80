// Shows the session: the board, the numbers around it, its messages, and their spoken form.
/** @import { Step } from "./game.js" */
/** @import { News, Session } from "./session.js" */
import { animate, BoardView } from "./board.js";
import { engine } from "./game.js";
import { $, dismiss, grouped, notify, say, setText } from "./page.js";

const { GOALS, LARGEST_TILES, SUMMIT } = engine.RULES;
const OFFER_MS = 20_000;
/** The kinds of news that have been told, so that a lasting fault is told once. */
const told = new Set();
const view = new BoardView($("board"), /** @type {HTMLTableElement} */ ($("squares")));

/** @param {Session} session @param {News} news */
export function show(session, news) {
  const { board, score } = session.game.position;
  switch (news.type) {
    case "blocked":
      view.nudge(news.direction);
      return announce(say("blocked"));
    case "move":
    case "redo":
      view.forward(news.step);
      for (const kind of ["problem", "flash"]) dismiss(kind);
      floatPoints(news.step.points);
      announce(describe(news.step));
      break;
    case "undo":
      view.backward(news.step, board);
      announce(say("undone", { score }));
      break;
    case "shown":
      view.draw(board);
      break;
    case "best":
      return showNumbers(session);
    default:
      return report(session, news);
  }
  showNumbers(session);
  showMessage(session);
}

/** @param {Session} session */
function showNumbers({ game, best, side }) {
  const { board, score, played } = game.position;
  const { size, practice, assisted } = game.head;
  for (const [id, number] of Object.entries({ score, best })) {
    setText($(id), number);
    $(id).classList.toggle("long", number > 99_999);
  }
  setText($("moves"), say(played === 1 ? "move" : "moves", { played: grouped(played) }));

  const goal = Math.max(GOALS[size], 2 * Math.max(...board));
  const largest = LARGEST_TILES[size];
  setText($("next"), say(goal > largest ? "goal-none" : "goal", { goal }));
  setText($("largest"), say("largest", { size, largest }));
  $("ceiling").hidden = largest >= SUMMIT;

  $("undo").ariaDisabled = `${!game.canUndo}`;
  $("redo").ariaDisabled = `${!game.canRedo}`;
  setText($("mode"), assisted ? say("assisted") : practice ? say("practice") : "");
  $("back").hidden = !side;
  /** @type {HTMLInputElement} */ ($(`size-${size}`)).checked = true;
}

/** @param {Session} session */
function showMessage({ game }) {
  const { message, size } = game.head;
  const { board, score } = game.position;
  const over = engine.isOver(board);
  const kind = message || (over ? "over" : "");
  const panel = $("message");
  const wasShown = !panel.hidden;
  if (!kind && !wasShown) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !kind;
  $("controls").hidden = !!kind;
  $("game").dataset.message = kind;
  if (!kind) return hadFocus && $("board").focus({ preventScroll: true });
  const values = { goal: GOALS[size], score: grouped(score) };
  setText($("message-title"), say(kind, values));
  setText($("message-text"), say(over ? "stuck" : `${kind}-text`, values));
  $("keep-going").hidden = over;
  $("try-again").hidden = $("message-review").hidden = !over;
  if (!wasShown || hadFocus) $(over ? "try-again" : "keep-going").focus({ preventScroll: true });
}

/** @param {number} points */
function floatPoints(points) {
  if (!points) return;
  $("points").dataset.points = `+${points}`;
  const frames = { transform: ["none", "translateY(-26px)"], opacity: [1, 1, 0] };
  animate($("points"), frames, { duration: 650, easing: "ease-out" });
}

/** @param {Step} step */
function describe({ board, merges, tile, score }) {
  const size = Math.sqrt(board.length);
  const place = { row: Math.floor(tile.cell / size) + 1, column: (tile.cell % size) + 1 };
  const merged = say("merged", { tiles: merges.map((cell) => board[cell]).join(", ") });
  return `${merges.length ? merged : ""} ${say("moved", { ...tile, ...place, score })}`;
}

/** A fresh text node each time, so that the same words are spoken again. @param {string} text */
function announce(text) {
  $("announcer").textContent = text;
}

/** Tells the player what became of their games. @param {Session} session @param {News} news */
function report(session, news) {
  if (news.type === "replaced") {
    const bringBack = { label: say("bring-back"), run: () => session.replace(news.game) };
    const offer = notify("offer", say("replaced"), bringBack);
    setTimeout(() => offer.matches(":focus-within, :hover") || offer.remove(), OFFER_MS);
    import("./library.js").then(({ tidy }) => tidy());
  } else if (news.type === "diverged") {
    notify("offer", say("diverged"));
  } else if (news.type === "saved") {
    if (told.delete("unsaved")) dismiss("storage");
  } else if ((news.type === "unsaved" || news.type === "trimmed") && !told.has(news.type)) {
    if (news.type === "trimmed") told.delete("unsaved");
    told.add(news.type);
    const run = async () => (await import("./files.js")).exportGame(session.game);
    notify("storage", say(news.type), { label: say("export"), run });
  }
}
