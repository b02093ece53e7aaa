// A race played back on a map.

import { get, url } from "./api.js";
import { card, heading, html, select } from "./dom.js";
import { clock, kmh, legible, swatch, titleOf } from "./format.js";
import { lapComparison } from "./lap_comparison.js";
import { modeOf } from "./modes.js";
import { raceDetails } from "./race_page.js";
import { pointAt, valueAt } from "./samples.js";
import { marker, trackMap } from "./track_map.js";

/** @typedef {import("./api.js").Motion} Motion */
/** @typedef {import("./api.js").Race} Race */

/**
 * Play, pause, scrub and speed.
 * @param {number} length In seconds.
 * @param {(seconds: number) => void} show
 */
function playbackControls(length, show) {
  const play = html("button", { type: "button", class: "play primary" }, "Play");
  const scrubber = html("input", { type: "range", id: "scrubber", min: 0, max: length.toFixed(1), step: 0.1, value: 0 });
  const speed = select(["0.25", "0.5", "1", "2", "4", "8"].map((rate) => [rate, `${rate}×`]), "1", { id: "speed" });
  const time = html("output", { for: "scrubber", "aria-live": "off" });
  let seconds = 0;
  let frame = 0;

  /** @param {number} wanted */
  function seek(wanted) {
    seconds = Math.min(wanted, length);
    scrubber.value = String(seconds);
    time.value = clock(seconds, 1);
    scrubber.setAttribute("aria-valuetext", time.value);
    show(seconds);
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    play.textContent = "Play";
  }

  /** @param {number} last */
  function playFrom(last) {
    frame = requestAnimationFrame((now) => {
      // A tab that has been hidden carries on from where it was.
      seek(seconds + Math.min(Math.max(now - last, 0) / 1000, 0.25) * Number(speed.value));
      (seconds < length ? playFrom : pause)(now);
    });
  }

  play.addEventListener("click", () => {
    if (frame !== 0) {
      pause();
      return;
    }
    seek(seconds < length ? seconds : 0);
    play.textContent = "Pause";
    playFrom(performance.now());
  });
  scrubber.addEventListener("input", () => seek(Number(scrubber.value)));
  seek(0);
  speed.setAttribute("aria-label", "Speed");
  scrubber.setAttribute("aria-label", "Time");
  const controls = [play, html("label", { class: "grow" }, scrubber), time, html("div", {}, speed)];
  return { controls, redraw: () => show(seconds) };
}

/**
 * @param {Race} race
 * @param {Motion} motion
 */
function player(race, motion) {
  const racers = race.results.map((result) => {
    const [position, speed] = [html("span", { class: "place" }), html("span", { class: "figure muted" })];
    const button = html("button", { type: "button" }, position, swatch(result.colour), html("bdi", {}, result.name), speed);
    const dot = marker(legible(result.colour), 9);
    return { result, path: motion.racers[result.grid - 1], dot, position, speed, button, row: html("li", {}, button) };
  });
  const map = trackMap(motion.outline, `The cars on ${race.track_title}`, [], racers.map(({ dot }) => dot).reverse());
  const follow = html("button", { type: "button", "aria-pressed": "false" }, "Close up");
  const lap = html("h2");
  let chosen = racers.find(({ result }) => !result.ai) || racers[0];
  let closeUp = false;

  const { controls, redraw } = playbackControls((chosen.path.lap.length - 1) * motion.step_s, (seconds) => {
    const index = seconds / motion.step_s;
    const nearest = Math.min(Math.round(index), chosen.path.lap.length - 1);
    for (const each of racers) {
      const position = String(each.path.position[nearest]);
      each.dot.at = pointAt(each.path.points, index);
      each.dot.number.textContent = position;
      each.dot.element.classList.toggle("chosen", each === chosen);
      each.position.textContent = position;
      each.speed.textContent = kmh(valueAt(each.path.speed_mps, index));
      each.button.setAttribute("aria-pressed", String(each === chosen));
      each.row.style.order = position;
    }
    lap.textContent = modeOf(race).hasLaps
      ? `Lap ${race.seconds > 0 ? chosen.path.lap[nearest] : `${Math.min(chosen.path.lap[nearest], race.laps)} of ${race.laps}`}`
      : titleOf(race.event);
    map.show(closeUp ? { at: chosen.dot.at, metres: modeOf(race).closeUpMetres } : null);
  });

  follow.addEventListener("click", () => {
    closeUp = !closeUp;
    follow.setAttribute("aria-pressed", String(closeUp));
    redraw();
  });
  for (const each of racers) {
    each.button.addEventListener("click", () => {
      chosen = each;
      redraw();
    });
  }
  return html("div", { class: "split" },
    card("", map.element, html("div", { class: "controls" }, ...controls, follow)),
    card("", lap, html("ol", { class: "order" }, ...racers.map(({ row }) => row))));
}

/** @param {string} id */
export async function replayPage(id) {
  /** @type {[Race, Motion]} */
  const [race, motion] = await Promise.all([get(["races", id]), get(["races", id, "motion"])]);
  return [
    heading(race.track_title, raceDetails(race),
      html("a", { class: "button", href: url(["races", id]) }, "Results"),
      html("a", { class: "button", href: url(["api", "v1", "races", id, "replay"]) }, "Download")),
    player(race, motion),
    race.goal === "time" && await lapComparison(race, motion.outline),
  ];
}
