// What the sections of the operator's pages share.

import { url } from "./api.js";
import { errorNotice, html } from "./dom.js";

/**
 * A part of a page that is drawn again after each change.
 * @param {(redraw: () => Promise<void>) => Promise<HTMLElement>} draw
 */
export async function redrawable(draw) {
  const element = html("div");
  const redraw = async () => element.replaceChildren(await draw(redraw).catch(errorNotice));
  await redraw();
  return { element, redraw };
}

/**
 * A link to what staff see of a player.
 * @param {string} name
 */
export function accountLink(name) {
  return html("a", { href: url(["operator", "players"], { name }) }, html("bdi", {}, name));
}

/**
 * A date and time in the viewer's zone.
 * @param {string} timestamp
 */
export function localTime(timestamp) {
  return html("time", { datetime: timestamp },
    new Date(timestamp).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }));
}

/** @param {...import("./dom.js").Child} words */
export function note(...words) {
  return html("p", { class: "muted" }, ...words);
}
