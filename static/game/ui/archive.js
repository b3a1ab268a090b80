// A game by its id, from the shelf or else from its account.
/** @import { Shelf } from "../store/shelf.js" */
import { Api } from "../sync/api.js";
import { lookUp, takeDown } from "../sync/archive.js";
import { page } from "./page.js";

/** To play it. @param {Shelf} shelf @param {string} id */
export async function openGame(shelf, id) {
  const api = new Api(shelf, page.routes.sync);
  return page.syncing || api.mirror.link.on ? takeDown(api, id) : shelf.game(id);
}

/** To read it. @param {Shelf} shelf @param {string} id */
export const readGame = (shelf, id) => lookUp(new Api(shelf, page.routes.sync), id);
