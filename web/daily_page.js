// The daily track, with its medals and its board, and the archive of earlier days.

import { get, url } from "./api.js";
import { card, empty, heading, html, table, tag } from "./dom.js";
import { achievement, clock, counted, place, playerLink, titleOf, towMark } from "./format.js";
import { eventTitle, medalMark, medalTimes } from "./medals.js";

/** @typedef {import("./medals.js").TimedEvent} TimedEvent */
/** @typedef {import("./api.js").Entry & {medal: import("./medals.js").Medal | null}} DailyEntry */
/**
 * @typedef {TimedEvent & {date: string, ends_at: string, medals_s: import("./medals.js").ByMedal,
 *            entries: DailyEntry[], total: number}} Daily
 */
/** @typedef {{days: (TimedEvent & {date: string, players: number, winner: string, best_s: number})[], next: string}} Archive */

/**
 * @param {Daily} daily
 * @param {boolean} isOpen
 */
function board(daily, isOpen) {
  if (daily.entries.length === 0) {
    return isOpen
      ? empty("No times yet", "Choose Daily track in the game, and the top spot is yours.")
      : empty("Nobody set a time that day");
  }
  return table([
    { title: "#", kind: "place", cell: (entry) => place(entry.rank) },
    {
      title: "Player",
      cell: (entry) => html("div", { class: "tagged" }, playerLink(entry.name), !entry.assists && tag("No aids"), towMark(entry)),
    },
    { title: "Medal", cell: (entry) => medalMark(entry.medal) },
    { title: "Time", kind: "figure", cell: achievement },
  ], daily.entries);
}

/**
 * @param {Archive} archive
 * @param {string} date The day on show.
 * @param {string} cursor
 */
function archiveCard({ days, next }, date, cursor) {
  return card("Archive",
    days.length === 0 ? empty("No earlier days", "Today’s track comes here tomorrow.") : table([
      {
        title: "Day",
        cell: (day) => [
          html("a", { href: url(["daily"], { date: day.date, cursor }) }, day.date), html("div", {}, eventTitle(day)),
        ],
      },
      {
        title: "Winner",
        kind: "figure",
        cell: (day) => day.players > 0 && [playerLink(day.winner), html("div", { class: "muted" }, clock(day.best_s))],
      },
    ], days, (day) => day.date === date),
    next !== "" && html("div", { class: "controls" },
      html("a", { class: "button", href: url(["daily"], { date, cursor: next }) }, "Earlier days")));
}

export async function dailyPage() {
  const parameters = new URLSearchParams(location.search);
  const [date, cursor] = ["date", "cursor"].map((key) => parameters.get(key) || "");
  /** @type {[Daily, Archive]} */
  const [daily, archive] = await Promise.all([
    get(["daily"], { date, limit: 200 }), get(["daily", "archive"], { cursor, limit: 14 }),
  ]);
  const isOpen = date === "" || Date.parse(daily.ends_at) > Date.now();
  const allTime = url(["leaderboards", daily.track], { event: daily.event, car: daily.car });
  return [
    heading(eventTitle(daily),
      [`Daily track of ${daily.date}${isOpen ? ", until midnight UTC" : ""} · ${titleOf(daily.car)} · `,
       counted(daily.total, "time")],
      !isOpen && html("a", { class: "button", href: "/daily" }, "Today’s track"),
      html("a", { class: "button", href: allTime }, "All-time leaderboard")),
    medalTimes(daily),
    html("div", { class: "split" }, card("", board(daily, isOpen)), archiveCard(archive, date, cursor)),
  ];
}
