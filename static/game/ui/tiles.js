// Tiles and boards as pictures, which do not move or take input.
/** @import { Board } from "engine" */
import { sizeOf } from "../model/shape.js";
import { make, setText } from "./page.js";

/** Makes a `.tile` show that value. @param {HTMLElement} tile @param {number} value */
export function setTile(tile, value) {
  tile.textContent = `${value}`;
  tile.dataset.rank = `${Math.log2(value)}`;
  tile.dataset.digits = `${`${value}`.length}`;
  return tile;
}

/** @param {number} value */
export const stillTile = (value) =>
  setTile(make("span", { class: "tile", translate: "no" }), value);

/** Screen readers skip it. @param {Board} board @param {"mini" | ""} [variant] */
export function stillBoard(board, variant = "") {
  const attributes = { class: `board ${variant}`, "data-size": sizeOf(board), "aria-hidden": true };
  const cells = board.map((value) => (value ? stillTile(value) : make("span")));
  return make("div", attributes, make("div", { class: "cells" }, ...cells));
}

/** Replaces the board in `parent`. @param {Element} parent @param {Board} board @param {"mini" | ""} [variant] */
export function setBoard(parent, board, variant) {
  parent.querySelector(".board")?.replaceWith(stillBoard(board, variant));
}

/** Fills a row of a `ul.rows`. @param {HTMLElement} row @param {Board} board @param {string} detail */
export function fillRow(row, board, detail) {
  setBoard(row, board, "mini");
  setText(row.querySelector("small"), detail);
  return row;
}
