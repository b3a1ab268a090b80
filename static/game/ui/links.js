/** @import { Position } from "engine" */
/** @import { Game } from "../model/game.js" */
import { positionFragment, replayFragment } from "../formats/links.js";
import { toRecord } from "../formats/records.js";
import { page } from "./page.js";

/** Drops the language from an address of ours, since a friend may read another. @param {string} url */
export const forAnyone = (url) =>
  url.replace(location.origin + page.routes.play, `${location.origin}/`);

export const reviewLink = (fragment = "") => location.origin + page.routes.review + fragment;

/** @param {Omit<Position, "played">} position */
export const positionLink = (position) =>
  location.origin + page.routes.play + positionFragment(position);

/** @param {Omit<Position, "played">} position */
export const setupLink = (position) => page.routes.setup + positionFragment(position);

/** A record alone would show a duel or a daily as practice, so the link names those. @param {Game} game */
export async function replayLink(game) {
  const { kind } = game.head;
  const label = kind === "duel" || kind === "daily" ? `&kind=${kind}` : "";
  return reviewLink((await replayFragment(toRecord(game))) + label);
}
