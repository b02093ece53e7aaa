// Setting a new password with a recovery code or an operator's reset, and getting a new recovery code.

import { card, heading, html } from "./dom.js";
import { field, form } from "./forms.js";
import { keepToken } from "./session.js";
import { send } from "./api.js";

/** @param {string} code */
function newCode(code) {
  return html("div", { role: "status" },
    html("p", {}, "This is your new recovery code. Write it down now: it is not shown again, and the old one no longer works."),
    html("p", {}, html("code", { class: "secret" }, code)));
}

/** @param {string} name The account's, for password managers. */
export function renewalCard(name) {
  const body = html("div", {},
    html("p", { class: "muted" }, "A recovery code sets a new password if you lose yours."),
    form("Get a new code", async ({ password }) => {
      body.replaceChildren(newCode((await send("POST", ["me", "recovery-code"], { password })).recovery_code));
    }, html("input", { type: "text", value: name, autocomplete: "username", hidden: true }),
    field("Password", "password", { type: "password", required: true, autocomplete: "current-password" })));
  return card("Recovery code", body);
}

export async function recoverPage() {
  /** @param {Record<string, string>} values */
  async function recover({ name, code, password }) {
    const recovered = await send("POST", ["recoveries"], { name, code, password, even_if_banned: true });
    keepToken(recovered.token);
    body.replaceChildren(html("h2", {}, "Your password is set"), newCode(recovered.recovery_code),
      html("p", { class: "muted" }, "You have been signed out everywhere else. Sign in to the game with the new password."));
  }
  const body = card("", form(
    "Set the password", recover,
    field("Name", "name", { required: true, autocomplete: "username" }),
    field("Code", "code", { required: true, autocomplete: "one-time-code", spellcheck: "false" }),
    field("New password", "password", { type: "password", required: true, minlength: 8, autocomplete: "new-password" }),
  ), html("p", { class: "muted" }, "If you have lost the code too, ask this server’s operator for a reset."));
  return [heading("Lost password", ["Use your recovery code, or a code from the operator."]), body];
}
