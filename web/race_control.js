// A race's incidents, its protests and its stewards' decisions, as cards of its pages.

import { action } from "./forms.js";
import { card, html, table, tag } from "./dom.js";
import { clock, when } from "./format.js";
import { decisionForm, momentLink, protestForm, protestList, quoted, rulingTag } from "./stewarding.js";
import { send } from "./api.js";
import { signInLink, token } from "./session.js";

/** @typedef {import("./api.js").Race} Race */
/** @typedef {import("./api.js").RaceProtests} RaceProtests */
/** @typedef {import("./stewarding.js").Refresh} Refresh */

/** @param {Race} race */
export function incidentsCard(race) {
  if (race.incidents.length === 0) {
    return false;
  }
  const list = table([
    { title: "Time", kind: "place", cell: (each) => (race.has_replay ? momentLink(race.id, each) : clock(each.at_s, 1)) },
    {
      title: "What happened",
      cell: (each) => html("div", { class: "tagged" }, html("bdi", {}, each.text), !each.blamed && tag("Nobody blamed")),
    },
    { title: "Points", kind: "figure", cell: (each) => html("span", { class: each.points > 0 ? "loss" : "muted" }, each.points) },
  ], race.incidents);
  list.classList.add("incidents");
  return card("Incidents", list);
}

/**
 * @param {Race} race
 * @param {import("./api.js").Decision} decision
 * @param {Refresh | null} refresh Null unless the viewer may decide.
 */
function decisionItem(race, decision, refresh) {
  const { undone, steward, reason } = decision;
  const result = race.results.find(({ grid }) => grid === decision.grid);
  return html(
    "li", { class: "decision" },
    html("div", {},
      html("p", {}, html(undone ? "s" : "strong", {}, html("bdi", {}, result ? result.name : ""), rulingTag(decision)),
        undone && tag("Undone")),
      reason !== "" && html("p", {}, quoted(reason)),
      html("p", { class: "muted" }, "Decided ", when(decision.at), steward !== "" && " by ", html("bdi", {}, steward),
        ...(undone ? [". Undone ", when(undone.at), undone.steward !== "" && " by ", html("bdi", {}, undone.steward)] : []),
        ".")),
    refresh && !undone && action("Undo", () => send("DELETE", ["races", race.id, "decisions", decision.id]).then(refresh)),
  );
}

/**
 * @param {Race} race
 * @param {RaceProtests} viewer
 * @param {Refresh} refresh
 */
export function decisionsCard(race, viewer, refresh) {
  const items = race.decisions.map((each) => decisionItem(race, each, viewer.may_decide ? refresh : null));
  return (items.length > 0 || viewer.may_decide) && card("Stewards’ decisions",
    items.length > 0 && html("ul", { class: "cases" }, ...items), viewer.may_decide && decisionForm(race, refresh));
}

/**
 * @param {Race} race
 * @param {RaceProtests} viewer
 * @param {Refresh} refresh
 * @param {(form: ReturnType<typeof protestForm>) => void} fillIn Is given the form, if the viewer may protest.
 */
export function protestsCard(race, viewer, refresh, fillIn = () => {}) {
  const list = protestList(viewer.protests, { race, mayDecide: viewer.may_decide, refresh });
  const form = viewer.may_protest && race.results.length > 1 && protestForm(race, viewer.own_grid, refresh);
  if (form) {
    fillIn(form);
  }
  return (list || form) && card("Protests", list, form && html("h3", {}, "Make a protest"), form && form.element);
}

/** @param {Race} race */
export function signInToProtest(race) {
  const isRecent = Date.now() - Date.parse(race.finished_at) < 48 * 3600 * 1000;
  return token() === "" && isRecent && race.results.filter(({ ai, anonymous }) => !ai && !anonymous).length > 1
    && html("p", { class: "muted" }, "Were you in this race? ", html("a", { href: signInLink() }, "Sign in"), " to protest.");
}
