// Shows the page that the path names.

import { get, isNotFound, url } from "./api.js";
import { leaderboardPage, tracksPage } from "./leaderboard_page.js";
import { card, empty, heading, html } from "./dom.js";
import { dailyPage } from "./daily_page.js";
import { homePage } from "./home_page.js";
import { leagueListPage } from "./league_list_page.js";
import { leagueManagePage } from "./league_manage_page.js";
import { leaguePage } from "./league_page.js";
import { nowPage } from "./now_page.js";
import { operatorPage } from "./operator_page.js";
import { playerPage } from "./player_page.js";
import { racePage } from "./race_page.js";
import { recoverPage } from "./recover_page.js";
import { replayPage } from "./replay_page.js";
import { signInPage } from "./sign_in_page.js";
import { signInLink, token } from "./session.js";
import { stewardsPage } from "./stewards_page.js";

const [section, subject, part] = location.pathname.split("/").filter(Boolean).map(decodeURIComponent);

/** @returns {Promise<(HTMLElement | false)[]>} */
function page() {
  if (section === "leaderboards") {
    return subject ? leaderboardPage(subject) : tracksPage();
  }
  if (section === "sign-in") {
    return signInPage();
  }
  if (section === "recover") {
    return recoverPage();
  }
  if (section === "operator") {
    return operatorPage(subject);
  }
  if (section === "now") {
    return nowPage();
  }
  if (section === "leagues" && subject) {
    return part ? leagueManagePage(subject) : leaguePage(subject);
  }
  if (section === "leagues") {
    return leagueListPage();
  }
  if (section === "daily") {
    return dailyPage();
  }
  if (section === "stewards") {
    return stewardsPage();
  }
  if (section === "races") {
    return part ? replayPage(subject) : racePage(subject);
  }
  return section === "players" ? playerPage(subject) : homePage();
}

/** @param {Error} error */
function problemPage(error) {
  const missing = isNotFound(error);
  return [
    heading(missing ? "Not found" : "That did not work", []),
    card("", empty(error.message, missing
      ? html("a", { href: "/" }, "See the latest races")
      : html("a", { href: location.href }, "Try again"))),
  ];
}

const search = /** @type {HTMLFormElement} */ (document.getElementById("find-player"));
search.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = String(new FormData(search).get("name")).trim();
  if (name !== "") {
    location.assign(url(["players", name]));
  }
});

for (const link of document.querySelectorAll("nav a")) {
  if (link.getAttribute("href") === (!section || section === "races" ? "/" : `/${section}`)) {
    link.setAttribute("aria-current", "true");
  }
}

const account = /** @type {HTMLAnchorElement} */ (document.getElementById("account"));
account.textContent = token() === "" ? "Sign in" : "Account";
/** @type {HTMLElement} */ (document.getElementById("stewards")).hidden = token() === "";
if (section !== "sign-in" && section !== "recover") {
  account.href = signInLink();
}

const content = /** @type {HTMLElement} */ (document.getElementById("content"));
page().catch(problemPage).then((parts) => {
  content.replaceChildren(.../** @type {HTMLElement[]} */ (parts.filter(Boolean)));
  content.removeAttribute("aria-busy");
});

// The pages work without the message of the day.
get(["message"]).then(({ message }) => {
  if (message !== "") {
    content.before(html("aside", { id: "message" }, html("p", { class: "notice" }, message)));
  }
}, () => null);
