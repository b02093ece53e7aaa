// The audit log.

import { accountLink, localTime } from "./operator_parts.js";
import { card, empty, html, labelled, select, table, tag } from "./dom.js";
import { get, url } from "./api.js";
import { field } from "./forms.js";

/**
 * @typedef {{at: string, kind: string, actor: string, action: string, subject: string, details: Record<string, unknown>,
 *            outcome: string, address: string, count: number}} Entry
 */

/**
 * Any other act is shown as its method and route.
 * @type {Record<string, string>}
 */
const actWords = {
  "PUT /bans/{name}": "Ban",
  "DELETE /bans/{name}": "Lift the ban of",
  "PUT /address-bans/{address}": "Ban an address",
  "DELETE /address-bans/{address}": "Lift an address’s ban",
  "PATCH /operator/players/{name}": "Rename",
  "PUT /operator/players/{name}/role": "Give a role to",
  "DELETE /operator/players/{name}/role": "Take the role of",
  "POST /operator/players/{name}/reset": "Issue a reset for",
  "PUT /races/{id}/strikes/{name}": "Strike a lap of",
  "DELETE /races/{id}/strikes/{name}": "Put back a lap of",
  "DELETE /operator/races/{id}": "End a race",
  "DELETE /published/{track}": "Withdraw a track",
  "PATCH /operator/settings": "Change the settings",
  "PUT /operator/rotation": "Change the rotation",
  "POST /operator/schedule": "Schedule a race",
  "DELETE /operator/schedule/{id}": "Remove a scheduled race",
  "PATCH /reports/{id}": "Decide a report",
  "POST /operator/webhooks": "Add a webhook",
  "PATCH /operator/webhooks/{id}": "Change a webhook",
  "DELETE /operator/webhooks/{id}": "Remove a webhook",
  "POST /operator/webhooks/{id}/test": "Test a webhook",
  "POST /races/{id}/decisions": "Penalise",
  "DELETE /races/{id}/decisions/{decision}": "Undo a decision",
  "PUT /protests/{protest}/ruling": "Rule on a protest",
  "DELETE /protests/{protest}/ruling": "Undo a ruling",
  "DELETE /leagues/{league}": "Delete a league",
};

/** @type {[string, string][]} */
const kinds = [["", "Everything"], ["act", "Acts"], ["failed_sign_in", "Failed sign-ins"]];

/** @param {Entry} entry */
function who({ kind, actor, address }) {
  const nameless = kind === "act" ? "The operator’s token" : "Somebody";
  return [actor === "" ? nameless : accountLink(actor), html("small", {}, address)];
}

/** @param {Entry} entry */
function what({ kind, action, subject, details, outcome, count }) {
  const values = Object.entries(details).filter(([key, value]) => value !== "" && (key !== "called" || value !== subject))
    .map(([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`);
  return [
    html("span", { class: "tagged" },
      html("span", {}, kind === "act" ? actWords[action] || action : `Sign in${subject && " as"}`, " ",
        subject !== "" && accountLink(subject)),
      outcome !== "done" && tag(outcome.replace(/_/g, " "), "bad"), count > 1 && tag(`${count} times`)),
    html("small", {}, values.join(" · ")),
  ];
}

export async function auditSection() {
  const query = new URLSearchParams(location.search);
  const filter = { kind: query.get("kind") || "", name: query.get("name") || "", search: query.get("search") || "" };
  const filters = html("form", { class: "controls" },
    labelled("Show", select(kinds, filter.kind, { name: "kind" })),
    field("By or about the player", "name", { value: filter.name }), field("Containing", "search", { value: filter.search }),
    html("button", { class: "primary" }, "Filter"));
  /** @type {{entries: Entry[], next: string, problem?: string}} */
  const { entries, next, problem } = await get(["operator", "audit"], { ...filter, cursor: query.get("cursor") || "", limit: 50 })
    .catch((error) => ({ entries: [], next: "", problem: error.message }));
  return [card("", filters, entries.length === 0 ? empty(problem || "Nothing is in the log for that") : table([
    { title: "When", kind: "optional unbroken", cell: (entry) => localTime(entry.at) },
    { title: "Who", cell: (entry) => [...who(entry), html("small", { class: "only-phone" }, localTime(entry.at))] },
    { title: "What", cell: what },
  ], entries), next !== "" && html("div", { class: "controls" },
    html("a", { class: "button", href: url(["operator", "audit"], { ...filter, cursor: next }) }, "Earlier")))];
}
