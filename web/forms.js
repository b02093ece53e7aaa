// Forms and buttons that change something on the server. A refusal is shown beside them, and what was typed stays.

import { html, labelled } from "./dom.js";

/**
 * A labelled input.
 * @param {string} words
 * @param {string} name
 * @param {import("./dom.js").Attributes} attributes
 */
export function field(words, name, attributes = {}) {
  return labelled(words, html("input", { name, type: "text", ...attributes }));
}

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} outcome
 * @param {() => Promise<string | void>} act
 */
async function run(button, outcome, act) {
  button.disabled = true;
  outcome.textContent = "";
  try {
    outcome.textContent = (await act()) || "";
    outcome.className = "outcome gain";
  } catch (error) {
    outcome.textContent = error instanceof Error ? error.message : String(error);
    outcome.className = "outcome loss";
  }
  button.disabled = false;
}

/**
 * @param {string} words Of the button that sends it.
 * @param {(values: Record<string, string>) => Promise<string | void>} act May give words that say what was done.
 * @param {...import("./dom.js").Child} fields
 */
export function form(words, act, ...fields) {
  const button = html("button", { class: "primary" }, words);
  const outcome = html("p", { class: "outcome", role: "status" });
  const element = html("form", {}, html("div", { class: "controls" }, ...fields, button), outcome);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    run(button, outcome, () => act(Object.fromEntries(values)));
  });
  return element;
}

/**
 * @param {string} words
 * @param {() => Promise<string | void>} act As for a form.
 * @param {string} question If given, it is asked first.
 */
export function action(words, act, question = "") {
  const button = html("button", { type: "button" }, words);
  const outcome = html("span", { class: "outcome", role: "status" });
  button.addEventListener("click", () => {
    if (question === "" || confirm(question)) {
      run(button, outcome, act);
    }
  });
  return html("span", { class: "action" }, button, outcome);
}
