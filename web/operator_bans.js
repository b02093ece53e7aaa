// Bans of accounts and of addresses.

import { accountLink, localTime, note, redrawable } from "./operator_parts.js";
import { action, field, form } from "./forms.js";
import { card, empty, html, labelled, select, table } from "./dom.js";
import { get, send } from "./api.js";

/** @typedef {{subject: string, reason: string, until: string | null}} Ban */
/** @typedef {"bans" | "address-bans"} BanRoute */

/** @type {[string, string][]} */
const lengths = [["60", "An hour"], ["1440", "A day"], ["10080", "A week"], ["43200", "30 days"], ["", "For good"]];

/**
 * @param {string} words Of its button.
 * @param {(values: Record<string, string>) => [BanRoute, string]} target
 * @param {() => Promise<void>} redraw
 * @param {...import("./dom.js").Child} fields Those that say whom to ban.
 */
export function banForm(words, target, redraw, ...fields) {
  return form(words, async (values) => {
    const [route, subject] = target(values);
    await send("PUT", [route, subject], { reason: values.reason, minutes: values.minutes ? Number(values.minutes) : undefined });
    await redraw();
    return `${subject} is banned.`;
  }, ...fields, field("Reason, which they see", "reason", { maxlength: 300 }),
  labelled("How long", select(lengths, "1440", { name: "minutes" })));
}

/** @param {Ban} ban */
export function banEnd(ban) {
  return ban.until ? localTime(ban.until) : "Never";
}

/**
 * @param {BanRoute} route
 * @param {() => Promise<void>} redraw
 */
async function banList(route, redraw) {
  const ofAccounts = route === "bans";
  /** @type {Ban[]} */
  const bans = (await get(["bans"]))[ofAccounts ? "accounts" : "addresses"];
  return bans.length === 0 ? empty(`No ${ofAccounts ? "account" : "address"} is banned`) : table([
    {
      title: ofAccounts ? "Player" : "Address",
      cell: (ban) => [ofAccounts ? accountLink(ban.subject) : html("bdi", {}, ban.subject), html("small", {}, ban.reason)],
    },
    { title: "Ends", cell: banEnd },
    { title: "", kind: "figure", cell: (ban) => action("Lift", () => send("DELETE", [route, ban.subject]).then(redraw)) },
  ], bans);
}

export async function bansSection() {
  const accounts = await redrawable((redraw) => banList("bans", redraw));
  const addresses = await redrawable((redraw) => banList("address-bans", redraw));
  return [
    card("Accounts",
      banForm("Ban the player", ({ name }) => ["bans", name.trim()], accounts.redraw, field("Name", "name", { required: true })),
      accounts.element),
    card("Addresses",
      note("Nobody but staff can sign up, sign in or play from a banned address. A whole household or school may share one."),
      banForm("Ban the address", ({ address }) => ["address-bans", address.trim()], addresses.redraw,
        field("Address or range", "address", { required: true, placeholder: "203.0.113.0/24" })),
      addresses.element),
  ];
}
