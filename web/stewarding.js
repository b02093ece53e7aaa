// What the pages of a race, its replay and the stewards share: protests, and the forms to make and decide them.

import { Refusal, get, send, url } from "./api.js";
import { action, field, form } from "./forms.js";
import { html, labelled, select, tag } from "./dom.js";
import { clock, when } from "./format.js";
import { token } from "./session.js";

/** @typedef {import("./api.js").Protest} Protest */
/** @typedef {import("./api.js").Race} Race */
/** @typedef {import("./api.js").RaceProtests} RaceProtests */
/** @typedef {() => Promise<void>} Refresh Shows the page again, after a change. */

/**
 * A race's protests, and what the viewer may do. Somebody who is signed out, or has only an alias, may do nothing.
 * @param {string} id
 * @returns {Promise<RaceProtests>}
 */
export async function protestsOfRace(id) {
  const nothing = { protests: [], may_decide: false, may_protest: false, own_grid: null };
  return token() === "" ? nothing : get(["races", id, "protests"]).catch((error) => {
    if (error instanceof Refusal && [401, 403, 404].includes(error.status)) {
      return nothing;
    }
    throw error;
  });
}

/**
 * A link that opens the replay at a moment, with one car chosen.
 * @param {string} race
 * @param {{at_s: number, grid: number}} moment
 */
export function momentLink(race, { at_s: at, grid }) {
  return html("a", { class: "figure", href: url(["races", race, "replay"], { at, grid }) }, clock(at, 1));
}

/** @param {{add_s: number, disqualify: boolean}} ruling */
export function rulingTag({ add_s: seconds, disqualify }) {
  if (disqualify) {
    return tag("Disqualified", "bad");
  }
  return seconds > 0 ? tag(`+${seconds} s`, "bad") : tag("Dismissed", "good");
}

/** @param {string} reason */
export function quoted(reason) {
  return html("q", {}, html("bdi", {}, reason));
}

function reasonField() {
  const label = field("Reason", "reason", { required: true, maxlength: 300, autocomplete: "off" });
  label.classList.add("long");
  return label;
}

/**
 * @param {Race} race
 * @param {number | null} leftOut A place on the grid.
 */
function racerChoice(race, leftOut) {
  const others = race.results.filter(({ grid }) => grid !== leftOut);
  return select([["", "Choose…"], ...others.map(({ grid, name }) => /** @type {[string, string]} */ ([String(grid), name]))],
    "", { name: "grid", required: true });
}

/** @param {[string, string][]} kinds */
function rulingFields(kinds) {
  const kind = select(kinds, kinds[0][0], { name: "kind" });
  const seconds = html("input", { name: "add_s", type: "number", min: 0.001, max: 3600, step: "any", value: 5, required: true });
  const label = labelled("Seconds", seconds);
  const showSeconds = () => {
    label.hidden = kind.value !== "add_s";
    seconds.disabled = label.hidden;
  };
  kind.addEventListener("change", showSeconds);
  showSeconds();
  label.classList.add("short");
  return [labelled("Decision", kind), label, reasonField()];
}

/** @param {Record<string, string>} values Of the fields above. */
function rulingOf({ kind, add_s: seconds, reason }) {
  return { [kind]: kind === "add_s" ? Number(seconds) : true, reason };
}

/**
 * @param {Race | null} race Null if it is not known.
 * @returns {[string, string][]}
 */
function penaltiesFor(race) {
  return !race || race.goal === "time" ? [["add_s", "Add time"], ["disqualify", "Disqualify"]] : [["disqualify", "Disqualify"]];
}

/**
 * @param {Race} race
 * @param {Refresh} refresh
 */
export function decisionForm(race, refresh) {
  return form("Decide", async (values) => {
    await send("POST", ["races", race.id, "decisions"], { grid: Number(values.grid), ...rulingOf(values) });
    await refresh();
  }, labelled("Racer", racerChoice(race, null)), ...rulingFields(penaltiesFor(race)));
}

/**
 * @param {Race} race
 * @param {number | null} ownGrid
 * @param {Refresh} refresh
 */
export function protestForm(race, ownGrid, refresh) {
  const racer = racerChoice(race, ownGrid);
  const time = html("input", {
    name: "at", type: "text", required: true, pattern: "(\\d+:[0-5]?\\d|\\d+)(\\.\\d+)?", placeholder: "1:23.4",
    title: "Such as 1:23.4",
  });
  const timeLabel = labelled("Time", time);
  timeLabel.classList.add("short");
  const element = form("Protest", async ({ grid, at, reason }) => {
    const seconds = at.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
    await send("POST", ["races", race.id, "protests"], { grid: Number(grid), at_s: seconds, reason });
    await refresh();
  }, labelled("Against", racer), timeLabel, reasonField());
  return { element, racer, time };
}

/**
 * @param {Protest} protest
 * @param {{race: Race | null, mayDecide: boolean, refresh: Refresh}} context
 */
function protestItem(protest, { race, mayDecide, refresh }) {
  const { ruling } = protest;
  /** @type {(method: "PUT" | "DELETE", body?: object) => Promise<void>} */
  const change = (method, body) => send(method, ["protests", protest.id, "ruling"], body).then(refresh);
  return html(
    "li", { class: "protest" },
    html("div", {},
      html("p", {}, html("strong", {}, html("bdi", {}, protest.from), " against ", html("bdi", {}, protest.name)),
        ruling ? rulingTag(ruling) : tag("Open")),
      html("p", { class: "muted" },
        !race && html("a", { href: url(["races", protest.race]) }, protest.track_title), race ? "At " : " at ",
        !race || race.has_replay ? momentLink(protest.race, protest) : clock(protest.at_s, 1), " · ", when(protest.made_at)),
      html("p", {}, quoted(protest.reason)),
      ruling && html("p", { class: "muted" }, html("bdi", {}, ruling.steward), ": ", quoted(ruling.reason)),
      mayDecide && !ruling && form("Rule", (values) => change("PUT", rulingOf(values)),
        ...rulingFields([...penaltiesFor(race), ["dismiss", "Dismiss"]]))),
    mayDecide && ruling && action("Undo", () => change("DELETE")),
  );
}

/**
 * @param {Protest[]} protests
 * @param {Parameters<typeof protestItem>[1]} context Its race is null in a list from many races.
 */
export function protestList(protests, context) {
  return protests.length > 0 && html("ul", { class: "cases" }, ...protests.map((each) => protestItem(each, context)));
}

/**
 * A part of a page that is built again after each change, with the page left where it was scrolled to.
 * @param {(refresh: Refresh) => Promise<(HTMLElement | false)[]>} build
 */
export async function refreshing(build) {
  const element = html("div", { class: "stack" });
  async function refresh() {
    element.replaceChildren(.../** @type {HTMLElement[]} */ ((await build(refresh)).filter(Boolean)));
  }
  await refresh();
  return element;
}
