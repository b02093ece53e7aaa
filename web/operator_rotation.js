// The circuits of quick races.

import { action, form } from "./forms.js";
import { card, empty, html, labelled, select, table } from "./dom.js";
import { get, send } from "./api.js";
import { note, redrawable } from "./operator_parts.js";

/** @param {() => Promise<void>} redraw */
async function rotation(redraw) {
  /** @type {[{tracks: string[], is_default: boolean, circuits: string[]}, {tracks: import("./api.js").Track[]}]} */
  const [{ tracks, is_default: isDefault, circuits }, all] = await Promise.all([get(["operator", "rotation"]), get(["tracks"])]);
  /** @param {string} name */
  const title = (name) => (all.tracks.find((track) => track.name === name) || { title: name }).title;
  /** @param {string[]} names */
  const save = (names) => send("PUT", ["operator", "rotation"], { tracks: names }).then(redraw);
  /** @param {string} name */
  function buttons(name) {
    const place = tracks.indexOf(name);
    const others = tracks.filter((each) => each !== name);
    return html("span", { class: "row-actions" },
      place > 0 && action("Up", () => save([...others.slice(0, place - 1), name, ...others.slice(place - 1)])),
      others.length > 0 && action("Remove", () => save(others)));
  }
  /** @type {[string, string][]} */
  const unused = circuits.filter((name) => !tracks.includes(name)).map((name) => [name, title(name)]);
  return card(
    isDefault ? "The default rotation" : "Your rotation",
    note("Quick races go through these circuits, in each class of car. A change applies from the next vote."),
    tracks.length === 0 ? empty("It has no circuit, so there are no quick races") : table([
      { title: "", kind: "place", cell: (name) => tracks.indexOf(name) + 1 },
      { title: "Circuit", cell: (name) => html("bdi", {}, title(name)) },
      { title: "", kind: "figure", cell: buttons },
    ], tracks),
    unused.length > 0
      && form("Add", ({ track }) => save([...tracks, track]), labelled("Another circuit", select(unused, "", { name: "track" }))),
    !isDefault && html("div", { class: "controls" }, action("Use the default", () => save([]), "Forget this rotation?")),
  );
}

export async function rotationSection() {
  return [(await redrawable(rotation)).element];
}
