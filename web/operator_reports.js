// The moderators' list of reports.

import { accountLink, localTime, note } from "./operator_parts.js";
import { action, field } from "./forms.js";
import { card, empty, html, labelled, select, tag } from "./dom.js";
import { get, send, url } from "./api.js";
import { titleOf, when } from "./format.js";

/**
 * @typedef {object} Report
 * @property {string} id
 * @property {"name" | "chat" | "track"} kind
 * @property {string} name
 * @property {string} name_then
 * @property {{from: string, text: string, reported: boolean}[]} chat
 * @property {{name: string, title: string, hash: string, state: string} | null} track
 * @property {{from: string, reason: string, at: string}[]} reasons
 * @property {string} opened_at
 * @property {string} state
 * @property {string} note
 * @property {string} closed_by
 * @property {string} closed_at
 */

// A banned player is shown the reason, so it never quotes a report or a note.
const kinds = {
  name: { title: "The name of ", banReason: "Your name is not allowed here." },
  chat: { title: "A chat line by ", banReason: "What you wrote in chat is not allowed here." },
  track: { title: "A track by ", banReason: "A track that you published is not allowed here." },
};

/** @param {NonNullable<Report["track"]>} track */
function trackEvidence(track) {
  const src = url(["api", "v1", "tracks", track.hash, "picture"]);
  const picture = html("img", { src, alt: "", width: "640", height: "400" });
  picture.addEventListener("error", () => picture.remove());
  return html("div", { class: "evidence" }, picture, html("p", {},
    html("a", { href: url(["leaderboards", track.state === "listed" ? track.name : track.hash]) }, html("bdi", {}, track.title)),
    track.state !== "listed" && tag(titleOf(track.state)),
    html("small", {}, html("bdi", {}, track.name), `, version ${track.hash.slice(0, 8)}`)));
}

/** @param {Report} report */
function evidence(report) {
  if (report.track) {
    return trackEvidence(report.track);
  }
  if (report.kind === "name") {
    return html("div", { class: "evidence" }, html("p", {}, html("bdi", {}, report.name_then),
      report.name !== report.name_then && tag("Since renamed")));
  }
  return html("div", { class: "evidence" }, ...report.chat.map((line) => html("p", { "aria-current": line.reported },
    html("bdi", { class: "muted" }, line.from), " ", html("bdi", {}, line.text))));
}

/** @param {Report["reasons"][0]} reason */
function reasonLine({ from, reason, at }) {
  return html("p", { class: "reason" }, html("bdi", {}, reason),
    html("small", {}, from === "" ? "A deleted account" : accountLink(from), ", ", when(at)));
}

/** @param {Report} report */
function shortcuts({ kind, name, track }) {
  const length = select([["1440", "A day"], ["10080", "A week"], ["", "For good"]], "1440");
  const ban = async () => {
    if ((await get(["operator", "players", name])).ban) {
      return "Banned already. To change the ban, open the player.";
    }
    await send("PUT", ["bans", name], { reason: kinds[kind].banReason, minutes: Number(length.value) || undefined });
    return "Banned.";
  };
  const withdraw = track !== null && track.state !== "withdrawn" && action("Withdraw", async () => {
    await send("DELETE", ["published", track.name]);
    return "Withdrawn.";
  }, `Withdraw ${track.title} from this server?`);
  return html("div", { class: "controls" }, labelled("Length of a ban", length),
    html("div", { class: "together" }, action("Ban", ban, `Ban ${name}?`), withdraw));
}

/** @param {Report} report */
function outcome(report) {
  const closer = report.closed_by === "" ? "the operator" : html("bdi", {}, report.closed_by);
  return html("p", { class: "reason" }, html("strong", {}, `${titleOf(report.state)}. `), html("bdi", {}, report.note),
    html("small", {}, "By ", closer, ", ", localTime(report.closed_at)));
}

/**
 * Closing a report changes only its own card, so that notes typed in others stay.
 * @param {Report} report
 */
function closing(report) {
  const noteField = field("Note, for moderators", "note", { maxlength: 300 });
  const buttons = html("div", { class: "together" });
  const controls = html("div", { class: "controls" }, noteField, buttons);
  for (const [words, state] of [["Uphold", "upheld"], ["Dismiss", "dismissed"]]) {
    buttons.append(action(words, async () => {
      const typed = /** @type {HTMLInputElement} */ (noteField.control).value;
      await send("PATCH", ["reports", report.id], { state, note: typed });
      controls.replaceWith(html("p", { class: "gain", role: "status" }, `${titleOf(state)}.`));
    }));
  }
  return controls;
}

/** @param {Report} report */
function reportCard(report) {
  return card("", html("h2", {}, kinds[report.kind].title, accountLink(report.name)),
    html("div", { class: "split even" },
      evidence(report),
      html("div", {}, ...report.reasons.map(reasonLine),
        ...(report.state === "open" ? [shortcuts(report), closing(report)] : [outcome(report)]))));
}

export async function reportsSection() {
  const parameters = new URLSearchParams(location.search);
  const state = parameters.get("state") === "closed" ? "closed" : "open";
  /** @type {{reports: Report[], total: number, next: string}} */
  const { reports, total, next } = await get(["reports"], { state, cursor: parameters.get("cursor") || "" });
  /** @type {(words: string, query: Record<string, string>) => HTMLElement} */
  const link = (words, query) => html("a", { href: url(["operator", "reports"], query) }, words);
  return [
    state === "open"
      ? note(`${total} open, the oldest first. `, link("See the closed ones", { state: "closed" }))
      : note(`${total} closed in the last 90 days. `, link("See the open ones", {})),
    ...reports.map(reportCard),
    reports.length === 0 && card("", empty(`No ${state} reports`, "Players can report a name, a chat line or a track.")),
    next !== "" && note(link("Next page", { state, cursor: next })),
  ];
}
