// The stewards' forms for a league's calendar.

import { send } from "./api.js";
import { card, html, labelled, select } from "./dom.js";
import { titleOf } from "./format.js";
import { action, field, form } from "./forms.js";
import { roundTags, startOf, trackTitles, userText } from "./leagues.js";

/** @typedef {import("./leagues.js").League} League */
/** @typedef {import("./leagues.js").Round} Round */
/** @typedef {import("./leagues.js").Session} Session */
/** @typedef {import("./api.js").Track} Track */

/** @type {[string, string][]} */
const GRID_RULES = [
  ["qualifying", "By qualifying"], ["previous", "By the last session"], ["reverse", "Reversed"],
  ["standings", "By the standings"], ["random", "By lot"],
];
/** @type {Session[]} */
const USUAL_SESSIONS = [{ kind: "qualifying", minutes: 5 }, { kind: "race", laps: 5, grid: "qualifying" }];

/** @param {string[]} values */
function named(...values) {
  return values.map((value) => /** @type {[string, string]} */ ([value, titleOf(value)]));
}

/** @param {Session} session */
function sessionRow(session) {
  const kind = select(named("practice", "qualifying", "race"), session.kind);
  const length = html("input",
    { type: "number", min: 0.1, step: "any", required: true, value: session.minutes || session.laps || 1 });
  const unit = select(named("laps", "minutes"), session.minutes ? "minutes" : "laps");
  const grid = select(GRID_RULES, session.grid || "previous");
  const remove = html("button", { type: "button" }, "Remove");
  const element = html("div", { class: "fields session" },
    labelled("Session", kind), labelled("Length", length), labelled("In", unit), labelled("Grid", grid), remove);
  const showGrid = () => /** @type {HTMLElement} */ (grid.parentElement).classList.toggle("unused", kind.value !== "race");
  kind.addEventListener("change", showGrid);
  showGrid();
  remove.addEventListener("click", () => element.remove());
  const read = () => (
    { kind: kind.value, [unit.value]: Number(length.value), ...(kind.value === "race" && { grid: grid.value }) }
  );
  return { element, read };
}

/**
 * A race whose grid would follow a session that has been removed is drawn by lot.
 * @template {{kind: string, grid?: string}} T
 * @param {T} session
 * @param {number} index
 * @param {T[]} all
 */
function withPossibleGrid(session, index, all) {
  const lacksSession = session.grid === "qualifying"
    ? !all.slice(0, index).some(({ kind }) => kind === "qualifying")
    : index === 0 && (session.grid === "previous" || session.grid === "reverse");
  return lacksSession ? { ...session, grid: "random" } : session;
}

/** @param {Session[]} sessions */
function sessionEditor(sessions) {
  const rows = sessions.map(sessionRow);
  const add = html("button", { type: "button" }, "Add a session");
  const list = html("div", { class: "fields" }, ...rows.map((row) => row.element));
  add.addEventListener("click", () => {
    rows.push(sessionRow({ kind: "race", laps: 5, grid: "reverse" }));
    list.append(rows[rows.length - 1].element);
  });
  const read = () => rows.filter((row) => list.contains(row.element)).map((row) => row.read()).map(withPossibleGrid);
  return { parts: [list, add], read };
}

/**
 * Keeps the settings that the form does not show, but for those that belong to another track.
 * @param {import("./leagues.js").Room | null} room
 * @param {Record<string, string>} values
 */
function readRoom(room, { track, seats, weather, time, ai, reverse, car }) {
  return {
    ...room,
    ...(room && room.track !== track && { event: undefined, mode: undefined }),
    ...(car.trim() !== "" && { class: "" }),
    region: undefined, track, weather, time, car: car.trim().toLowerCase(),
    ai: ai === "true", reverse: reverse === "true", grid: Number(seats) || undefined,
  };
}

