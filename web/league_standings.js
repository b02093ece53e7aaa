// A league's standings: overall, by class and by team, with a column for each round.

import { url } from "./api.js";
import { card, empty, html, table, tag } from "./dom.js";
import { counted, place, playerLink } from "./format.js";
import { userText } from "./leagues.js";

/**
 * @typedef {{points: number, entered: boolean, dropped: boolean, pole: boolean, fastest_laps: number,
 *            places: number[]}} Score
 */
/** @typedef {{position: number, name: string, points: number, wins: number, rounds: Score[]}} Row */
/** @typedef {Row & {team: string, class: string, rating: number, left: boolean, deleted: boolean}} Driver */
/**
 * @typedef {{rounds: {number: number}[], standings: Driver[], classes: {name: string, standings: Driver[]}[],
 *            teams: Row[]}} Standings
 */

/** @param {Score} score */
function scoreCell(score) {
  const marks = `${score.pole ? "P" : ""}${score.fastest_laps > 0 ? "F" : ""}`;
  const places = score.places.map((each) => (each > 0 ? `P${each}` : "not classified")).join(", ");
  const title = [score.entered ? places : "Did not take part", score.dropped && "dropped"].filter(Boolean).join(", ");
  return [
    marks !== "" && html("sup", { class: "first" }, `${marks} `),
    html(score.dropped && score.entered ? "s" : "span", { class: (score.dropped || !score.entered) && "muted", title },
      score.entered ? score.points : "–"),
  ];
}

/**
 * The points come before the rounds, so that a phone shows them without scrolling.
 * @param {Standings} standings
 * @returns {import("./dom.js").Column<Row>[]}
 */
function pointsColumns({ rounds }) {
  return [
    { title: "Points", kind: "figure", cell: (row) => html("strong", {}, row.points) },
    ...rounds.map(({ number }, i) => (
      { title: `R${number}`, kind: "figure", cell: (/** @type {Row} */ row) => scoreCell(row.rounds[i]) }
    )),
    { title: "Wins", kind: "figure optional", cell: (row) => row.wins },
  ];
}

/**
 * @param {Driver} driver
 * @param {boolean} withClass
 */
function driverCell(driver, withClass) {
  return [
    html("div", { class: "tagged entrant" },
      driver.deleted ? html("span", { class: "muted" }, driver.name) : playerLink(driver.name),
      withClass && driver.class !== "" && tag(driver.class), driver.left && !driver.deleted && tag("Left")),
    driver.team !== "" && html("small", { class: "muted" }, userText(driver.team)),
  ];
}

/**
 * @param {Standings} standings
 * @param {Driver[]} drivers
 * @param {string} ownName
 */
function driverTable(standings, drivers, ownName) {
  /** @type {import("./dom.js").Column<Driver>[]} */
  const columns = [
    { title: "#", kind: "place", cell: (row) => place(row.position) },
    { title: "Driver", cell: (row) => driverCell(row, drivers === standings.standings) },
    ...pointsColumns(standings),
    { title: "Rating", kind: "figure optional", cell: (row) => row.rating.toFixed(1).replace("-", "−") },
  ];
  return drivers.length === 0 ? empty("Nobody has raced in this class yet")
    : table(columns, drivers, (row) => row.name === ownName);
}

/** @param {Standings} standings */
function teamTable(standings) {
  /** @type {import("./dom.js").Column<Row>[]} */
  const columns = [
    { title: "#", kind: "place", cell: (row) => place(row.position) },
    { title: "Team", cell: (row) => html("div", { class: "entrant" }, userText(row.name)) },
    ...pointsColumns(standings),
  ];
  return table(columns, standings.teams);
}

/** @param {import("./leagues.js").League} league */
function pointsRules(league) {
  return html("p", { class: "muted" }, [
    `Points by place: ${league.points.join(", ")}.`,
    `Pole (P): ${league.pole_points}. Fastest lap (F): ${league.fastest_lap_points}.`,
    league.dropped_rounds > 0 && `Each driver drops their worst ${counted(league.dropped_rounds, "round").replace(/^1 /, "")}.`,
  ].filter(Boolean).join(" "));
}

/**
 * @param {import("./leagues.js").League} league
 * @param {Standings} standings
 */
export function standingsCard(league, standings) {
  if (standings.standings.length === 0) {
    return card("Standings", empty("No round has been held yet"), pointsRules(league));
  }
  /** @type {(file: string, query?: Record<string, string>) => string} */
  const address = (file, query) => url(["api", "v1", "leagues", league.id, file], query);
  const ownName = league.own ? league.own.name : "";
  const views = [
    { title: "Overall", csv: address("standings.csv"), table: driverTable(standings, standings.standings, ownName) },
    ...standings.classes.map(({ name, standings: drivers }) => (
      { title: name, csv: address("standings.csv", { class: name }), table: driverTable(standings, drivers, ownName) }
    )),
    ...(standings.teams.length > 0 ? [{ title: "Teams", csv: address("teams.csv"), table: teamTable(standings) }] : []),
  ];
  const shown = html("div", { id: "standings" });
  const csv = html("a", { class: "button" }, "Export CSV");
  const tabs = views.map(({ title }) => html("button", { type: "button" }, userText(title)));
  /** @param {number} chosen */
  const show = (chosen) => {
    tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === chosen)));
    shown.replaceChildren(views[chosen].table);
    csv.href = views[chosen].csv;
  };
  tabs.forEach((tab, i) => tab.addEventListener("click", () => show(i)));
  show(0);
  return card(
    "Standings", views.length > 1 && html("div", { class: "controls tabs" }, ...tabs), shown, pointsRules(league),
    html("div", { class: "controls" }, csv,
      html("a", { class: "button", href: address("standings"), download: "standings.json" }, "Export JSON")),
  );
}
