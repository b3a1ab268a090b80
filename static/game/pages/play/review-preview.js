// After a loss, the card that leads to the review shows that review's graph and headline.
/** @import { Play } from "./main.js" */
import { Replay } from "../../model/replay.js";
import { graphPath, positionOnGraph } from "../../ui/chance-graph.js";
import { coach, headlineOf } from "../../ui/coach.js";
import { $, setAttrs, setText } from "../../ui/page.js";

const INVITATION = $("headline").textContent;
/** The position that the card is about. */
let place = "";

/** @param {Play} play */
export async function previewReview({ element, session }) {
  if (place === session.place) return;
  place = session.place;
  setText($("headline"), INVITATION);
  $("message-review").classList.remove("judged");
  // On other sizes a review takes seconds of playouts, which the player has not asked for.
  const isOffered = element.dataset.message === "over";
  if (!isOffered || session.game.head.size !== 4) return;

  const asked = place;
  const replay = new Replay(session.game);
  const answer = await coach.ask({ type: "review", chunks: replay.chunks });
  if (!answer || place !== asked) return;
  const { review } = answer;
  const [moment] = review.moments;
  const span = { first: review.graph[0]?.played ?? 0, last: replay.last };
  const x = moment && 1000 * positionOnGraph(moment.move, span);
  setText($("headline"), headlineOf(review));
  setAttrs($("preview-line"), { d: graphPath(review, span) });
  setAttrs($("preview-moment"), { d: moment ? `M${x},0V100` : null });
  $("message-review").classList.add("judged");
}
