// The players with the highest ratings in one mode.

import { get } from "./api.js";
import { empty, table } from "./dom.js";
import { place, playerLink } from "./format.js";

/**
 * @param {string} mode
 * @param {number} limit
 */
export async function bestRated(mode, limit) {
  /** @type {import("./api.js").Rating[]} */
  const ratings = (await get(["ratings"], { mode, limit })).ratings;
  if (ratings.length === 0) {
    return empty("No ratings yet", "They come from races with two players or more.");
  }
  return table([
    { title: "#", kind: "place", cell: (row) => place(ratings.indexOf(row) + 1) },
    { title: "Player", cell: (row) => playerLink(row.name) },
    { title: "Rating", kind: "figure", cell: (row) => row.rating.toFixed(1) },
  ], ratings);
}
