// The list of tracks, and one track's boards. A board's filters are in its URL.

import { get, isNotFound, url } from "./api.js";
import { card, empty, heading, html, labelled, select, table, tag } from "./dom.js";
import { clock, counted, lapTime, place, playerLink, signed, titleOf, when } from "./words.js";

/** @typedef {import("./api.js").Board} Board */
/** @typedef {import("./api.js").Track} Track */

/** @param {Track} track */
function describe(track) {
  return `${(track.length_m / 1000).toFixed(2)} km ${track.closed ? "circuit" : "road"}`;
}

export async function tracksPage() {
  /** @type {Track[]} */
  const tracks = (await get(["tracks"])).tracks;
  const tiles = tracks.map((track, index) => {
    const record = html("p", {}, "\u00a0");
    // The first few only, so that a server with hundreds does not run into its own rate limit.
    if (index < 48) {
      get(["leaderboards", track.name], { limit: 1 }).then((/** @type {Board} */ { entries: [best] }) => {
        record.replaceChildren(...(best ? [`${clock(best.time_s)} by `, playerLink(best.name)] : ["No times yet"]));
      }, () => record.remove());
    }
    return html("li", {},
      html("a", { href: url(["leaderboards", track.name]) }, html("strong", {}, track.title)),
      html("p", {}, describe(track)), record);
  });
  return [
    heading("Leaderboards", ["Each player’s best clean lap, by track, car and season."]),
    card("", html("ul", { class: "tiles" }, ...tiles)),
  ];
}

/**
 * @param {Board} board
 * @param {{car: string, season: string, around: string}} query
 */
function filters(board, query) {
  /** @type {(values: string[], words: (value: string) => string) => [string, string][]} */
  const options = (values, words) => [...new Set(values)].map((value) => [value, words(value)]);
  return html(
    "form", { class: "controls" },
    labelled("Car", select(options(["gt", ...board.cars, query.car], titleOf), query.car, { name: "car" })),
    labelled("Season", select(
      options(["", ...board.seasons, query.season], (season) => season || "All time"), query.season, { name: "season" },
    )),
    labelled("Around a player", html("input", { type: "search", name: "around", value: query.around })),
    html("button", { class: "primary" }, "Show"),
  );
}

/** @param {string} name */
export async function boardPage(name) {
  const parameters = new URLSearchParams(location.search);
  const [car, season, around, cursor] = ["car", "season", "around", "cursor"].map((key) => parameters.get(key) || "");
  const query = { car: car || "gt", season, around };
  const route = ["leaderboards", name];
  /** @type {[{tracks: Track[]}, Board]} */
  const [{ tracks }, top] = await Promise.all([get(["tracks"]), get(route, { car, season, limit: 50 })]);
  let board = top;
  let note = null;
  try {
    board = around || cursor ? await get(route, { car, season, around, cursor, limit: cursor ? 50 : 21 }) : top;
  } catch (error) {
    if (!isNotFound(error)) {
      throw error;
    }
    note = empty(`${around} has no time on this board`, "Here is its top instead.");
  }

  const track = tracks.find((each) => each.name === name || each.hash === name);
  const rows = table([
    { title: "#", kind: "place", cell: (entry) => place(entry.rank) },
    { title: "Player", cell: (entry) => [playerLink(entry.name), !entry.assists && tag("No aids")] },
    { title: "Set", kind: "figure muted optional", cell: (entry) => when(entry.set_at) },
    { title: "Lap", kind: "figure", cell: lapTime },
    {
      title: "Gap",
      kind: "figure muted optional",
      cell: (entry) => (entry.rank === 1 ? "" : signed(entry.time_s - top.entries[0].time_s, 3)),
    },
  ], board.entries, (entry) => entry.name.toLowerCase() === around.toLowerCase());
  return [
    heading(track ? track.title : "An earlier version of a track",
      [track ? `${describe(track)} · ` : "", counted(top.total, "time")]),
    filters(top, query),
    card("", note,
      board.entries.length > 0
        ? rows
        : empty("No times yet", "Drive a clean lap here in an online race, and the top spot is yours."),
      html("div", { class: "controls" },
        board !== top && html("a", { class: "button", href: url(route, { car, season }) }, "To the top"),
        board.next !== "" && html("a", { class: "button", href: url(route, { car, season, cursor: board.next }) }, "Next page")),
      board.entries.length > 0 && html("p", { class: "muted" },
        "A time in the top ten gets a ✓ once the server has run its race again from the replay, with the same result.")),
  ];
}
