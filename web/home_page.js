// The home page: running races, recent results and the best-rated players.

import { get, url } from "./api.js";
import { bestRated } from "./best_rated.js";
import { card, empty, heading, html, errorNotice } from "./dom.js";
import { kindOfRace, playerLink, racer } from "./format.js";
import { MAIN_MODE } from "./modes.js";
import { raceList } from "./race_list.js";

/** A room's code, which shows its races though it is private. */
const code = new URLSearchParams(location.search).get("code") || "";

/** @param {import("./api.js").Track[]} tracks */
async function liveRaces(tracks) {
  /** @type {import("./api.js").RunningRace[]} */
  const races = (await get(["races"], { code })).races;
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

/** @param {import("./api.js").Race} race */
function winner({ results: [first] }) {
  return first.finished ? racer(first) : html("span", { class: "muted" }, "Nobody");
}

export async function homePage() {
  const { tracks } = await get(["tracks"]);
  const [running, recent, rated] = await Promise.all([
    liveRaces(tracks).catch(errorNotice),
    raceList(["results"], [
      { title: "Winner", cell: winner },
      { title: "Players", kind: "figure optional", cell: (race) => race.results.filter((row) => !row.ai).length },
    ], empty("No race has finished yet", "Results appear here within seconds of the flag."), code),
    bestRated(MAIN_MODE, 10),
  ]);
  const live = html("div", {}, running);
  setInterval(async () => {
    const fresh = document.hidden ? null : await liveRaces(tracks).catch(errorNotice);
    // An unchanged list is left in place, so that a link in it keeps the focus.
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
