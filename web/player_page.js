// One player's rating, best laps and races.

import { get, url } from "./api.js";
import { lineChart } from "./chart.js";
import { card, empty, heading, html, table, tag } from "./dom.js";
import { medalProgress } from "./medals.js";
import { raceList } from "./race_list.js";
import { reportForm } from "./report_form.js";
import { achievement, counted, keyQuery, place, ratingChange, statusMark, titleOf, towMark, versionOf, when } from "./format.js";

/** @typedef {import("./api.js").Player} Player */

/** @param {Player} player */
function ratingGraph(player) {
  if (player.ratings.length === 0) {
    return empty("No rating yet", "It comes from queueing against other players. Rooms and time trials do not count.");
  }
  const { mode, races, rating } = player.ratings[0];
  const history = player.rating_history.filter((point) => point.mode === mode);
  const points = history.map((point, i) => [races - history.length + i + 1, point.rating]);
  return lineChart({
    description: `Rating after each race, now ${rating.toFixed(1)}`,
    series: [{ points: races === history.length ? [[0, 0], ...points] : points, colour: "#ff6a4d", dots: history.length < 40 }],
    x: { words: (race) => (race === 0 ? "Start" : `Race ${race}`) },
    y: { words: (value) => value.toFixed(0) },
    height: 240,
  }).element;
}

/** @param {Player} player */
function bestLaps(player) {
  if (player.bests.length === 0) {
    return empty("No ranked laps yet", "Any clean lap on this server counts.");
  }
  return table([
    { title: "#", kind: "place", cell: (best) => place(best.rank) },
    {
      title: "Track",
      cell: (best) => html("div", { class: "tagged" },
        html("a", { href: url(["leaderboards", best.track], { event: best.event, ...keyQuery(best), around: player.name }) },
          best.track_title),
        player.bests.some((other) => other.track === best.track && other.event !== best.event) && tag(titleOf(best.event)),
        tag(titleOf(best.car)), best.conditions === "wet" && tag("Wet"), towMark(best),
        !best.current && tag(versionOf(best))),
    },
    { title: "Best", kind: "figure", cell: achievement },
  ], player.bests);
}

/** @param {string} name */
export async function playerPage(name) {
  /** @type {Player} */
  const player = await get(["players", name]);
  /** @param {import("./api.js").Race} race */
  const own = (race) => race.results.find((result) => !result.ai && result.name === player.name);
  const races = await raceList(["players", name, "races"], [
    {
      title: "Place",
      kind: "figure",
      cell: (race) => {
        const result = own(race);
        if (!result) {
          return "";
        }
        return result.finished ? [place(result.position), ` of ${race.results.length}`] : statusMark(result);
      },
    },
    { title: "Rating", kind: "figure optional", cell: (race) => ratingChange(own(race)) },
  ], empty("No races yet", "They appear here once they have finished, unless their room was private."));
  const { corners, incident_points: points } = player.safety;
  const figures = [["Rating", player.ratings.length > 0 ? player.ratings[0].rating.toFixed(1) : "–"],
                   ["Safety", Math.round(player.safety.rating)], ["Races", player.races], ["Wins", player.wins]];
  return [
    heading(player.name, ["Joined ", when(player.joined_at), player.bot && tag("Bot")]),
    html("dl", { class: "figures" },
      ...figures.map(([title, figure]) => html("div", { class: "card" }, html("dt", {}, title), html("dd", {}, figure)))),
    html("p", { class: "muted footnote" }, "Safety goes from 0 to 100, and starts at 50. ", corners > 0
      && `This is from ${counted(points, "incident point")} in ${counted(corners, "corner")}.`),
    html("div", { class: "split even" }, card("Rating", ratingGraph(player)), card("Best laps", bestLaps(player))),
    await medalProgress(player.name),
    card("Races", races),
    reportForm("Report this name", { name: player.name }),
  ];
}
