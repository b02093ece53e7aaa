// The public leagues, the viewer's own, and the form that creates one.

import { get, send, url } from "./api.js";
import { card, empty, heading, html, tag } from "./dom.js";
import { counted, titleOf } from "./format.js";
import { field, form } from "./forms.js";
import { entryFields, readEntry } from "./league_settings_form.js";
import { ownTimeZone, roundTags, startOf, userText } from "./leagues.js";
import { signInLink, token } from "./session.js";

/** @typedef {import("./leagues.js").League} League */

/** @param {League} league */
function tile(league) {
  const { own, next_round: next } = league;
  return html(
    "li", {},
    html("a", { href: url(["leagues", league.id]) }, html("strong", {}, userText(league.name))),
    own && own.state === "invited" && tag("Invited", "good"),
    own && own.role !== "driver" && tag(titleOf(own.role)),
    html("p", {}, [counted(league.member_count, "member"), counted(league.round_count, "round")].join(" · ")),
    html("p", {}, league.entry === "open" ? "Open to all" : "By invitation"),
    next && html("p", {}, `Round ${next.number}: `, startOf(next), ...roundTags(next)),
  );
}

/** @param {League[]} leagues */
function tiles(leagues) {
  return html("ul", { class: "tiles" }, ...leagues.map(tile));
}

/** @param {Record<string, string>} values */
async function create(values) {
  const league = await send("POST", ["leagues"], { name: values.name, time_zone: ownTimeZone(), ...readEntry(values) });
  location.assign(url(["leagues", league.id, "manage"]));
}

export async function leagueListPage() {
  const [{ leagues }, own] = await Promise.all([
    get(["leagues"]), token() === "" ? null : get(["me", "leagues"]).catch(() => null),
  ]);
  const owned = own ? [...own.invitations, ...own.leagues] : [];
  return [
    heading("Leagues", ["Championships with a calendar, points and stewards."]),
    owned.length > 0 && card("Your leagues", tiles(owned)),
    card("Public leagues", leagues.length > 0 ? tiles(leagues) : empty("There is no public league yet")),
    card("Start a league", own
      ? form("Create", create, field("Name", "name", { required: true, maxlength: 60 }), ...entryFields(true, "invitation"))
      : html("p", {}, html("a", { href: signInLink() }, "Sign in"), " to start one, or to see your own.")),
  ];
}
