// One race: its results, and how its places changed.

import { get, isNotFound, url } from "./api.js";
import { lineChart } from "./chart.js";
import { card, empty, heading, html, table, tag } from "./dom.js";
import {
  aiShare, clock, counted, extentOfRace, kindOfRace, legible, place, playerLink, racer, ratingChange, signed,
  statusMark, swatch, titleOf, when,
} from "./format.js";
import { modeOf } from "./modes.js";
import { decisionsCard, incidentsCard, protestsCard, signInToProtest } from "./race_control.js";
import { protestsOfRace, refreshing } from "./stewarding.js";

/** @typedef {import("./api.js").Race} Race */
/** @typedef {import("./api.js").Result} Result */

/** @param {Race} race */
export function raceDetails(race) {
  const verdicts = new Map([["verified", tag("✓ Verified", "good")], ["pending", tag("Being verified")],
                            ["mismatch", tag("Failed its check", "bad")], ["cannot_check", tag("Could not be checked")]]);
  return [`${kindOfRace(race)} · ${modeOf(race).hasLaps || race.event === race.mode ? "" : `${titleOf(race.event)} · `}`,
          when(race.finished_at), race.private && tag("Private"),
          race.results.some((result) => result.anonymous) && tag("Other names hidden"), verdicts.get(race.verification) || null];
}

/**
 * @param {Race} race
 * @param {Result} result
 */
function finishingTime(race, result) {
  if (!result.finished) {
    return statusMark(result);
  }
  const [winner] = race.results;
  if (modeOf(race).againstTheClock) {
    return result === winner ? "" : signed(result.best_lap_s - winner.best_lap_s, 3);
  }
  const lapsDown = winner.laps_s.length - result.laps_s.length;
  if (lapsDown > 0 && result.ai_share % 1 === 0) {
    return `+${counted(lapsDown, "lap")}`;
  }
  return result === winner ? clock(result.total_s) : signed(result.total_s - winner.total_s, 3);
}

/** @param {Result} result */
function finalScore(result) {
  return result.finished ? result.score.toLocaleString("en") : statusMark(result);
}

/** @param {Race} race */
function resultsTable(race) {
  const mode = modeOf(race);
  const fastest = Math.min(...race.results.map((result) => result.best_lap_s || Infinity));
  /** @type {import("./dom.js").Column<Result>[]} */
  const columns = [
    { title: "#", kind: "place", cell: (result) => (result.finished ? place(result.position) : "–") },
    {
      title: mode.racer,
      cell: (result) => html("span", { class: "driver wrapping" },
        swatch(result.colour), racer(result), result.penalty_s > 0 && tag(`+${result.penalty_s} s`, "bad"),
        result.added_s > 0 && tag(`Stewards +${result.added_s} s`, "bad"), aiShare(result)),
    },
  ];
  if (mode.hasCars) {
    columns.push({ title: "Car", kind: "muted optional", cell: (result) => titleOf(result.car) });
  }
  if (mode.hasLaps && !mode.againstTheClock) {
    columns.push({ title: "Grid", kind: "figure muted optional", cell: (result) => result.grid });
  }
  if (mode.hasLaps || mode.againstTheClock) {
    columns.push({
      title: mode.againstTheClock ? "Best time" : "Best lap",
      kind: "figure",
      cell: (result) => [result.best_lap_s === fastest && html("span", { class: "optional" }, tag("Fastest", "good"), " "),
                         result.best_lap_s > 0 ? clock(result.best_lap_s) : "–"],
    });
  }
  columns.push(race.goal === "score"
    ? { title: mode.score, kind: "figure", cell: finalScore }
    : { title: mode.againstTheClock ? "Gap" : "Time", kind: "figure", cell: (result) => finishingTime(race, result) });
  if (race.results.some((result) => result.corners > 0)) {
    columns.push({ title: "Incident points", kind: "figure muted optional", cell: (result) => result.incident_points });
  }
  if (race.results.some((result) => result.rating)) {
    columns.push({ title: "Rating", kind: "figure optional", cell: ratingChange });
  }
  return table(columns, race.results);
}

/**
 * A racer's place on the grid, and then on crossing the line each time, up to the first lap that is not credited.
 * @param {Race} race
 * @param {Result} result
 */
