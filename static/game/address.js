// Games named in the URL's fragment, which the server never sees.
/** @import { Session } from "./session.js" */
import { engine, Game } from "./game.js";
import { notify, say } from "./page.js";
import { checkRecord } from "./reader.js";
import { load } from "./saves.js";

/** Opens the game that the address names, if any. @param {Session} session */
export function openAddress(session) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const id = fields.get("side") ?? fields.get("game");
  const ranks = fields.get("position");
  if (id !== null) {
    const game = load(id);
    if (!game) notify("problem", say("gone"));
    else if (fields.has("side")) session.show(game, true);
    else session.replace(game);
  } else if (ranks !== null) {
    try {
      session.show(positionGame(ranks, fields.get("score")), true);
    } catch (error) {
      if (!(error instanceof engine.RecordError)) throw error;
      notify("problem", say("bad-link"));
    }
  }
}

/** @param {string} ranks one base-36 digit a cell @param {string | null} score */
function positionGame(ranks, score) {
  const { FORMAT: format, VERSION: version } = engine.RULES;
  const start = [...ranks].map((digit) => (digit === "0" ? 0 : 2 ** Number.parseInt(digit, 36)));
  const size = Math.sqrt(start.length);
  const record = checkRecord({ format, version, size, start, moves: "", start_score: score });
  return Game.start(record.start, record.start_score, { practice: true });
}

/** Plays the position that a game beside the player's own began with. @param {Session} session */
export function retry(session) {
  const [{ board, score }] = session.game.pieces();
  session.show(Game.start(board, score, { practice: true }), true);
}

/** Keeps the address true, so that a reload shows the same game. @param {Session} session */
export function trackAddress({ side, game }) {
  const hash = !side ? "" : game.head.length ? `#side=${game.head.id}` : location.hash;
  if (hash !== location.hash) history.replaceState(null, "", hash || location.pathname);
}
