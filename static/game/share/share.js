// The ways out of the play page: to a friend, and to the review.
/** @import { Session } from "../session.js" */

import { loadKit } from "../advice/kit.js";
import { exportGame } from "../files.js";
import { notify, say } from "../page.js";
import { toRecord } from "../records.js";
import { LONGEST_ADDRESS, replayLink, reviewLink } from "./links.js";
import { offer } from "./sheet.js";

/** @param {Session} session */
export async function share(session) {
  if (await loadKit()) await offer(session.game, session.game.position);
}

/** @param {Session} session */
export async function review(session) {
  const game = session.follow();
  if (game.head.played && !session.unsaved.size) {
    return location.assign(reviewLink(`#game=${game.head.id}`));
  }
  if (!(await loadKit())) return;
  if (!game.head.played) return notify("offer", say("review-early"));

  const link = await replayLink(toRecord(game));
  if (link.length > LONGEST_ADDRESS) {
    const action = { label: say("export"), run: () => exportGame(game) };
    return notify("problem", say("review-by-file", { address: reviewLink() }), action);
  }
  // What is not in storage lives in this page alone, so the page has to stay open.
  const run = () => open(link);
  if (!run()) notify("offer", say("review-in-tab"), { label: say("review-open"), run });
}
