// Loads the parts of the coach that nobody asks for: the corner warning, and a lost game's headline.
/** @import { Play } from "./main.js" */
import { later } from "../../ui/later.js";
import { $, setText } from "../../ui/page.js";

/** @param {Play} play */
export function callCoach(play) {
  async function guard() {
    if (document.documentElement.dataset.warning !== "on") return;
    (await later(import("./hint.js"), "coach"))?.guard(play);
  }
  async function tell() {
    if (play.element.dataset.message !== "over") return setText($("headline"), "");
    (await later(import("./headline.js"), "coach"))?.showHeadline(play);
  }
  guard();
  tell();
  for (const type of ["change", "storage"]) addEventListener(type, guard);
  play.session.listeners.push(tell);
}
