// Signing in with the name and password of a game account, and out again.

import { action, field, form } from "./forms.js";
import { card, heading, html } from "./dom.js";
import { get, send } from "./api.js";
import { keepToken, token } from "./session.js";
import { renewalCard } from "./recover_page.js";

/** Goes back to the page that led here. Any other site is ignored. */
function goOn() {
  const next = new URL(new URLSearchParams(location.search).get("next") || "/", location.origin);
  location.assign(next.origin === location.origin ? next.href : "/");
}

/** @param {Record<string, string>} values */
async function signIn({ name, password }) {
  keepToken((await send("POST", ["sign-ins"], { name, password })).token);
  goOn();
}

async function signOut() {
  // The token may have been revoked already, and it must be forgotten all the same.
  await send("DELETE", ["me", "sign-ins", "current"]).catch(() => null);
  keepToken("");
  location.reload();
}

export async function signInPage() {
  const account = token() === "" ? null : await get(["me"]).catch(() => null);
  const signedIn = token() === "" || account ? account : await get(["operator", "me"]).catch(() => null);
  if (signedIn) {
    return [
      heading(signedIn.name || "The operator’s token", ["You are signed in."],
        signedIn.role !== "" && html("a", { class: "button", href: "/operator" }, "Operator’s pages"),
        action("Sign out", signOut)),
      Boolean(account) && !account.guest && renewalCard(account.name),
    ];
  }
  return [
    heading("Sign in", ["To protest, join or run a league, or moderate. Everything public is open without it."]),
    card("", form(
      "Sign in", signIn,
      field("Name", "name", { required: true, autocomplete: "username" }),
      field("Password", "password", { type: "password", required: true, autocomplete: "current-password" }),
    ), html("p", { class: "muted" }, "Use your name in the game. A guest gets a password there, under Profile. ",
      html("a", { href: "/recover" }, "Lost your password?"))),
  ];
}
