// A race played back on a map.

import { get, url } from "./api.js";
import { card, heading, html } from "./dom.js";
import { clock, kmh, legible, swatch, titleOf } from "./format.js";
import { lapComparison } from "./lap_comparison.js";
import { modeOf } from "./modes.js";
import { playbackControls } from "./playback.js";
import { protestsCard, signInToProtest } from "./race_control.js";
import { raceDetails } from "./race_page.js";
import { pointAt, valueAt } from "./samples.js";
import { protestsOfRace, refreshing } from "./stewarding.js";
import { mapLine, marker, trackMap } from "./track_map.js";

/** @typedef {import("./api.js").Motion} Motion */
/** @typedef {import("./api.js").Race} Race */

/** A moment opens this long before it happens, since blame goes by what led up to it. */
const LEAD_IN_S = 3;
const MOMENT_METRES = 45;

/**
 * @param {import("./api.js").Result} result
 * @param {Motion} motion
 */
function racerView(result, motion) {
  const [position, speed] = [html("span", { class: "place" }), html("span", { class: "figure muted" })];
  const button = html("button", { type: "button" }, position, swatch(result.colour), html("bdi", {}, result.name), speed);
  const path = motion.racers[result.grid - 1];
  const dot = marker(legible(result.colour), 9);
  const trail = mapLine([], { class: "trace trail", stroke: legible(result.colour) });
  const row = html("li", {}, button);

  /**
   * @param {number} index Of a sample. It need not be whole.
   * @param {boolean} isChosen
   * @param {number} trailSamples
   */
  function show(index, isChosen, trailSamples) {
    const place = String(path.position[Math.min(Math.round(index), path.position.length - 1)]);
    dot.at = pointAt(path.points, index);
    dot.number.textContent = place;
    dot.element.classList.toggle("chosen", isChosen);
    const behind = Array.from({ length: trailSamples }, (_, i) => pointAt(path.points, index - i));
    trail.setAttribute("points", behind.map(([x, y]) => `${x},${-y}`).join(" "));
    position.textContent = place;
    speed.textContent = kmh(valueAt(path.speed_mps, index));
    button.setAttribute("aria-pressed", String(isChosen));
    row.style.order = place;
  }
  return { result, path, dot, trail, button, row, show };
}

/**
 * A mark for each incident, to lie along the timeline.
 * @param {Race} race
 * @param {number} length In seconds.
 * @param {(at: number, grid: number) => void} open
 */
function incidentMarks(race, length, open) {
  return html("div", { class: "marks" }, ...race.incidents.map((incident) => {
    const words = `${clock(incident.at_s, 1)} ${incident.text}`;
    const mark = html("button", { type: "button", class: incident.points > 0 && "costly", title: words, "aria-label": words });
    mark.style.left = `${100 * Math.min(incident.at_s / length, 1)}%`;
    mark.addEventListener("click", () => open(incident.at_s, incident.grid));
    return mark;
  }));
}

/**
 * @param {Race} race
 * @param {Motion} motion
 * @param {(seconds: number, grid: number) => void} onShow Is told the time and the chosen racer.
 */
function player(race, motion, onShow) {
  const racers = race.results.map((result) => racerView(result, motion));
  const map = trackMap(motion.outline, `The cars on ${race.track_title}`, racers.map(({ trail }) => trail),
    racers.map(({ dot }) => dot).reverse());
  const follow = html("button", { type: "button" }, "Close up");
  const [lap, caption] = [html("h2"), html("p", { class: "caption" })];
  let chosen = racers.find(({ result }) => !result.ai) || racers[0];
  let metres = 0;  // The width of the close-up, or 0 for the whole track.
  const length = (chosen.path.lap.length - 1) * motion.step_s;

  /** @param {number} seconds */
  function show(seconds) {
    const index = seconds / motion.step_s;
    racers.forEach((each) => each.show(index, each === chosen, metres > 0 ? Math.ceil(2 / motion.step_s) : 0));
    const number = chosen.path.lap[Math.min(Math.round(index), chosen.path.lap.length - 1)];
    lap.textContent = modeOf(race).hasLaps
      ? `Lap ${race.seconds > 0 ? number : `${Math.min(number, race.laps)} of ${race.laps}`}`
      : titleOf(race.event);
    caption.textContent = race.incidents
      .filter((each) => Math.abs(each.at_s - seconds) <= LEAD_IN_S && [each.grid, each.other_grid].includes(chosen.result.grid))
      .map(({ at_s: at, text }) => `${clock(at, 1)} ${text}`).join(" · ");
    follow.setAttribute("aria-pressed", String(metres > 0));
    map.show(metres > 0 ? { at: chosen.dot.at, metres } : null);
    onShow(seconds, chosen.result.grid);
  }

  /** @type {(at: number, grid: number) => void} */
  const openMoment = (at, grid) => {
    chosen = racers.find(({ result }) => result.grid === grid) || chosen;
    metres = Math.min(MOMENT_METRES, modeOf(race).closeUpMetres);
    playback.cue(at - LEAD_IN_S, at);
  };
  const playback = playbackControls(length, show, race.incidents.length > 0 && incidentMarks(race, length, openMoment));
  follow.addEventListener("click", () => {
    metres = metres > 0 ? 0 : modeOf(race).closeUpMetres;
    playback.redraw();
  });
  for (const each of racers) {
    each.button.addEventListener("click", () => {
      chosen = each;
      playback.redraw();
    });
  }
  const element = html("div", { class: "split" },
    card("", map.element, race.incidents.length > 0 && caption, html("div", { class: "controls" }, ...playback.controls, follow)),
    card("", lap, html("ol", { class: "order" }, ...racers.map(({ row }) => row))));
  return { element, openMoment, redraw: playback.redraw };
}

/**
 * The player, and under it the protests. A new one's time and racer follow what the player shows.
 * @param {Race} race
 * @param {Motion} motion
 */
async function playerWithProtests(race, motion) {
  /** @type {(seconds: number, grid: number) => void} */
  let fillIn = () => {};
  const { element, openMoment, redraw } = player(race, motion, (seconds, grid) => fillIn(seconds, grid));
  const protests = await refreshing(async (refresh) => {
    const viewer = await protestsOfRace(race.id);
    let followed = viewer.own_grid;
    return [protestsCard(race, viewer, refresh, ({ time, racer }) => {
      fillIn = (seconds, grid) => {
        time.value = clock(seconds, 1);
        if (grid !== followed && grid !== viewer.own_grid) {
          racer.value = String(grid);
        }
        followed = grid;
      };
      redraw();
    })];
  });
  const query = new URLSearchParams(location.search);
  const at = parseFloat(query.get("at") || "");
  if (Number.isFinite(at)) {
    openMoment(at, Number(query.get("grid")));
  }
  return protests.childElementCount > 0 ? [element, protests] : [element];
}

/**
 * @param {string} id
 * @returns {Promise<(HTMLElement | false)[]>}
 */
export async function replayPage(id) {
  /** @type {[Race, Motion]} */
  const [race, motion] = await Promise.all([get(["races", id]), get(["races", id, "motion"])]);
  return [
    heading(race.track_title, raceDetails(race),
      html("a", { class: "button", href: url(["races", id]) }, "Results"),
      html("a", { class: "button", href: url(["api", "v1", "races", id, "replay"]) }, "Download")),
    ...await playerWithProtests(race, motion),
    race.goal === "time" && await lapComparison(race, motion.outline),
    signInToProtest(race),
  ];
}
