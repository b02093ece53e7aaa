// Finding a player, and all that staff can do to one.

import { accountLink, localTime, note, redrawable } from "./operator_parts.js";
import { action, field, form } from "./forms.js";
import { banEnd, banForm } from "./operator_bans.js";
import { card, empty, html, labelled, select, table, tag } from "./dom.js";
import { get, send, url } from "./api.js";
import { timeOrScore, titleOf, when } from "./format.js";

/**
 * @typedef {{name: string, bot: boolean, guest: boolean, role: string, joined_at: string, address: string,
 *            address_seen_at: string | null, ban: import("./operator_bans.js").Ban | null}} Account
 */

const query = new URLSearchParams(location.search);
const mostListed = 50;

/** @param {Account} account */
function tags(account) {
  return [account.role !== "" && tag(titleOf(account.role), "good"), account.guest && tag("Guest"), account.bot && tag("Bot"),
    account.ban !== null && tag("Banned", "bad")];
}

/**
 * @param {Record<string, string>} filter
 * @param {string} none What to say if nobody matches.
 */
async function accountTable(filter, none) {
  /** @type {Account[]} */
  const accounts = (await get(["operator", "players"], { ...filter, limit: mostListed })).players;
  return accounts.length === 0 ? empty(none) : html("div", {}, table([
    { title: "Player", cell: (account) => html("span", { class: "tagged" }, accountLink(account.name), ...tags(account)) },
    { title: "Joined", kind: "figure", cell: (account) => when(account.joined_at) },
  ], accounts), accounts.length === mostListed && note(`These are the newest ${mostListed}. Search to find others.`));
}

async function searchCards() {
  const search = query.get("search") || "";
  return [html("div", { class: "split" },
    card(search === "" ? "The newest" : "Found",
      html("form", { class: "controls" }, field("Part of a name, or an address", "search", { value: search }),
        html("button", { class: "primary" }, "Search")),
      await accountTable({ search }, "Nobody was found")),
    card("Staff", await accountTable({ staff: "true" }, "No account has a role yet")))];
}

/**
 * @param {Account} account
 * @param {() => Promise<void>} redraw
 */
function facts(account, redraw) {
  /** @type {(term: string, ...value: import("./dom.js").Child[]) => HTMLElement[]} */
  const fact = (term, ...value) => [html("dt", {}, term), html("dd", {}, ...value)];
  return card("", html("h2", { class: "tagged" }, html("bdi", {}, account.name), ...tags(account)), html(
    "dl", { class: "facts" },
    ...fact("Joined", localTime(account.joined_at)),
    ...fact("Address", account.address === "" ? "None to show"
      : html("a", { href: url(["operator", "players"], { search: account.address }) }, account.address)),
    ...(account.address_seen_at ? fact("Seen there", localTime(account.address_seen_at)) : []),
    ...(account.ban ? fact("Banned for", account.ban.reason || "No reason given") : []),
    ...(account.ban ? fact("Ban ends", banEnd(account.ban)) : []),
    ...fact("Results", html("a", { href: url(["players", account.name]) }, "Their public page")),
  ), account.ban !== null && html("div", { class: "controls" },
    action("Lift the ban", () => send("DELETE", ["bans", account.name]).then(redraw))));
}

/**
 * @param {Account} account
 * @param {() => Promise<void>} redraw
 */
function banCard({ name, address }, redraw) {
  /** @type {[string, string][]} */
  const targets = [["", "The account"], ["address", "The address"]];
  return card("Ban",
    banForm("Ban", ({ what }) => (what ? ["address-bans", address] : ["bans", name]), redraw,
      address !== "" && labelled("What", select(targets, "", { name: "what" }))));
}

/** @param {Account} account */
function renameCard(account) {
  return card("Rename", form("Rename", async ({ name }) => {
    const renamed = await send("PATCH", ["operator", "players", account.name], { name });
    location.assign(url(["operator", "players"], { name: renamed.name }));
  }, field("New name", "name", { required: true })));
}

/**
 * @param {Account} account
 * @param {() => Promise<void>} redraw
 */
function roleCard(account, redraw) {
  const route = ["operator", "players", account.name, "role"];
  /** @type {[string, string][]} */
  const roles = [["", "None"], ["moderator", "Moderator"], ["operator", "Operator"]];
  return card("Role", account.guest ? note("A guest cannot have a role. They must first set a password in the game.")
    : form("Set the role", async ({ role }) => {
      await (role === "" ? send("DELETE", route) : send("PUT", route, { role }));
      await redraw();
      return "Saved.";
    }, labelled("Role", select(roles, account.role, { name: "role" }))));
}

/** @param {Account} account */
function resetCard({ name }) {
  const issued = html("div");
  return card("Lost password", note("Whoever has the code gets the account, so be sure who is asking."),
    action("Issue a reset", async () => {
      const reset = await send("POST", ["operator", "players", name, "reset"]);
      issued.replaceChildren(html("p", {}, html("code", { class: "secret" }, reset.code)),
        note(`It works once, at ${location.origin}/recover, until `, localTime(reset.expires_at), "."));
    }), issued);
}

/** @param {Account} account */
async function lapsCard({ name }) {
  /** @type {import("./api.js").Player} */
  const { bests } = await get(["players", name]);
  /** @param {string} race */
  const strike = (race) => action("Strike", async () => {
    await send("PUT", ["races", race, "strikes", name]);
    return "Struck.";
  }, "Take this lap off the leaderboards?");
  return card("Best laps", bests.length === 0 ? empty("None is on a leaderboard") : table([
    { title: "Track", cell: (best) => html("a", { href: url(["races", best.race]) }, best.track_title) },
    { title: "Time", kind: "figure", cell: timeOrScore },
    { title: "", kind: "figure", cell: (best) => strike(best.race) },
  ], bests));
}

/** @param {import("./operator_page.js").Staff} staff */
export async function playersSection(staff) {
  const name = query.get("name");
  if (!name) {
    return searchCards();
  }
  const read = () => get(["operator", "players", name]);
  const account = await read();
  const summary = await redrawable(async (redraw) => facts(await read(), redraw));
  const isOperator = staff.role === "operator";
  return [
    html("div", { class: "split even" },
      html("div", { class: "stack" }, summary.element, await lapsCard(account)),
      html("div", { class: "stack" }, banCard(account, summary.redraw), renameCard(account),
        isOperator && roleCard(account, summary.redraw), isOperator && resetCard(account))),
  ];
}