/** @param {import("./leagues.js").Room | null} room */
function conditionFields(room) {
  const { weather, time, ai, reverse, car } = room || { weather: "clear", time: "10:30", ai: false, reverse: false, car: "" };
  return html("div", { class: "fields" },
    labelled("Weather", select(named("clear", "rain", "showers", "snow"), weather, { name: "weather" })),
    labelled("Direction", select([["false", "Usual"], ["true", "Reversed"]], String(reverse), { name: "reverse" })),
    field("Time of day", "time", { type: "time", required: true, value: time }),
    field("Car for all", "car", { placeholder: "Any", value: car }),
    labelled("AI in empty seats", select([["false", "No"], ["true", "Yes"]], String(ai), { name: "ai" })));
}

/**
 * @param {League} league
 * @param {Round | null} round Null for a new one, which starts from the settings of the last.
 * @param {Track[]} tracks
 * @param {() => Promise<void>} refresh
 */
function roundForm(league, round, tracks, refresh) {
  const room = round ? round.room : league.rounds.map((each) => each.room).filter(Boolean).pop() || null;
  const track = room ? room.track : "proving-ground";
  const others = tracks.filter(({ name }) => name !== track).map(({ name }) => name);
  const trackTitle = trackTitles(tracks);
  const sessions = sessionEditor(room ? room.sessions.map((each) => ({ laps: room.laps, ...each })) : USUAL_SESSIONS);
  const save = async (/** @type {Record<string, string>} */ values) => {
    await send(round ? "PATCH" : "POST", ["leagues", league.id, "rounds", ...(round ? [round.id] : [])], {
      name: values.name,
      starts_at: round && values.starts_at === round.local_time ? undefined : values.starts_at,
      opens_minutes: Number(values.opens_minutes),
      room: { ...readRoom(room, values), sessions: sessions.read() },
    });
    await refresh();
  };
  return form(
    round ? "Save round" : "Add round", save,
    html("div", { class: "fields" },
      field(`Starts (${league.time_zone})`, "starts_at",
        { type: "datetime-local", required: true, value: round ? round.local_time : "" }),
      labelled("Track", select([track, ...others].sort().map((name) => [name, trackTitle(name)]), track, { name: "track" })),
      field("Name", "name", { maxlength: 40, placeholder: "Optional", value: round ? round.name : "" })),
    html("div", { class: "fields" },
      field("Opens (minutes before)", "opens_minutes",
        { type: "number", min: 1, max: 60, value: round ? round.opens_minutes : 10 }),
      field("Seats", "seats",
        { type: "number", min: 1, max: 32, placeholder: "All that fit", value: round && room ? room.grid : "" })),
    conditionFields(room),
    ...sessions.parts,
  );
}

/**
 * @param {League} league
 * @param {Round} round
 * @param {Track[]} tracks
 * @param {() => Promise<void>} refresh
 */
function roundItem(league, round, tracks, refresh) {
  const path = ["leagues", league.id, "rounds", round.id];
  const isHeld = round.races.length > 0;
  const title = [`Round ${round.number}`, round.name, trackTitles(tracks)(round.track)].filter(Boolean).join(" · ");
  const item = html("details", { class: "list-row" },
    html("summary", {}, userText(title), " · ", html("span", { class: "muted" }, startOf(round)), ...roundTags(round)));
  // A hundred forms would be slow to build, so each waits until it is opened.
  item.addEventListener("toggle", () => item.append(
    isHeld
      ? form("Rename", ({ name }) => send("PATCH", path, { name }).then(refresh), field("Name", "name", { value: round.name }))
      : roundForm(league, round, tracks, refresh),
    html("div", { class: "controls" },
      action(round.counts ? "Make it not count" : "Make it count",
        () => send("PATCH", path, { counts: !round.counts }).then(refresh)),
      !(isHeld && round.counts)
        && action("Delete round", () => send("DELETE", path).then(refresh), `Delete round ${round.number}?`)),
  ), { once: true });
  return item;
}

/**
 * @param {League} league
 * @param {Track[]} tracks
 * @param {() => Promise<void>} refresh
 */
export function roundsCard(league, tracks, refresh) {
  return card(
    "Calendar", ...league.rounds.map((round) => roundItem(league, round, tracks, refresh)),
    html("h3", {}, "A new round"), html("div", { id: "new-round" }, roundForm(league, null, tracks, refresh)),
  );
}
