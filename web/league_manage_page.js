// The page on which a league's organiser and stewards run it.

import { get, send, url } from "./api.js";
import { card, empty, heading, html, labelled, select, tag } from "./dom.js";
import { titleOf } from "./format.js";
import { action, field, form } from "./forms.js";
import { roundsCard } from "./league_rounds_form.js";
import { classesCard, settingsCard } from "./league_settings_form.js";
import { fetchTracks, isSteward, userText } from "./leagues.js";
import { signInLink } from "./session.js";

/** @typedef {import("./leagues.js").League} League */
/** @typedef {import("./leagues.js").Member} Member */

/** @param {League} league */
function isOrganiser({ own }) {
  return own !== null && own.role === "organiser";
}

/**
 * @param {League} league
 * @param {Member} member
 * @param {() => Promise<void>} refresh
 */
function memberForm(league, member, refresh) {
  const path = ["leagues", league.id, "members", member.name];
  /** @type {[string, string][]} */
  const classes = league.classes.map(({ name }) => [name, name]);
  /** @type {[string, string][]} */
  const roles = [["driver", "Driver"], ["steward", "Steward"], ["organiser", "Organiser"]];
  const save = async (/** @type {Record<string, string>} */ values) => {
    if (values.role !== "organiser" || confirm(`Hand the league to ${member.name}? You will be a steward.`)) {
      await send("PATCH", path, values).then(refresh);
    }
  };
  const removal = member.state === "invited" ? ["Withdraw", ""]
    : ["Remove", `Remove ${member.name} from the league and its standings?`];
  return form(
    "Save member", save,
    field("Team", "team", { maxlength: 40, list: "teams", placeholder: "None", value: member.team }),
    classes.length > 0 && labelled("Class", select([["", "By car"], ...classes], member.class, { name: "class" })),
    isOrganiser(league) && member.state === "member" && member.role !== "organiser"
      && labelled("Role", select(roles, member.role, { name: "role" })),
    ["left", "removed"].includes(member.state) && action("Invite again", () => send("PUT", path).then(refresh)),
    member.role !== "organiser" && member.state !== "removed"
      && action(removal[0], () => send("DELETE", path).then(refresh), removal[1]),
  );
}

/**
 * @param {League} league
 * @param {() => Promise<void>} refresh
 */
function membersCard(league, refresh) {
  const teams = new Set(league.members.map(({ team }) => team).filter(Boolean));
  const items = league.members.map((member) => {
    const item = html("details", { class: "list-row" }, html(
      "summary", {}, userText(member.name), member.state !== "member" && tag(titleOf(member.state)),
      member.role !== "driver" && tag(titleOf(member.role), "good"), member.class !== "" && tag(member.class),
      member.team !== "" && html("span", { class: "muted" }, " · ", userText(member.team)),
    ));
    item.addEventListener("toggle", () => item.append(memberForm(league, member, refresh)), { once: true });
    return item;
  });
  const invite = form("Invite", ({ name }) => send("PUT", ["leagues", league.id, "members", name.trim()]).then(refresh),
    field("A player’s name", "name", { required: true, maxlength: 48 }));
  invite.id = "invite";
  return card(
    "Members, teams and stewards", ...items, invite,
    html("datalist", { id: "teams" }, ...[...teams].map((value) => html("option", { value }))),
  );
}

/** @param {League} league */
function deleteButton(league) {
  return action("Delete league", async () => {
    await send("DELETE", ["leagues", league.id]);
    location.assign("/leagues");
  }, `Delete ${league.name}, with its calendar and standings? This cannot be undone.`);
}

/** @param {string} id */
export async function leagueManagePage(id) {
  /** @type {[League, import("./api.js").Track[]]} */
  const [first, tracks] = await Promise.all([get(["leagues", id]), fetchTracks()]);
  const top = heading(first.name, ["Run the league"], html("a", { class: "button", href: url(["leagues", id]) }, "Its page"));
  if (!isSteward(first)) {
    const signIn = html("a", { href: signInLink() }, "Sign in");
    return [top, card("", empty("This page is for the league’s organiser and stewards", signIn))];
  }
  /** @typedef {{element: HTMLElement, shows: (league: League) => unknown, build: (league: League) => HTMLElement}} Part */
  /** @type {Part[]} */
  const parts = [];
  let shown = first;
  // Only a card whose subject has changed is built again, so that what is typed in the others stays.
  const refresh = async () => {
    /** @type {League} */
    const league = await get(["leagues", id]);
    if (isOrganiser(league) !== isOrganiser(shown)) {
      location.reload();
    }
    const text = (/** @type {unknown} */ value) => JSON.stringify(value, (key, each) => (key === "starts_in_s" ? 0 : each));
    for (const part of parts.filter(({ shows }) => text(shows(league)) !== text(shows(shown)))) {
      part.element.replaceChildren(part.build(league));
    }
    shown = league;
  };
  /** @type {(shows: Part["shows"], build: Part["build"]) => HTMLElement} */
  const live = (shows, build) => {
    const element = html("div", {}, build(first));
    parts.push({ element, shows, build });
    return element;
  };
  return [
    top,
    live((league) => [league.rounds, league.time_zone], (league) => roundsCard(league, tracks, refresh)),
    live((league) => [league.members, league.classes], (league) => membersCard(league, refresh)),
    isOrganiser(first) && live((league) => league.classes, (league) => classesCard(league, refresh)),
    isOrganiser(first) && settingsCard(first, refresh),
    isOrganiser(first) && html("div", {}, deleteButton(first)),
  ];
}
