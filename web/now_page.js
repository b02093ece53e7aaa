// What is on: who is online, what can be joined or watched, and the schedule.

import { get, url } from "./api.js";
import { card, empty, errorNotice, heading, html, table, tag } from "./dom.js";
import { counted, kindOfRace, playerLink, titleOf } from "./format.js";

/** @typedef {{name: string, track: string, class: string, session: string, players: number}} OpenGroup */
/**
 * @typedef {{name: string, starts_at: string, repeat: string, open: boolean, track: string, class: string,
 *            sessions: {kind: string}[], grid: number, sign_ups: number}} ScheduledRace
 */
/**
 * @typedef {object} Now
 * @property {number} online
 * @property {string[]} players
 * @property {OpenGroup[]} quick
 * @property {OpenGroup[]} rooms
 * @property {{track: string, mode: string, laps: number, minutes: number, players: number}[]} queues
 * @property {import("./api.js").RunningRace[]} races
 * @property {ScheduledRace[]} schedule
 */
/** @typedef {(track: string) => string} TrackTitle */

/** @param {string[]} names */
function playerLinks(names) {
  return names.flatMap((name, i) => [i > 0 && ", ", playerLink(name)]);
}

/** @param {(string | false)[]} parts */
function details(...parts) {
  return html("p", {}, parts.filter(Boolean).join(" · "));
}

/**
 * @param {Now} now
 * @param {TrackTitle} trackTitle
 */
function toJoin(now, trackTitle) {
  /** @type {(name: string, group: OpenGroup) => HTMLElement} */
  const tile = (name, group) => html(
    "li", {}, html("strong", {}, html("bdi", {}, name)),
    details(trackTitle(group.track), group.class && titleOf(group.class)),
    details(group.session && titleOf(group.session), counted(group.players, "player")),
  );
  const tiles = [
    ...now.quick.map((group) => tile("Quick race", group)),
    ...now.queues.map((queue) => html(
      "li", {}, html("strong", {}, trackTitle(queue.track)),
      details(kindOfRace({ ...queue, session: "race", seconds: 60 * queue.minutes })),
      details("Queue", `${queue.players} waiting`),
    )),
    ...now.rooms.map((group) => tile(group.name, group)),
  ];
  const command = html("code", {}, `hairpin-client --server ${location.origin}`);
  return tiles.length > 0 ? html("ul", { class: "tiles" }, ...tiles)
    : empty("Nobody is waiting for a race", "Press Quick race in ", command);
}

/**
 * @param {Now} now
 * @param {TrackTitle} trackTitle
 */
function running({ races }, trackTitle) {
  return races.length === 0 ? empty("No public race is running") : html("ul", { class: "tiles" }, ...races.map((race) => html(
    "li", {},
    html("a", { href: url(["races", race.id]) }, html("strong", {}, trackTitle(race.track))),
    details(kindOfRace(race)),
    html("p", {}, ...playerLinks(race.players)),
  )));
}

/** @param {ScheduledRace} race */
function start(race) {
  const words = new Date(race.starts_at).toLocaleString(
    undefined, { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" },
  );
  return html("span", { class: "tagged" }, html("time", { datetime: race.starts_at }, words),
    race.repeat !== "once" && tag(titleOf(race.repeat)), race.open && tag("Open", "good"));
}

/**
 * @param {Now} now
 * @param {TrackTitle} trackTitle
 */
function scheduled({ schedule }, trackTitle) {
  return schedule.length === 0 ? empty("No race is scheduled") : table([
    { title: "Starts", cell: start },
    { title: "Race", cell: (race) => html("bdi", {}, race.name) },
    { title: "Track", cell: (race) => [trackTitle(race.track), race.class !== "" && tag(titleOf(race.class))] },
    { title: "Sessions", kind: "optional", cell: (race) => titleOf(race.sessions.map(({ kind }) => kind).join(", ")) },
    { title: "Signed up", kind: "figure optional", cell: (race) => `${race.sign_ups} of ${race.grid}` },
  ], schedule);
}

/** @param {Now} now */
function online(now) {
  const unnamed = now.online - now.players.length;
  return now.online === 0 ? empty("Nobody is online")
    : html("p", {}, ...playerLinks(now.players), unnamed > 0 && ` and ${unnamed} more`);
}

/** @param {TrackTitle} trackTitle */
async function cards(trackTitle) {
  /** @type {Now} */
  const now = await get(["now"]);
  return html(
    "div", { class: "stack" },
    html("div", { class: "split" },
      html("div", { class: "stack" }, card("Join", toJoin(now, trackTitle)), card("Running", running(now, trackTitle))),
      card(`${now.online.toLocaleString("en")} online`, online(now))),
    card("Schedule", scheduled(now, trackTitle)),
  );
}

export async function nowPage() {
  /** @type {import("./api.js").Track[]} */
  const tracks = (await get(["tracks"])).tracks;
  /** @type {TrackTitle} */
  const trackTitle = (name) => (tracks.find((track) => track.name === name) || { title: titleOf(name) }).title;
  const live = html("div", {}, await cards(trackTitle));
  setInterval(async () => {
    const fresh = document.hidden ? null : await cards(trackTitle).catch(errorNotice);
    // An unchanged page is left in place, so that a link in it keeps the focus.
    if (fresh && !fresh.isEqualNode(live.firstChild)) {
      live.replaceChildren(fresh);
    }
  }, 4000);
  return [heading("What’s on", ["Join, watch or sign up under What’s on in the game’s menu."]), live];
}
