// Races that failed their check, and striking a lap or putting it back.

import { accountLink, note } from "./operator_parts.js";
import { card, empty, html, labelled, select, table, tag } from "./dom.js";
import { field, form } from "./forms.js";
import { get, send, url } from "./api.js";
import { titleOf, when } from "./format.js";

/** @typedef {{id: string, track: string, finished_at: string, verification: string, players: string[]}} FailedCheck */

/** @param {Record<string, string>} values */
async function strike({ race, name, act }) {
  await send(act === "strike" ? "PUT" : "DELETE", ["races", race.trim(), "strikes", name.trim()]);
  return `The lap is ${act === "strike" ? "off" : "back on"} the leaderboards.`;
}

/** @param {FailedCheck} race */
function verdict({ verification }) {
  return verification === "mismatch" ? tag("Mismatch", "bad") : tag("Cannot check");
}

export async function checksSection() {
  /** @type {FailedCheck[]} */
  const races = (await get(["operator", "checks"])).races;
  return [
    card("Races whose laps are off the leaderboards",
      note("A mismatch is final: the replay does not give the stored results. A race that cannot be checked is tried again. ",
        "The leaderboard service’s log gives the reason."),
      races.length === 0 ? empty("No race has failed its check") : table([
        {
          title: "Race",
          cell: (race) => [html("a", { href: url(["races", race.id]) }, titleOf(race.track)), html("small", {}, race.id)],
        },
        { title: "Players", cell: (race) => race.players.flatMap((name, i) => [i > 0 && ", ", accountLink(name)]) },
        { title: "Finished", kind: "optional", cell: (race) => when(race.finished_at) },
        { title: "Check", kind: "figure", cell: verdict },
      ], races)),
    card("Strike a lap, or put it back", form(
      "Apply", strike, field("The race’s id", "race", { required: true }), field("Player", "name", { required: true }),
      labelled("Their lap", select([["strike", "Strike it"], ["restore", "Put it back"]], "strike", { name: "act" })),
    )),
  ];
}
