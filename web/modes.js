// How the pages show each mode. No other script knows a mode by name.

/**
 * @typedef {object} Mode
 * @property {boolean} hasLaps Its races have a number of laps, a grid and lap times.
 * @property {boolean} namedInLists A list of races gives the mode's name, and not the number of laps.
 * @property {boolean} againstTheClock Places go by the best lap or run.
 * @property {boolean} hasLeaderboards Otherwise its tracks show the best-rated players.
 * @property {boolean} hasCars Results name each racer's car.
 * @property {string} racer The heading of the column of names.
 * @property {string} score The heading of the column of scores.
 * @property {number} closeUpMetres The width of the replay's close-up view.
 */

/** The mode whose ratings are on the home page. */
export const MAIN_MODE = "circuit";

/** @type {Mode} */
const DEFAULTS = {
  hasLaps: false,
  namedInLists: true,
  againstTheClock: false,
  hasLeaderboards: true,
  hasCars: true,
  racer: "Driver",
  score: "Score",
  closeUpMetres: 110,
};

/**
 * A mode needs a row only where it differs from the defaults.
 * @type {Record<string, Partial<Mode>>}
 */
const MODES = {
  "circuit": { hasLaps: true, namedInLists: false },
  "time-trial": { hasLaps: true, againstTheClock: true },
  "rally-time-trial": { againstTheClock: true },
  "slope-time-trial": { againstTheClock: true },
  "arena": { closeUpMetres: 15 },
  "duel": { hasLeaderboards: false, hasCars: false, racer: "Fighter", score: "Rounds", closeUpMetres: 15 },
};

/**
 * @param {{mode: string, session?: string}} subject A race or a track.
 * @returns {Mode}
 */
export function modeOf(subject) {
  const mode = { ...DEFAULTS, ...MODES[subject.mode] };
  return { ...mode, againstTheClock: mode.againstTheClock || (subject.session ?? "race") !== "race" };
}
