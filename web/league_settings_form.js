// The organiser's forms for a league's settings and its classes.

import { send } from "./api.js";
import { card, html, labelled, select } from "./dom.js";
import { titleOf } from "./format.js";
import { action, field, form } from "./forms.js";
import { userText } from "./leagues.js";

/** @typedef {import("./leagues.js").League} League */

/**
 * @param {boolean} isPublic
 * @param {string} entry
 */
export function entryFields(isPublic, entry) {
  return [
    labelled("Who sees it",
      select([["true", "Everybody"], ["false", "Those with its link"]], String(isPublic), { name: "public" })),
    labelled("Who joins", select([["invitation", "Those invited"], ["open", "Anybody"]], entry, { name: "entry" })),
  ];
}

/** @param {Record<string, string>} values */
export function readEntry(values) {
  return { public: values.public === "true", entry: values.entry };
}

/** @param {Record<string, string>} values */
function readSettings(values) {
  const points = values.points.split(/[\s,]+/).filter(Boolean);
  if (!points.every((each) => /^\d+$/.test(each))) {
    throw new Error("The points by place are whole numbers, with commas between.");
  }
  return {
    name: values.name,
    description: values.description,
    time_zone: values.time_zone,
    points: points.map(Number),
    pole_points: Number(values.pole_points),
    fastest_lap_points: Number(values.fastest_lap_points),
    dropped_rounds: Number(values.dropped_rounds),
    ...readEntry(values),
  };
}

/**
 * @param {League} league
 * @param {() => Promise<void>} refresh
 */
export function settingsCard(league, refresh) {
  const { supportedValuesOf } = /** @type {{supportedValuesOf?: (key: string) => string[]}} */ (Intl);
  const zones = supportedValuesOf ? supportedValuesOf("timeZone") : [];
  /** @type {(words: string, name: string, value: number) => HTMLElement} */
  const whole = (words, name, value) => field(words, name, { type: "number", min: 0, required: true, value });
  const save = async (/** @type {Record<string, string>} */ values) => {
    await send("PATCH", ["leagues", league.id], readSettings(values));
    await refresh();
    return "Saved.";
  };
  return card("Settings", form(
    "Save", save,
    html("div", { class: "fields" },
      field("Name", "name", { required: true, maxlength: 60, value: league.name }),
      field("Time zone", "time_zone", { required: true, list: "zones", value: league.time_zone }),
      ...entryFields(league.public, league.entry)),
    html("div", { class: "fields" }, field("Description", "description", { maxlength: 500, value: league.description })),
    html("div", { class: "fields" }, field("Points by place", "points", { required: true, value: league.points.join(", ") })),
    html("div", { class: "fields" },
      whole("Points for pole", "pole_points", league.pole_points),
      whole("For the fastest lap", "fastest_lap_points", league.fastest_lap_points),
      whole("Dropped rounds", "dropped_rounds", league.dropped_rounds)),
    html("datalist", { id: "zones" }, ...zones.map((value) => html("option", { value }))),
  ), html("p", { class: "muted" }, "A change of points applies to the rounds that have been held too."));
}

/**
 * @param {League} league
 * @param {() => Promise<void>} refresh
 */
export function classesCard(league, refresh) {
  const save = async (/** @type {object[]} */ classes) => {
    await send("PATCH", ["leagues", league.id], { classes });
    await refresh();
  };
  return card(
    "Classes",
    html("ul", { class: "members" }, ...league.classes.map((each) => html(
      "li", { class: "spread" },
      html("span", {}, userText(each.name),
        html("span", { class: "muted" }, ` · ${titleOf(each.car || each.car_class || "any car")}`)),
      action("Delete", () => save(league.classes.filter((other) => other !== each)), `Delete the class ${each.name}?`),
    ))),
    form("Add class", ({ name, tie, car }) => save([...league.classes, { name, [tie]: car.trim().toLowerCase() }]),
      field("Name", "name", { required: true, maxlength: 40 }),
      labelled("Tied to", select([["car", "One car"], ["car_class", "A class of cars"]], "car", { name: "tie" })),
      field("Which", "car", { placeholder: "Any, or such as gt" })),
  );
}
