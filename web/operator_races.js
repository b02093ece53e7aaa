// The operator's list of running races.

import { accountLink, redrawable } from "./operator_parts.js";
import { card, empty, html, table, tag } from "./dom.js";
import { get, send } from "./api.js";
import { kindOfRace, titleOf } from "./format.js";
import { action } from "./forms.js";

/** @typedef {import("./api.js").RunningRace & {private: boolean, region: string, age_s: number, connected: string[]}} Race */

/** @param {Race} race */
function players(race) {
  return race.players.flatMap((name, i) => [i > 0 && ", ", accountLink(name), !race.connected.includes(name) && tag("Away")]);
}

/** @param {() => Promise<void>} redraw */
async function runningRaces(redraw) {
  /** @type {Race[]} */
  const races = (await get(["operator", "races"])).races;
  /** @param {Race} race */
  const end = (race) => action("End", async () => {
    await send("DELETE", ["operator", "races", race.id]);
    return "Ended.";
  }, "End this race for everybody in it?");
  return html("div", {}, races.length === 0 ? empty("No race is running") : table([
    { title: "Race", cell: (race) => [titleOf(race.track), race.private && tag("Private"), html("small", {}, kindOfRace(race))] },
    { title: "Players", cell: players },
    { title: "Region", kind: "optional", cell: (race) => race.region },
    { title: "Age", kind: "figure optional", cell: (race) => `${Math.floor(race.age_s / 60)} min` },
    { title: "", kind: "figure", cell: end },
  ], races), html("div", { class: "controls" }, action("Refresh", redraw)));
}

export async function racesSection() {
  return [card("Running now", (await redrawable(runningRaces)).element)];
}
