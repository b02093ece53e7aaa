// Finished races, the newest first, with more on request.

import { get, url } from "./api.js";
import { html, table, errorNotice } from "./dom.js";
import { extentOfRace, titleOf, when } from "./format.js";
import { modeOf } from "./modes.js";

/** @typedef {import("./api.js").Race} Race */

/**
 * @param {string[]} route
 * @param {import("./dom.js").Column<Race>[]} columns These go between the race's name and its date.
 * @param {HTMLElement} ifNone
 * @param {string} code A room's code, to list only that room's races.
 */
export async function raceList(route, columns, ifNone, code = "") {
  const list = html("div");
  const more = html("button", { type: "button" }, "Show more");
  const foot = html("div", { class: "controls" }, more);
  /** @type {Race[]} */
  const races = [];
  let cursor = "";

  const load = () => get(route, { limit: 12, cursor, code }).then(add);

  /** @param {{races: Race[], next: string}} page */
  function add(page) {
    races.push(...page.races);
    cursor = page.next;
    list.replaceChildren(races.length === 0 ? ifNone : table([
      {
        title: "Race",
        cell: (race) => [
          html("a", { href: url(["races", race.id]) }, race.track_title),
          html("span", { class: "muted optional" },
            ` · ${modeOf(race).namedInLists ? titleOf(race.mode) : extentOfRace(race)}`),
        ],
      },
      ...columns,
      { title: "When", kind: "figure muted", cell: (race) => when(race.finished_at) },
    ], races));
    if (cursor === "") {
      foot.remove();
    }
  }

  const whole = html("div", {}, list, foot);
  more.addEventListener("click", async () => {
    more.disabled = true;
    await load().catch((error) => list.append(errorNotice(error)));
    more.disabled = false;
    more.focus({ preventScroll: true });
  });
  await load();
  return whole;
}
