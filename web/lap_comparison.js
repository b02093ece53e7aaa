// Two laps side by side: the lines that they took, their speeds, and the time between them.

import { get } from "./api.js";
import { lineChart } from "./chart.js";
import { card, empty, html, labelled, select, svg, errorNotice } from "./dom.js";
import { indexAtDistance, lapLength, pointAt, valueAt } from "./samples.js";
import { mapLine, marker, trackMap } from "./track_map.js";
import { clock, kmh, signed } from "./format.js";

/** @typedef {import("./api.js").Lap} Lap */
/** @typedef {import("./api.js").Outline} Outline */
/** @typedef {import("./api.js").Race} Race */
/** @typedef {{words: string, seconds: number, name: string, ai: boolean, route: (string | number)[]}} Choice */

const LOOKS = [{ colour: "#ff6a4d", dashed: false }, { colour: "#4fc3f7", dashed: true }];

/**
 * @param {Race} race
 * @returns {Choice[]}
 */
function lapsOf(race) {
  return race.results.flatMap(({ name, ai, grid, laps_s: laps }) => laps.map((seconds, i) => (
    { words: `${name}, lap ${i + 1}: ${clock(seconds)}`, seconds, name, ai, route: ["races", race.id, "laps", grid, i + 1] }
  ))).filter((lap) => lap.seconds > 0);
}

/**
 * The leaderboard's best lap, if it is from another race. It is kept even after that race's replay expires.
 * @param {Race} race
 * @param {string} car
 * @returns {Promise<Choice[]>}
 */
async function recordLap(race, car) {
  const query = { event: race.event, car, physics: race.physics_version, limit: 1 };
  /** @type {import("./api.js").Leaderboard} */
  const { entries: [best] } = await get(["leaderboards", race.track_hash], query);
  if (!best || !best.has_ghost || best.race === race.id) {
    return [];
  }
  const { name, time_s: seconds } = best;
  const route = ["races", best.race, "laps", best.grid, best.lap];
  return [{ words: `The record, by ${name}: ${clock(seconds)}`, seconds, name, ai: false, route }];
}

/**
 * @param {Lap[]} laps Two.
 * @param {Outline} outline
 */
function comparison(laps, outline) {
  const length = Math.min(...laps.map(lapLength));
  const distances = Array.from({ length: 401 }, (_, i) => length * i / 400);
  /** @type {(lap: Lap, values: number[], metres: number) => number} */
  const read = (lap, values, metres) => valueAt(values, indexAtDistance(lap, metres));
  /** @param {number} metres */
  const gapAt = (metres) => read(laps[1], laps[1].seconds, metres) - read(laps[0], laps[0].seconds, metres);
  const x = { words: (/** @type {number} */ metres) => `${metres} m` };

  const dots = LOOKS.map(({ colour }) => marker(colour, 6));
  const lines = laps.map((lap, i) => mapLine(lap.points, {
    class: LOOKS[i].dashed ? "trace dashed" : "trace", stroke: LOOKS[i].colour, "stroke-width": 2.5,
  }));
  const map = trackMap(outline, "The lines of the two laps", lines, dots);
  const slider = html("input", {
    type: "range", id: "distance", min: 0, max: Math.floor(length), value: Math.round(length / 4),
  });
  const whole = html("button", { type: "button", "aria-pressed": "false" }, "Whole lap");
  const readings = laps.map(() => html("span"));
  const gap = html("p", { class: "key muted", id: "gap" });
  const charts = [
    lineChart({
      description: "The speed of each lap along the road",
      series: laps.map((lap, i) => ({ ...LOOKS[i], points: distances.map((d) => [d, 3.6 * read(lap, lap.speed_mps, d)]) })),
      x, y: { words: String }, height: 220, onPoint: showAt,
    }),
    lineChart({
      description: "How far the second lap is behind the first, in seconds, along the road",
      series: [{ colour: "#ffc61a", points: distances.map((d) => [d, gapAt(d)]) }],
      x, y: { words: (seconds) => signed(seconds, 1), leastStep: 0.1 }, height: 170, onPoint: showAt,
    }),
  ];

  /** @param {number} metres */
  function showAt(metres) {
    slider.value = String(metres);
    laps.forEach((lap, i) => {
      dots[i].at = pointAt(lap.points, indexAtDistance(lap, metres));
      readings[i].textContent = `${i === 0 ? "First" : "Second"} lap: ${kmh(read(lap, lap.speed_mps, metres))}`;
    });
    const behind = gapAt(metres);
    const way = behind < 0 ? "ahead" : "behind";
    gap.textContent = `At ${Math.round(metres)} m, the second is ${Math.abs(behind).toFixed(2)} s ${way}.`;
    charts.forEach((chart) => chart.showProbe(metres));
    map.show(whole.getAttribute("aria-pressed") === "true" ? null : { at: dots[0].at, metres: 90 });
  }

  slider.addEventListener("input", () => showAt(Number(slider.value)));
  whole.addEventListener("click", () => {
    whole.setAttribute("aria-pressed", String(whole.getAttribute("aria-pressed") !== "true"));
    showAt(Number(slider.value));
  });
  showAt(Number(slider.value));
  const keys = LOOKS.map(({ colour, dashed }, i) => html("p", { class: "key" },
    svg("svg", { width: 30, height: 6, "aria-hidden": true },
      svg("path", { class: dashed ? "trace dashed" : "trace", d: "M2 3H28", stroke: colour, "stroke-width": 3 })),
    readings[i]));
  return html("div", { class: "split even" },
    html("div", {}, map.element, html("div", { class: "controls" }, labelled("Along the lap", slider), whole)),
    html("div", {}, ...keys, gap,
      html("h3", {}, "Speed, km/h"), charts[0].element,
      html("h3", {}, "Second lap behind the first, s"), charts[1].element));
}

/**
 * @param {Race} race
 * @param {Outline} outline
 */
export async function lapComparison(race, outline) {
  const featured = race.results.find((result) => !result.ai) || race.results[0];
  const choices = [...await recordLap(race, featured.car).catch(() => []), ...lapsOf(race)];
  if (choices.length < 2) {
    return card("Compare two laps", empty("There are not two laps to compare", "Finish another, here or in a new race."));
  }
  // At first, the best lap of the best-placed player, against the best by anyone else.
  const byTime = [...choices].sort((a, b) => a.seconds - b.seconds);
  const own = byTime.find((lap) => lap.name === featured.name && lap.route[1] === race.id) || byTime[0];
  const rival = byTime.find((lap) => lap.name !== own.name) || byTime[own === byTime[0] ? 1 : 0];
  const pickers = [own, rival].map((lap) =>
    select(choices.map(({ words }, i) => [String(i), words]), String(choices.indexOf(lap))));
  const view = html("div", { id: "comparison" });

  async function show() {
    const asked = pickers.map((picker) => picker.value);
    const fresh = await Promise.all(asked.map((index) => get(choices[Number(index)].route)))
      .then((laps) => comparison(laps, outline), errorNotice);
    if (pickers.every((picker, i) => picker.value === asked[i])) {
      view.replaceChildren(fresh);
    }
  }

  pickers.forEach((picker) => picker.addEventListener("change", show));
  await show();
  return card("Compare two laps",
    html("div", { class: "controls" }, labelled("First lap", pickers[0]), labelled("Second lap", pickers[1])), view);
}
