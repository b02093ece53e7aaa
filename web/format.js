// Formats times, names and places for the pages.

import { url } from "./api.js";
import { html, tag } from "./dom.js";
import { modeOf } from "./modes.js";

/**
 * "1:23.456"
 * @param {number} seconds
 * @param {number} decimals
 */
export function clock(seconds, decimals = 3) {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(decimals).padStart(decimals + 3, "0")}`;
}

/**
 * @param {number} value
 * @param {number} decimals
 */
export function signed(value, decimals) {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} metresASecond */
export function kmh(metresASecond) {
  return `${Math.round(metresASecond * 3.6)} km/h`;
}

/** @param {string} name Such as "time-trial" or "gt". */
export function titleOf(name) {
  return name.length <= 2 ? name.toUpperCase() : name[0].toUpperCase() + name.slice(1).replace(/-/g, " ");
}

/** @typedef {{mode: string, laps: number, session: string, seconds: number}} RaceKind */

/**
 * "Qualifying", "3 laps" or "20 minutes". Empty for a single run, and for a time trial that goes by time.
 * @param {RaceKind} race
 */
export function extentOfRace(race) {
  if (race.session !== "race") {
    return titleOf(race.session);
  }
  if (race.seconds > 0) {
    return modeOf(race).againstTheClock ? "" : counted(Math.round(race.seconds / 6) / 10, "minute");
  }
  return modeOf(race).hasLaps ? counted(race.laps, "lap") : "";
}

/**
 * "Circuit · 3 laps", or "Rally"
 * @param {RaceKind} race
 */
export function kindOfRace(race) {
  return [titleOf(race.mode), extentOfRace(race)].filter(Boolean).join(" · ");
}

/** @param {import("./api.js").Entry} entry */
export function timeOrScore(entry) {
  return entry.score > 0 ? counted(entry.score, "point") : clock(entry.time_s);
}

/** @param {string} timestamp */
export function when(timestamp) {
  const date = new Date(timestamp);
  const minutes = Math.round((Date.now() - date.getTime()) / 60000);
  let words = date.toLocaleDateString(undefined, { dateStyle: "medium" });
  if (minutes < 60) {
    words = minutes < 1 ? "just now" : `${minutes} min ago`;
  } else if (minutes < 24 * 60) {
    words = `${Math.round(minutes / 60)} h ago`;
  }
  return html("time", { datetime: timestamp, title: date.toLocaleString() }, words);
}

/** @param {number} position */
export function place(position) {
  return html("span", { class: position === 1 && "first" }, position.toLocaleString("en"));
}

/** @param {string} name */
export function playerLink(name) {
  return html("a", { href: url(["players", name]) }, html("bdi", {}, name));
}

/**
 * A car's paint, lightened if it would be lost on the dark page.
 * @param {string} colour "#rrggbb"
 */
export function legible(colour) {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const lightness = 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2];
  const lift = Math.max(0, (125 - lightness) / (255 - Math.min(lightness, 125)));
  return `rgb(${channels.map((value) => Math.round(value + lift * (255 - value))).join(" ")})`;
}

/** @param {string} colour */
export function swatch(colour) {
  const mark = html("span", { class: "swatch" });
  mark.style.background = legible(colour);
  return mark;
}

/** @param {import("./api.js").Result} result */
export function racer(result) {
  return result.ai || result.deleted || result.anonymous ? html("bdi", { class: "muted" }, result.name) : playerLink(result.name);
}

/**
 * What stands in place of a time or a place for a racer who did not finish.
 * @param {import("./api.js").Result} result
 */
export function statusMark(result) {
  const meanings = { finished: "Finished", dnf: "Did not finish", dns: "Did not start", dsq: "Disqualified" };
  return result.retired ? "Retired" : html("abbr", { title: meanings[result.status] }, result.status.toUpperCase());
}

/**
 * A tag for a player whom the AI stood in for. The share is rounded up, so that a little does not show as none.
 * @param {import("./api.js").Result} result
 */
export function aiShare(result) {
  return !result.ai && result.ai_share > 0 && tag(`AI drove ${Math.ceil(Math.round(1000 * result.ai_share) / 10)}%`);
}

/** @param {import("./api.js").Result | undefined} result */
export function ratingChange(result) {
  if (!result || !result.rating) {
    return "";
  }
  const change = result.rating.after - result.rating.before;
  return html("span", { class: change < 0 ? "loss" : "gain" }, signed(change, 1));
}

/** @param {import("./api.js").Entry} entry */
export function achievement(entry) {
  const tick = entry.verified && tag("✓", "good");
  if (tick) {
    tick.setAttribute("role", "img");
    tick.setAttribute("aria-label", "Verified");
    tick.title = "Verified: the server ran the race again from its replay, with the same result.";
  }
  const figure = timeOrScore(entry);
  const doubts = new Map([["pending", tag("Checking")], ["mismatch", tag("Failed its check", "bad")]]);
  return [tick || doubts.get(entry.verification) || null, " ", html("a", { href: url(["races", entry.race]) }, figure)];
}

/** @param {import("./api.js").Entry} entry */
export function towMark(entry) {
  const mark = entry.towed && tag("Tow");
  if (mark) {
    mark.title = "Set with the help of another car’s slipstream.";
  }
  return mark;
}

/**
 * What an earlier leaderboard's laps were driven with: "Physics 2", or "Physics 3, car 3fa9c1".
 * @param {import("./api.js").LeaderboardKey} key
 */
export function versionOf(key) {
  return `Physics ${key.physics}${key.car_hash && `, car ${key.car_hash.slice(0, 6)}`}`;
}

/**
 * The parameters that choose a leaderboard. Those of a current one go on meaning the current one.
 * @param {import("./api.js").LeaderboardKey} key
 */
export function keyQuery({ car, conditions, physics, car_hash: hash, current }) {
  return { car, conditions, physics: current ? "" : physics, car_hash: current ? "" : hash };
}
