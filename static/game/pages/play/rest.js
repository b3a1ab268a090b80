// Wires what the first tiles do not need. It loads just after them, with the kit "rest".
/** @import { News } from "../../store/seat.js" */
/** @import { Play } from "./main.js" */
import { engine } from "#engine";
import { Standing } from "../../store/standing.js";
import { later } from "../../ui/later.js";
import { dismiss } from "../../ui/notices.js";
import { $, clone } from "../../ui/page.js";
import { callCoach } from "./coaching.js";
import { askToKeep, report, showHud } from "./hud.js";
import { makeRoom } from "./room.js";

/** @param {Play} play @returns {(news: News) => void} takes the seat's news */
export function start(play) {
  const { session, seat, commands } = play;
  $("goal").append(clone("goal-parts"));
  $("vibration").hidden = !("vibrate" in navigator && navigator.maxTouchPoints);
  commands.summit = () => session.show(seat.resume(engine.RULES.SUMMIT_SIZE));
  makeRoom(play);
  callCoach(play);

  let standing = new Standing(seat.shelf, session.game.head);
  showHud(play, standing.top);
  session.listeners.push(async (news) => {
    const { head } = session.game;
    if (news.type === "blocked") return;
    const isAnother = head.id !== standing.id;
    if (isAnother) standing = new Standing(seat.shelf, head);
    if (isAnother || news.type !== "shown") dismiss("flash");
    if (news.type === "move" || news.type === "redo") {
      dismiss("problem");
      askToKeep(play);
    }
    standing.raise(head);
    showHud(play, standing.top);
    if (document.documentElement.dataset.sound !== "on") return;
    (await later(import("../../board/sound.js")))?.play(session, news);
  });
  return (news) => report(play, news);
}
