// What is being raced, and what has been.

import { get, url } from "./api.js";
import { card, empty, heading, html, table, trouble } from "./dom.js";
import { raceList } from "./race_list.js";
import { kindOfRace, place, playerLink, racer } from "./words.js";

/** @param {import("./api.js").Track[]} tracks */
async function liveRaces(tracks) {
  /** @type {import("./api.js").RunningRace[]} */
  const races = (await get(["races"])).races;
  if (races.length === 0) {
    return empty("Nobody is racing just now", "Start one: ",
      html("code", {}, `hairpin-client --server ${location.origin}`));
  }
  return html("ul", { class: "tiles" }, ...races.map((race) => html(
    "li", {},
    html("a", { href: url(["races", race.id]) },
      html("strong", {}, (tracks.find((track) => track.name === race.track) || { title: race.track }).title)),
    html("p", {}, kindOfRace(race)),
    html("p", {}, ...race.players.flatMap((name, i) => [i > 0 && ", ", playerLink(name)])),
  )));
}

async function bestRated() {
  /** @type {import("./api.js").Rating[]} */
  const ratings = (await get(["ratings"], { limit: 10 })).ratings;
  if (ratings.length === 0) {
    return empty("No ratings yet", "They come from races with two players or more.");
  }
  return table([
    { title: "#", kind: "place", cell: (row) => place(ratings.indexOf(row) + 1) },
    { title: "Player", cell: (row) => playerLink(row.name) },
    { title: "Rating", kind: "figure", cell: (row) => row.rating.toFixed(1) },
  ], ratings);
}

export async function homePage() {
  const { tracks } = await get(["tracks"]);
  const [running, recent, rated] = await Promise.all([
    liveRaces(tracks).catch(trouble),
    raceList(["results"], [
      { title: "Winner", cell: (race) => racer(race.results[0]) },
      { title: "Players", kind: "figure optional", cell: (race) => race.results.filter((row) => !row.ai).length },
    ], empty("No race has finished yet", "Results appear here within seconds of the flag.")),
    bestRated(),
  ]);
  const live = html("div", {}, running);
  setInterval(async () => {
    const fresh = document.hidden ? null : await liveRaces(tracks).catch(trouble);
    // Left alone if it is the same, so that a link in it keeps the focus.
    if (fresh && !fresh.isEqualNode(live.firstChild)) {
      live.replaceChildren(fresh);
    }
  }, 4000);
  return [
    heading("Races", ["Every lap here was driven against this server’s clock."]),
    card("Live now", live),
    html("div", { class: "split" }, card("Recent", recent), card("Best rated", rated)),
  ];
}
