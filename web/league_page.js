// A league's public page: its standings, its calendar and its members.

import { get, send, url } from "./api.js";
import { card, empty, heading, html, table, tag } from "./dom.js";
import { counted, playerLink, titleOf } from "./format.js";
import { action } from "./forms.js";
import { standingsCard } from "./league_standings.js";
import { fetchTracks, isSteward, ownTimeZone, roundTags, startOf, trackTitles, userText } from "./leagues.js";
import { signInLink, token } from "./session.js";

/** @typedef {import("./leagues.js").League} League */
/** @typedef {import("./leagues.js").Round} Round */

/**
 * Sessions of one kind are numbered, as in "Race 2".
 * @param {{session: string}[]} sessions
 * @param {number} index
 */
function sessionTitle(sessions, index) {
  const alike = sessions.filter(({ session }) => session === sessions[index].session);
  return titleOf(sessions[index].session) + (alike.length > 1 ? ` ${alike.indexOf(sessions[index]) + 1}` : "");
}

/**
 * The results of a round that has any, or else its sessions.
 * @param {Round} round
 */
function sessionsOf({ races, room }) {
  if (races.length === 0) {
    return html("span", { class: "muted" }, room ? titleOf(room.sessions.map(({ kind }) => kind).join(", ")) : "");
  }
  return html("span", { class: "tagged" }, ...races.flatMap(({ id, verification }, index) => [
    id === "" ? html("span", { class: "muted", title: "This session is private." }, sessionTitle(races, index))
      : html("a", { href: url(["races", id]) }, sessionTitle(races, index)),
    verification === "mismatch" && tag("Failed its check", "bad"),
  ]));
}

/**
 * @param {League} league
 * @param {import("./leagues.js").TrackTitle} trackTitle
 */
function calendarCard(league, trackTitle) {
  const feed = url(["api", "v1", "leagues", league.id, "calendar.ics"]);
  const nextId = league.next_round ? league.next_round.id : "";
  return card(
    "Calendar",
    league.rounds.length === 0 ? empty("No round is planned yet") : table([
      { title: "#", kind: "place", cell: (round) => round.number },
      {
        title: "Round",
        cell: (round) => [
          html("div", {}, userText([round.name, trackTitle(round.track)].filter(Boolean).join(" · "))), sessionsOf(round),
        ],
      },
      { title: "Starts", cell: (round) => html("span", { class: "tagged" }, startOf(round), ...roundTags(round)) },
    ], league.rounds, (round) => round.id === nextId),
    html("p", { class: "muted" }, `Times are in your own zone, ${ownTimeZone()}. The game reminds members when a round opens.`),
    html("div", { class: "controls" },
      html("a", { class: "button", href: `webcal://${location.host}${feed}` }, "Subscribe"),
      html("a", { class: "button", href: feed }, "Download calendar")),
  );
}

/** @param {League} league */
function membersCard(league) {
  const members = league.members.filter(({ state }) => state === "member");
  return card(counted(members.length, "member"), html("ul", { class: "members" }, ...members.map((member) => html(
    "li", { class: "tagged" }, playerLink(member.name), member.role !== "driver" && tag(titleOf(member.role), "good"),
    member.class !== "" && tag(member.class), member.team !== "" && html("small", { class: "muted" }, userText(member.team)),
  ))));
}

/** @param {League} league */
function membershipActions(league) {
  /** @type {(words: string, method: "PUT" | "DELETE", question?: string) => HTMLElement} */
  const change = (words, method, question) => action(words, async () => {
    await send(method, ["leagues", league.id, "me"]);
    location.reload();
  }, question);
  const { state, role } = league.own || { state: "", role: "" };
  if (state === "invited") {
    return [change("Accept the invitation", "PUT"), change("Decline", "DELETE")];
  }
  if (state === "member") {
    return [
      isSteward(league) && html("a", { class: "button primary", href: url(["leagues", league.id, "manage"]) }, "Manage"),
      role !== "organiser" && change("Leave", "DELETE", "Leave this league? Your points stay in its standings."),
    ];
  }
  if (token() === "") {
    return [html("a", { class: "button", href: signInLink() }, league.entry === "open" ? "Sign in to join" : "Sign in")];
  }
  return [league.entry === "open" && state !== "removed" && change("Join", "PUT")];
}

/** @param {string} id */
export async function leaguePage(id) {
  /** @type {[League, import("./league_standings.js").Standings, import("./api.js").Track[]]} */
  const [league, standings, tracks] = await Promise.all([get(["leagues", id]), get(["leagues", id, "standings"]), fetchTracks()]);
  return [
    heading(league.name,
      ["Organised by ", playerLink(league.organiser), league.entry === "open" ? " · Open to all" : " · By invitation",
       !league.public && " · Unlisted"],
      ...membershipActions(league)),
    league.description !== "" && html("p", { class: "notice" }, userText(league.description)),
    standingsCard(league, standings),
    html("div", { class: "split" }, calendarCard(league, trackTitles(tracks)), membersCard(league)),
  ];
}
