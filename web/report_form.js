// The way to report a name or a track, for whoever is signed in.

import { field, form } from "./forms.js";
import { html } from "./dom.js";
import { send } from "./api.js";
import { token } from "./session.js";

/**
 * @param {string} words
 * @param {{name: string} | {track: string}} thing
 */
export function reportForm(words, thing) {
  /** @param {Record<string, string>} values */
  const report = async ({ reason }) => {
    await send("POST", ["reports"], { ...thing, reason });
    return "Thank you. A moderator will look at it.";
  };
  return token() !== "" && html("details", { class: "folded" }, html("summary", {}, words),
    form("Report", report, field("What is wrong with it?", "reason", { required: true, maxlength: 300 })),
    html("p", { class: "muted" }, "Only this server’s moderators see who reported it."));
}
