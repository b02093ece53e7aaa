// The operator's webhooks.

import { action, field, form } from "./forms.js";
import { card, empty, html } from "./dom.js";
import { counted, titleOf, when } from "./format.js";
import { get, send } from "./api.js";
import { note, redrawable } from "./operator_parts.js";

/**
 * @typedef {{id: string, label: string, origin: string, site_url: string, events: string[], waiting: number,
 *            dropped: number, stopped: boolean, last: {at: string, delivered: boolean, outcome: string} | null}} Webhook
 */

const route = ["operator", "webhooks"];
const events = ["results", "records", "reports"];

/** @param {Pick<Webhook, "label" | "site_url" | "events">} webhook */
function settingsFields(webhook) {
  return [
    field("Label", "label", { value: webhook.label, maxlength: 40, placeholder: "#results" }),
    field("This server’s URL, for links", "site_url", { type: "url", value: webhook.site_url }),
    html("div", { class: "together" }, ...events.map((name) => html("label", { class: "ticked" },
      html("input", { type: "checkbox", name, checked: webhook.events.includes(name) }), titleOf(name)))),
  ];
}

/** @param {Record<string, string>} values */
function settingsIn(values) {
  return { label: values.label, site_url: values.site_url, events: events.filter((name) => name in values) };
}

/** @param {Webhook} webhook */
function lastOutcome({ last, waiting, dropped, stopped }) {
  return html("p", { class: "reason", role: "status" },
    last ? html("span", { class: last.delivered ? "gain" : "loss" }, last.outcome) : "Nothing has been sent yet.",
    stopped && " Messages wait until a test gets through.",
    html("small", {}, ...(last ? [when(last.at), " · "] : []), `${counted(waiting, "message")} waiting, ${dropped} dropped`));
}

/**
 * Sends a test, and waits for the attempt to end.
 * @param {string} id
 * @returns {Promise<Webhook>}
 */
async function test(id) {
  /** @param {Webhook} webhook */
  const triedAt = (webhook) => webhook.last && webhook.last.at;
  const before = await send("POST", [...route, id, "test"]);
  for (let second = 0; second < 30; ++second) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const now = (await get(route)).webhooks.find((/** @type {Webhook} */ each) => each.id === id);
    if (now && triedAt(now) !== triedAt(before)) {
      return now;
    }
  }
  throw new Error("The test is still waiting. Look again later.");
}

/**
 * @param {Webhook} webhook
 * @param {() => Promise<void>} redraw
 */
function webhookCard(webhook, redraw) {
  const { id, origin } = webhook;
  const status = html("div", {}, lastOutcome(webhook));
  /** @param {Record<string, string>} values */
  const save = async (values) => {
    await send("PATCH", [...route, id], settingsIn(values));
    return "Saved.";
  };
  const remove = () => send("DELETE", [...route, id]).then(redraw);
  return card("", html("h2", {}, html("bdi", {}, `${origin}/…`)), status,
    form("Save", save, ...settingsFields(webhook)),
    html("div", { class: "controls" },
      action("Send a test", async () => status.replaceChildren(lastOutcome(await test(id)))),
      action("Remove", remove, "Remove this webhook, and the messages that wait for it?")));
}

/** @param {() => Promise<void>} redraw */
async function webhookList(redraw) {
  /** @type {Webhook[]} */
  const webhooks = (await get(route)).webhooks;
  return html("div", { class: "stack" }, ...webhooks.map((webhook) => webhookCard(webhook, redraw)),
    webhooks.length === 0 && card("", empty("No webhooks", "Add one to post results, records or reports to a Discord channel.")));
}

export async function webhooksSection() {
  const list = await redrawable(webhookList);
  /** @param {Record<string, string>} values */
  const add = async (values) => {
    await send("POST", route, { url: values.url, ...settingsIn(values) });
    adding.reset();
    await list.redraw();
    return "Added.";
  };
  // Links to this machine would lead nowhere for a channel's readers.
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const adding = form("Add", add,
    field("The webhook’s URL", "url", { type: "url", required: true, autocomplete: "off" }),
    ...settingsFields({ label: "", site_url: isLocal ? "" : location.origin, events: ["results", "records"] }));
  return [
    list.element,
    card("Add a webhook", adding,
      note("The URL is a secret, and is not shown again. Send reports only to a channel that players cannot read.")),
  ];
}
