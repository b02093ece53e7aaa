// What the pages of leagues share.

import { get } from "./api.js";
import { html, tag } from "./dom.js";
import { titleOf } from "./format.js";

/** @typedef {{name: string, state: string, role: string, team: string, class: string}} Member */
/** @typedef {{name: string, car: string, car_class: string}} LeagueClass */
/** @typedef {{kind: string, laps?: number, minutes?: number, grid?: string}} Session */
/**
 * @typedef {{track: string, laps: number, grid: number, weather: string, time: string, ai: boolean, reverse: boolean,
 *            car: string, class: string, sessions: Session[]}} Room
 */
/**
 * @typedef {{id: string, number: number, name: string, track: string, starts_at: string, local_time: string,
 *            opens_minutes: number, state: string, counts: boolean, room: Room | null,
 *            races: {id: string, session: string, verification: string}[]}} Round
 */
/**
 * @typedef {object} League
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {boolean} public
 * @property {string} entry
 * @property {string} time_zone
 * @property {number[]} points
 * @property {number} pole_points
 * @property {number} fastest_lap_points
 * @property {number} dropped_rounds
 * @property {LeagueClass[]} classes
 * @property {string} organiser
 * @property {number} member_count
 * @property {number} round_count
 * @property {Member | null} own
 * @property {Round | null} next_round
 * @property {Member[]} members Left out of lists of leagues, as the rounds are.
 * @property {Round[]} rounds
 */
/** @typedef {(track: string) => string} TrackTitle */

/** @returns {Promise<import("./api.js").Track[]>} */
export async function fetchTracks() {
  return (await get(["tracks"])).tracks;
}

/**
 * @param {import("./api.js").Track[]} tracks
 * @returns {TrackTitle}
 */
export function trackTitles(tracks) {
  return (name) => (tracks.find((track) => track.name === name) || { title: titleOf(name) }).title;
}

export function ownTimeZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
}

/**
 * A round's start, in the viewer's own time zone.
 * @param {Round} round
 */
export function startOf({ starts_at: startsAt }) {
  const date = new Date(startsAt);
  return html("time", { datetime: startsAt }, date.toLocaleString(undefined, {
    weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
  }));
}

/** @param {Round} round */
export function roundTags({ state, counts }) {
  const isOpen = state === "open" || state === "running";
  return [(isOpen || state === "missed") && tag(titleOf(state), isOpen ? "good" : ""), !counts && tag("Does not count", "bad")];
}

/** @param {League} league */
export function isSteward({ own }) {
  return own !== null && own.role !== "driver";
}

/** @param {string} words */
export function userText(words) {
  return html("bdi", {}, words);
}
