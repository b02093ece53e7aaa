// The frame of the operator's pages: who may see them, and the list of their sections.

import { Refusal, get, url } from "./api.js";
import { card, empty, errorNotice, heading, html } from "./dom.js";
import { field, form } from "./forms.js";
import { keepToken, signInLink, token } from "./session.js";
import { auditSection } from "./operator_audit.js";
import { bansSection } from "./operator_bans.js";
import { checksSection } from "./operator_checks.js";
import { healthSection } from "./operator_health.js";
import { playersSection } from "./operator_players.js";
import { racesSection } from "./operator_races.js";
import { reportsSection } from "./operator_reports.js";
import { rotationSection } from "./operator_rotation.js";
import { scheduleSection } from "./operator_schedule.js";
import { settingsSection } from "./operator_settings.js";
import { titleOf } from "./format.js";
import { tracksSection } from "./operator_tracks.js";
import { webhooksSection } from "./operator_webhooks.js";

/** @typedef {{name: string, role: string}} Staff Whoever is signed in. The operator's token has no name. */
/**
 * @typedef {object} Section
 * @property {string} path After /operator/.
 * @property {string} title
 * @property {"moderator" | "operator"} role The least that may see it.
 * @property {(staff: Staff) => Promise<(HTMLElement | false)[]>} render Gives its cards.
 */

/** @type {Section[]} */
const sections = [
  { path: "races", title: "Races", role: "moderator", render: racesSection },
  { path: "reports", title: "Reports", role: "moderator", render: reportsSection },
  { path: "players", title: "Players", role: "moderator", render: playersSection },
  { path: "bans", title: "Bans", role: "moderator", render: bansSection },
  { path: "checks", title: "Failed checks", role: "moderator", render: checksSection },
  { path: "tracks", title: "Tracks", role: "moderator", render: tracksSection },
  { path: "rotation", title: "Rotation", role: "operator", render: rotationSection },
  { path: "schedule", title: "Schedule", role: "operator", render: scheduleSection },
  { path: "settings", title: "Settings", role: "operator", render: settingsSection },
  { path: "webhooks", title: "Webhooks", role: "operator", render: webhooksSection },
  { path: "health", title: "Health", role: "operator", render: healthSection },
  { path: "audit", title: "Audit log", role: "operator", render: auditSection },
];

/** @param {Record<string, string>} values */
async function useToken(values) {
  const before = token();
  if (!/^[ -~]+$/.test(values.token.trim())) {
    throw new Error("That is not the operator’s token.");
  }
  keepToken(values.token.trim());
  await get(["operator", "me"]).catch((error) => {
    keepToken(before);
    throw error;
  });
  location.reload();
}

/** @param {string} why */
function signInCards(why) {
  return [
    heading("Operator", [why]),
    html("div", { class: "split even" },
      card("With an account", html("p", { class: "muted" }, "An operator can make any account with a password a moderator."),
        html("a", { class: "button primary", href: signInLink() }, "Sign in")),
      card("With the operator’s token",
        html("p", { class: "muted" }, html("code", {}, "hairpin operator token"), " prints it on the server."),
        form("Use the token", useToken, field("Token", "token", { type: "password", required: true, autocomplete: "off" })))),
  ];
}

/** @param {string} [path] */
export async function operatorPage(path = sections[0].path) {
  if (token() === "") {
    return signInCards("These pages are for the server’s moderators and operators.");
  }
  /** @type {Staff} */
  let staff;
  try {
    staff = await get(["operator", "me"]);
  } catch (error) {
    if (error instanceof Refusal && [401, 403].includes(error.status)) {
      return signInCards(error.message);
    }
    throw error;
  }
  const section = sections.find((each) => each.path === path);
  if (!section) {
    throw new Refusal(404, "The operator’s pages have no such section.");
  }
  const allowed = sections.filter(({ role }) => role === "moderator" || staff.role === "operator");
  return [
    heading(section.title, staff.name === "" ? ["Signed in with the operator’s token"]
      : [html("bdi", {}, staff.name), ` · ${titleOf(staff.role)}`]),
    html("nav", { class: "tabs", "aria-label": "Sections" }, ...allowed.map(
      (each) => html("a", { href: url(["operator", each.path]), "aria-current": each === section }, each.title),
    )),
    ...(allowed.includes(section) ? await section.render(staff).catch((error) => [card("", errorNotice(error))])
      : [card("", empty("Only an operator may see this"))]),
  ];
}
