// Sign-ups, and the message of the day.

import { action, field, form } from "./forms.js";
import { card, html, tag } from "./dom.js";
import { get, send } from "./api.js";
import { note, redrawable } from "./operator_parts.js";

const route = ["operator", "settings"];

/** @param {() => Promise<void>} redraw */
async function signUps(redraw) {
  const open = (await get(route)).sign_ups_open;
  return card("", html("h2", {}, "Sign-ups", open ? tag("Open", "good") : tag("Closed", "bad")),
    note(open ? "Anyone can make an account." : "Newcomers are turned away. Those who have an account play as before."),
    action(open ? "Close sign-ups" : "Open sign-ups", () => send("PATCH", route, { sign_ups_open: !open }).then(redraw)));
}

/** @param {Record<string, string>} values */
async function saveMessage({ message }) {
  return (await send("PATCH", route, { message })).message === "" ? "There is now no message." : "Saved.";
}

export async function settingsSection() {
  const { message } = await get(route);
  return [
    card("Message of the day", note("Players see it in the game and on these pages. Leave it empty for none."),
      form("Save", saveMessage, field("Message", "message", { value: message, maxlength: 300 }))),
    (await redrawable(signUps)).element,
  ];
}
