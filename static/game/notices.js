// Tells the player what became of their games.
/** @import { News, Session } from "./session.js" */
import { dismiss, notify, say } from "./page.js";

const OFFER_MS = 20_000;
/** The kinds of news that have been told, so that a lasting fault is told once. */
const told = new Set();

/** @param {Session} session @param {News} news */
export function report(session, news) {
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
