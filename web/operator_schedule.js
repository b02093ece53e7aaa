// The schedule, in the viewer's time zone.

import { action, field, form } from "./forms.js";
import { card, empty, html, labelled, select, table } from "./dom.js";
import { get, send } from "./api.js";
import { localTime, note, redrawable } from "./operator_parts.js";
import { titleOf } from "./format.js";

/** @typedef {import("./now_page.js").ScheduledRace & {id: string}} ScheduledRace */

/** @param {() => Promise<void>} redraw */
async function scheduled(redraw) {
  /** @type {ScheduledRace[]} */
  const races = (await get(["schedule"])).schedule;
  return races.length === 0 ? empty("No race is scheduled") : table([
    { title: "Starts", cell: (race) => [localTime(race.starts_at), html("small", {}, titleOf(race.repeat))] },
    { title: "Race", cell: (race) => [html("bdi", {}, race.name), html("small", {}, titleOf(race.track))] },
    { title: "Sessions", kind: "optional", cell: (race) => titleOf(race.sessions.map(({ kind }) => kind).join(", ")) },
    { title: "Signed up", kind: "figure optional", cell: (race) => `${race.sign_ups} of ${race.grid}` },
    {
      title: "",
      kind: "figure",
      cell: (race) => action("Remove", () => send("DELETE", ["operator", "schedule", race.id]).then(redraw),
        `Take ${race.name} off the schedule?`),
    },
  ], races);
}

/** @param {Record<string, string>} values */
function scheduledRace(values) {
  const before = ["practice", "qualifying"].filter((kind) => Number(values[kind]) > 0)
    .map((kind) => ({ kind, minutes: Number(values[kind]) }));
  return {
    starts_at: new Date(values.starts).toISOString(),
    repeat: values.repeat,
    room: {
      name: values.name,
      track: values.track,
      laps: Number(values.laps) || undefined,
      grid: Number(values.grid) || undefined,
      sessions: before.length > 0 ? [...before, { kind: "race" }] : undefined,
    },
  };
}

export async function scheduleSection() {
  /** @type {import("./api.js").Track[]} */
  const tracks = (await get(["tracks"])).tracks;
  const list = await redrawable(scheduled);
  const count = { type: "number", min: 1 };
  return [
    card("Scheduled", list.element),
    card("Add a race",
      note(`Times are in your zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}. `,
        "A race that repeats keeps its time in UTC, so it moves by an hour when your clocks change."),
      form("Schedule it", async (values) => {
        await send("POST", ["operator", "schedule"], scheduledRace(values));
        await list.redraw();
        return "Scheduled.";
      },
      field("Name", "name", { required: true }),
      labelled("Track", select(tracks.map((track) => [track.name, track.title]), "", { name: "track" })),
      field("Starts", "starts", { type: "datetime-local", required: true }),
      labelled("Repeats", select([["once", "Never"], ["daily", "Daily"], ["weekly", "Weekly"]], "once", { name: "repeat" })),
      field("Laps", "laps", { ...count, placeholder: "Default" }),
      field("Grid", "grid", { ...count, placeholder: "Default" }),
      field("Practice, minutes", "practice", { ...count, placeholder: "None" }),
      field("Qualifying, minutes", "qualifying", { ...count, placeholder: "None" }))),
  ];
}
