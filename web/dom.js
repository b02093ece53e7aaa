// Builds pages from elements and text. Nothing here parses markup, so a name can only ever be text.

/** @typedef {Node | string | number | false | null} Child */
/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes An attribute whose value is false is left out.
 * @param {Child[]} children
 * @returns {T}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) {
      element.setAttribute(name, String(value));
    }
  }
  for (const child of children) {
    if (child !== false && child !== null) {
      element.append(child instanceof Node ? child : String(child));
    }
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} name
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(name, attributes = {}, ...children) {
  return fill(document.createElement(name), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} name
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(name, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

/**
 * A page's heading. It also sets the title of the browser's tab.
 * @param {string} title
 * @param {Child[]} details
 * @param {...Child} actions
 */
export function heading(title, details, ...actions) {
  document.title = `${title} · Hairpin`;
  return html(
    "div", { class: "heading" },
    html("div", {}, html("h1", {}, html("bdi", {}, title)), html("p", {}, ...details)),
    actions.length > 0 && html("div", { class: "controls" }, ...actions),
  );
}

/**
 * @param {string} title May be empty.
 * @param {...Child} children
 */
export function card(title, ...children) {
  return html("section", { class: "card" }, title !== "" && html("h2", {}, title), ...children);
}

/**
 * What stands in for something that is not there: what is missing, and what to do about it.
 * @param {string} what
 * @param {...Child} advice
 */
export function empty(what, ...advice) {
  return html("p", { class: "empty" }, html("strong", {}, what), ...advice);
}

/** @param {unknown} error */
export function errorNotice(error) {
  return empty("That did not work", error instanceof Error ? error.message : String(error));
}

/**
 * @param {string} words
 * @param {"" | "good" | "bad"} tone
 */
export function tag(words, tone = "") {
  return html("span", { class: `tag ${tone}` }, words);
}

/**
 * @param {string} words
 * @param {HTMLElement} control
 */
export function labelled(words, control) {
  return html("label", { class: "grow" }, html("span", {}, words), control);
}

/**
 * @param {[string, string][]} options Each one's value and words.
 * @param {string} chosen
 * @param {Attributes} attributes
 */
export function select(options, chosen, attributes = {}) {
  return html("select", attributes, ...options.map(
    ([value, words]) => html("option", { value, selected: value === chosen }, words),
  ));
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [kind] Classes: "place", "figure", and "optional" for what a phone leaves out.
 * @property {(row: Row) => Child | Child[]} cell
 */

/**
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {(row: Row) => boolean} isMarked
 */
export function table(columns, rows, isMarked = () => false) {
  const titles = columns.map(({ title, kind = "" }) => html("th", { class: kind, scope: "col" }, title));
  const body = rows.map((row) => html(
    "tr", { "aria-current": isMarked(row) },
    ...columns.map(({ cell, kind = "" }) => html("td", { class: kind }, ...[cell(row)].flat())),
  ));
  return html(
    "div", { class: "scroll" },
    html("table", {}, html("thead", {}, html("tr", {}, ...titles)), html("tbody", {}, ...body)),
  );
}
