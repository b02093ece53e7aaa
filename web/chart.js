// A line chart, drawn again at its true size whenever that changes, so its words stay readable.

import { html, svg } from "./dom.js";

/**
 * @typedef {object} Series
 * @property {number[][]} points Pairs of x and y.
 * @property {string} colour
 * @property {string} [name] Written at the line's end.
 * @property {boolean} [dashed]
 * @property {boolean} [faint]
 * @property {boolean} [dots]
 */
/**
 * @typedef {object} Axis
 * @property {(value: number) => string} words
 * @property {number} [leastStep] The smallest step between the axis's marks.
 */
/**
 * @typedef {object} Chart
 * @property {string} description The text for screen readers.
 * @property {Series[]} series
 * @property {Axis} x
 * @property {Axis} y
 * @property {number} height
 * @property {boolean} [downward] The y axis points down, and has a mark for each whole number.
 * @property {(x: number) => void} [onPoint] Called with the x under the pointer.
 */

/**
 * A round step that divides `span` into about `count` parts.
 * @param {number} span
 * @param {number} count
 * @param {number} least
 */
function roundStep(span, count, least) {
  const rough = Math.max(span / count, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((step) => step * power >= rough * 0.999) || 10);
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} step
 */
function marks(low, high, step) {
  const first = Math.ceil(low / step - 1e-6);
  return Array.from({ length: Math.floor(high / step + 1e-6) - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * @param {Chart} chart
 * @param {number} coordinate
 */
function extent(chart, coordinate) {
  const values = chart.series.flatMap((series) => series.points.map((point) => point[coordinate]));
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/**
 * @param {Series} series
 * @param {(point: number[]) => number[]} toPixels
 * @param {number} longestName
 */
function drawSeries(series, toPixels, longestName) {
  const pixels = series.points.map(toPixels);
  const [x, y] = pixels[pixels.length - 1];
  const letters = [...(series.name || "")];
  const name = letters.length > longestName ? `${letters.slice(0, longestName - 1).join("")}…` : letters.join("");
  return svg(
    "g", { opacity: series.faint ? 0.6 : 1 },
    svg("polyline", {
      class: series.dashed ? "trace dashed" : "trace",
      points: pixels.join(" "),
      stroke: series.colour,
      "stroke-width": series.faint ? 1.5 : 2.5,
    }),
    ...(series.dots ? pixels : []).map(([cx, cy]) => svg("circle", { cx, cy, r: 3.5, fill: series.colour })),
    name !== "" && svg("text", { class: "name", x: x + 9, y: y + 4 }, name),
  );
}

/** @param {Chart} chart */
export function lineChart(chart) {
  const element = html("div", { class: "chart" });
  const probe = svg("line", { class: "probe", y1: 6, y2: chart.height - 26, visibility: "hidden" });
  const [xLow, xHigh] = extent(chart, 0);
  const [yLeast, yMost] = extent(chart, 1);
  const yStep = chart.downward ? 1 : roundStep(yMost - yLeast, chart.height / 50, chart.y.leastStep || 1);
  const yLow = Math.floor(yLeast / yStep) * yStep;
  const yHigh = Math.max(Math.ceil(yMost / yStep) * yStep, yLow + yStep);
  const left = chart.downward ? 34 : 48;
  let plotWidth = 1;
  /** @type {number | null} */
  let probedAt = null;

  /** @param {number[]} point */
  function toPixels([x, y]) {
    const up = (y - yLow) / (yHigh - yLow);
    return [left + plotWidth * (x - xLow) / (xHigh - xLow || 1),
            12 + (chart.height - 44) * (chart.downward ? up : 1 - up)];
  }

  /** @param {number} x */
  function showProbe(x) {
    probedAt = x;
    probe.setAttribute("transform", `translate(${toPixels([x, 0])[0]})`);
    probe.removeAttribute("visibility");
  }

  function draw() {
    const width = element.clientWidth;
    const longestName = width < 500 ? 11 : 24;
    const nameRoom = chart.series.some((series) => series.name) ? 6.5 * longestName : 0;
    plotWidth = Math.max(width - left - nameRoom - 22, 1);
    const xStep = roundStep(xHigh - xLow, plotWidth / 70, chart.x.leastStep || 1);
    element.replaceChildren(svg(
      "svg", { height: chart.height, role: "img", "aria-label": chart.description },
      ...marks(yLow, yHigh, yStep).flatMap((value) => {
        const y = toPixels([0, value])[1];
        return [svg("line", { class: "rule", x1: left, x2: left + plotWidth, y1: y, y2: y }),
                svg("text", { x: left - 10, y: y + 4, "text-anchor": "end" }, chart.y.words(value))];
      }),
      ...marks(xLow, xHigh, xStep).map((value) => svg(
        "text", { x: toPixels([value, 0])[0], y: chart.height - 8, "text-anchor": "middle" }, chart.x.words(value),
      )),
      ...chart.series.map((series) => drawSeries(series, toPixels, longestName)),
      probe,
    ));
    if (probedAt !== null) {
      showProbe(probedAt);
    }
  }

  element.style.height = `${chart.height}px`;
  new ResizeObserver(draw).observe(element);
  element.addEventListener("pointermove", (event) => {
    const share = (event.clientX - element.getBoundingClientRect().left - left) / plotWidth;
    if (chart.onPoint && share >= 0 && share <= 1) {
      chart.onPoint(xLow + share * (xHigh - xLow));
    }
  });
  return { element, showProbe };
}
