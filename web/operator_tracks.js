// The tracks that players have published.

import { accountLink, note, redrawable } from "./operator_parts.js";
import { card, empty, html, table } from "./dom.js";
import { get, send, url } from "./api.js";
import { action } from "./forms.js";
import { titleOf } from "./format.js";

/** @param {() => Promise<void>} redraw */
async function published(redraw) {
  /** @type {import("./api.js").Track[]} */
  const all = (await get(["tracks"])).tracks;
  const tracks = all.filter((track) => track.author !== "");
  return tracks.length === 0 ? empty("No player has published a track") : table([
    {
      title: "Track",
      cell: (track) => [
        html("a", { href: url(["leaderboards", track.name]) }, html("bdi", {}, track.title)), html("small", {}, track.name),
      ],
    },
    { title: "Author", cell: (track) => accountLink(track.author) },
    { title: "Mode", kind: "optional", cell: (track) => titleOf(track.mode) },
    {
      title: "",
      kind: "figure",
      cell: (track) => action("Withdraw", () => send("DELETE", ["published", track.name]).then(redraw),
        `Withdraw ${track.title}? Only its author can publish it again.`),
    },
  ], tracks);
}

export async function tracksSection() {
  const { element } = await redrawable(published);
  return [card("Published by players", note("A withdrawn track’s races and replays stay."), element)];
}