export function placesByLap(race, result) {
  /** @type {(each: Result, laps: number) => number} */
  const timeAfter = (each, laps) => {
    const times = each.laps_s.slice(0, laps);
    return times.length < laps || times.includes(0) ? Infinity : times.reduce((a, b) => a + b);
  };
  const credited = result.laps_s.filter((_, i) => timeAfter(result, i + 1) < Infinity);
  return [[0, result.grid], ...credited.map((_, i) => (
    [i + 1, 1 + race.results.filter((other) => timeAfter(other, i + 1) < timeAfter(result, i + 1)).length]
  ))];
}

/** @param {Race} race */
function lapCards(race) {
  const laps = Math.max(...race.results.map((result) => result.laps_s.length));
  if (laps === 0) {
    return modeOf(race).againstTheClock ? [] : [card("Lap chart", empty("No lap times", "None were recorded for this race."))];
  }
  const chart = lineChart({
    description: "Each driver's place after each lap. The table of lap times has the figures.",
    series: race.results.map((result) => ({
      points: placesByLap(race, result), colour: legible(result.colour), name: result.name, faint: result.ai, dots: laps < 25,
    })).sort((a, b) => Number(b.faint) - Number(a.faint)),
    x: { words: (lap) => (lap === 0 ? "Grid" : `Lap ${lap}`) },
    y: { words: String },
    height: 44 + 30 * (race.results.length - 1),
    downward: true,
  });
  const times = table([
    { title: "Driver", cell: (result) => html("span", { class: "driver figure" }, swatch(result.colour), racer(result)) },
    ...Array.from({ length: laps }, (_, i) => ({
      title: `Lap ${i + 1}`,
      kind: "figure",
      cell: (/** @type {Result} */ { laps_s: own, best_lap_s: best }) => (
        own[i] > 0 ? html(own[i] === best ? "strong" : "span", { class: own[i] !== best && "muted" }, clock(own[i])) : ""
      ),
    })),
  ], race.results);
  times.tabIndex = 0;
  return [race.results.length > 1 && !modeOf(race).againstTheClock && card("Lap chart", chart.element), card("Lap times", times)];
}

/**
 * @param {string} id
 * @param {unknown} refusal Thrown again unless the race is running.
 */
async function runningRacePage(id, refusal) {
  /** @type {import("./api.js").RunningRace[]} */
  const races = isNotFound(refusal) ? (await get(["races"], { id })).races : [];
  const race = races.find((each) => each.id === id);
  if (!race) {
    throw refusal;
  }
  setInterval(() => get(["races", id]).then(() => location.reload(), () => {}), 3000);
  const kind = extentOfRace(race) || titleOf(race.mode);
  return [
    heading("A race is on", [`${titleOf(race.track)} · ${kind} · `,
                             ...race.players.flatMap((name, i) => [i > 0 && ", ", playerLink(name)])]),
    card("", empty("The results will appear here at the flag", "To watch it now: ",
      html("code", {}, `hairpin-client --server ${location.origin} --watch ${race.id}`))),
  ];
}

/**
 * The cards that a protest or a decision changes.
 * @param {Race} first
 */
function resultCards(first) {
  let builds = 0;
  return refreshing(async (refresh) => {
    /** @type {[Race, import("./api.js").RaceProtests]} */
    const [race, viewer] = await Promise.all([builds++ === 0 ? first : get(["races", first.id]), protestsOfRace(first.id)]);
    const original = race.original_results && html("details", { class: "folded" },
      html("summary", {}, "The result at the flag, before the stewards’ decisions"),
      resultsTable({ ...race, results: race.original_results }));
    return [card("Results", resultsTable(race), original), decisionsCard(race, viewer, refresh),
            protestsCard(race, viewer, refresh)];
  });
}

/**
 * @param {string} id
 * @returns {Promise<(HTMLElement | false)[]>}
 */
export async function racePage(id) {
  /** @type {Race} */
  let race;
  try {
    race = await get(["races", id]);
  } catch (error) {
    return runningRacePage(id, error);
  }
  const event = modeOf(race).hasLaps ? "" : race.event;
  return [
    heading(race.track_title, [...raceDetails(race), !race.has_replay && tag("Replay expired")],
      race.has_replay && html("a", { class: "button primary", href: url(["races", id, "replay"]) }, "Watch the replay"),
      html("a", { class: "button", href: url(["leaderboards", race.track], { event, physics: race.physics_version }) },
        "Leaderboard")),
    await resultCards(race),
    incidentsCard(race),
    ...(modeOf(race).hasLaps ? lapCards({ ...race, results: race.original_results || race.results }) : []),
    signInToProtest(race),
  ];
}
