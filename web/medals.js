// Medals: an event's times, and a player's collection.

import { get, url } from "./api.js";
import { card, empty, errorNotice, html, table, tag } from "./dom.js";
import { clock, counted, titleOf } from "./format.js";

/** @typedef {"bronze" | "silver" | "gold" | "author"} Medal */
/** @typedef {Record<Medal, number>} ByMedal */
/**
 * @typedef {{track: string, track_title: string, track_hash: string, event: string, event_title: string,
 *            car: string}} TimedEvent
 */
/** @typedef {TimedEvent & {best_s: number, medal: Medal | null, medals_s: ByMedal | null}} EventProgress */
/**
 * @typedef {{medals: ByMedal, events: EventProgress[], pending: boolean,
 *            streak: {current: number, longest: number, days: number, today: boolean}}} Progress
 */

/** @type {Medal[]} */
const MEDALS = ["bronze", "silver", "gold", "author"];
const POLL_MS = 2000;

/** @param {TimedEvent} event */
export function eventTitle(event) {
  return event.event_title ? `${event.track_title}: ${event.event_title}` : event.track_title;
}

/** @param {Medal | null} medal */
export function medalMark(medal) {
  return medal !== null && html("span", { class: `medal ${medal}` }, titleOf(medal));
}

/** @param {(medal: Medal) => import("./dom.js").Child} figure */
function medalTiles(figure) {
  return html("dl", { class: "medals" }, ...MEDALS.map(
    (medal) => html("div", { class: "card" }, html("dt", {}, medalMark(medal)), html("dd", {}, figure(medal))),
  ));
}

/**
 * Each time links to its ghost.
 * @param {TimedEvent & {medals_s: ByMedal}} medals
 */
export function medalTimes({ track_hash: hash, event, car, medals_s: times }) {
  return medalTiles((medal) => html(
    "a", { href: url(["api", "v1", "medals", hash, medal, "ghost"], { event, car }), title: "Download its ghost" },
    clock(times[medal]),
  ));
}

/**
 * An event's medals. They appear by themselves if the server has yet to drive them.
 * @param {string} track
 * @param {{event: string, car: string}} query
 */
export async function medalsOf(track, query) {
  const holder = html("div", {}, medalTiles(() => "…"));
  const load = async () => {
    const medals = await get(["medals", track], query).catch(() => ({ state: "none" }));
    if (medals.state === "pending") {
      setTimeout(load, POLL_MS);
    } else if (medals.state === "ready") {
      holder.replaceChildren(medalTimes(medals));
    } else {
      holder.hidden = true;
    }
  };
  await load();
  return holder;
}

/** @param {EventProgress} event */
function nextMedal({ best_s: best, medals_s: times }) {
  const next = times && MEDALS.find((medal) => best > times[medal]);
  return times && next ? `${(best - times[next]).toFixed(3)} s to ${next}` : "";
}

/**
 * @param {Progress} progress
 * @param {string} name
 */
function progressCard({ medals, events, streak }, name) {
  // A medal includes those below it.
  const won = MEDALS.reduce((sum, medal, index) => sum + medals[medal] * (index + 1), 0);
  const all = MEDALS.length * events.length;
  /** @param {EventProgress} each */
  const link = (each) => html(
    "a", { href: url(["leaderboards", each.track], { event: each.event, car: each.car, around: each.best_s ? name : "" }) },
    eventTitle(each),
  );
  return card("Medals",
    html("p", { class: "progress" },
      html("progress", { value: won, max: Math.max(all, 1), "aria-label": "Medals won" }), `${won} of ${all}`),
    html("p", { class: "muted" },
      html("a", { href: "/daily" }, "Daily track"), `: a streak of ${counted(streak.current, "day")}. `,
      `The longest was ${streak.longest}, of ${counted(streak.days, "day")} in all.`,
      streak.today && tag("Driven today", "good")),
    events.length === 0 ? empty("This server has no timed events") : table([
      { title: "Event", cell: link },
      { title: "Medal", cell: (each) => medalMark(each.medal) },
      { title: "Next", kind: "figure muted optional", cell: nextMedal },
      { title: "Best", kind: "figure", cell: (each) => (each.best_s > 0 ? clock(each.best_s) : "–") },
    ], events));
}

/**
 * A player's medals, streaks and progress.
 * @param {string} name
 */
export async function medalProgress(name) {
  const holder = html("div", { class: "stack" });
  const load = () => get(["players", name, "medals"]).then((/** @type {Progress} */ progress) => {
    holder.replaceChildren(medalTiles((medal) => progress.medals[medal]), progressCard(progress, name));
    if (progress.pending) {
      setTimeout(load, POLL_MS);
    }
  }, (error) => holder.replaceChildren(card("Medals", errorNotice(error))));
  await load();
  return holder;
}
