// The services, the race instances and the database.

import { card, empty, html, table, tag } from "./dom.js";
import { note, redrawable } from "./operator_parts.js";
import { get } from "./api.js";
import { titleOf } from "./format.js";

/**
 * @typedef {object} Health
 * @property {{name: string, ready: boolean, problem: string}[]} services
 * @property {{address: string, region: string, races: number, capacity: number, load: number}[] | null} instances
 * @property {{bytes: number, disk_bytes: number | null, free_bytes: number | null,
 *             tables: {name: string, bytes: number}[]} | null} database
 */

/** @param {number} bytes */
function size(bytes) {
  const units = ["KiB", "MiB", "GiB", "TiB"];
  const power = Math.min(Math.max(Math.floor(Math.log2(bytes) / 10), 1), units.length);
  return `${(bytes / 1024 ** power).toFixed(1)} ${units[power - 1]}`;
}

/** @param {Health} health */
function servicesCard({ services }) {
  return card("Services", table([
    { title: "Service", cell: (service) => [titleOf(service.name), html("small", {}, service.problem)] },
    { title: "State", kind: "figure", cell: (service) => (service.ready ? tag("Ready", "good") : tag("Not ready", "bad")) },
  ], services));
}

/** @param {Health} health */
function instancesCard({ instances }) {
  if (!instances || instances.length === 0) {
    return card("Race instances", empty(instances ? "None is running, so nobody can race" : "Matchmaking did not answer"));
  }
  return card("Race instances", table([
    { title: "Instance", cell: (instance) => [instance.region, html("small", {}, instance.address)] },
    { title: "Races", kind: "figure", cell: (instance) => `${instance.races} of ${instance.capacity}` },
    { title: "Load", kind: "figure", cell: (instance) => `${Math.round(100 * instance.load)}%` },
  ], instances));
}

/** @param {Health} health */
function databaseCard({ database }) {
  if (!database) {
    return card("Database", empty("The lobby or the database did not answer"));
  }
  const { disk_bytes: disk, free_bytes: free } = database;
  return card("Database", html("p", {}, `It takes ${size(database.bytes)}.`),
    disk === null || free === null ? note("Its free space is not known. To see it, give the lobby --database-folder.")
      : html("p", {}, `Its disk has ${size(free)} free, of ${size(disk)}.`,
        html("meter", { value: disk - free, max: disk, high: 0.9 * disk, optimum: 0, "aria-label": "The disk’s use" })),
    table([
      { title: "Largest tables", cell: (each) => each.name },
      { title: "Size", kind: "figure", cell: (each) => size(each.bytes) },
    ], database.tables));
}

export async function healthSection() {
  const { element, redraw } = await redrawable(async () => {
    /** @type {Health} */
    const health = await get(["operator", "health"]);
    return html("div", { class: "split even" },
      html("div", { class: "stack" }, servicesCard(health), instancesCard(health)), databaseCard(health));
  });
  setInterval(() => document.hidden || redraw(), 10000);
  return [element];
}
