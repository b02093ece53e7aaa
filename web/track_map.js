// A track from above, with north up, and markers that keep their size at any zoom.

import { svg } from "./dom.js";

/** @typedef {{at: number[], metres: number}} CloseUp */

/**
 * @param {number[]} flat
 * @param {number} size
 */
function groups(flat, size) {
  return Array.from({ length: flat.length / size }, (_, i) => flat.slice(size * i, size * (i + 1)));
}

/**
 * @param {number[]} flat Pairs of x and y, in metres.
 * @returns {number[][]} The same in the picture, whose y runs down.
 */
function pairs(flat) {
  return groups(flat, 2).map(([x, y]) => [x, -y]);
}

/**
 * @param {number[]} flat
 * @param {import("./dom.js").Attributes} attributes
 */
export function mapLine(flat, attributes) {
  return svg("polyline", { points: pairs(flat).join(" "), ...attributes });
}

/**
 * @param {string} colour
 * @param {number} radius In pixels.
 */
export function marker(colour, radius) {
  const number = svg("text", { y: 4 });
  return { element: svg("g", { class: "car" }, svg("circle", { r: radius, fill: colour }), number), number, at: [0, 0] };
}

/**
 * @param {import("./api.js").Outline} outline
 * @param {string} description
 * @param {SVGElement[]} lines
 * @param {ReturnType<typeof marker>[]} markers
 */
export function trackMap(outline, description, lines, markers) {
  const edge = [...pairs(outline.left), ...pairs(outline.right).reverse()];
  const checkpoints = groups(outline.checkpoints, 3);
  const course = checkpoints.flatMap(([x, y, radius]) => [[x - radius, -y - radius], [x + radius, radius - y]]);
  const shown = [...edge, ...pairs(outline.start_line), ...(course.length > 0 ? course : pairs(outline.obstacles))];
  const [[west, east], [north, south]] = [0, 1].map((axis) => {
    const values = shown.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const element = svg(
    "svg", { class: "map", role: "img", "aria-label": description },
    svg("polygon", { class: "road", points: edge.join(" ") }),
    ...groups(outline.obstacles, 8).map((corners) => svg("polygon", { class: "road", points: pairs(corners).join(" ") })),
    mapLine([...outline.start_line.slice(0, 2), ...checkpoints.flatMap(([x, y]) => [x, y])], { class: "trace edge dashed" }),
    ...checkpoints.map(([x, y, r]) => svg("circle", { class: "trace checkpoint", cx: x, cy: -y, r })),
    mapLine(outline.left, { class: "trace edge" }),
    mapLine(outline.right, { class: "trace edge" }),
    mapLine(outline.start_line, { class: "trace start" }),
    ...lines,
    ...markers.map((each) => each.element),
  );
  /** @type {CloseUp | null} */
  let closeUp = null;

  function draw() {
    const margin = 0.06 * Math.max(east - west, south - north);
    const box = closeUp
      ? [closeUp.at[0] - closeUp.metres / 2, -closeUp.at[1] - closeUp.metres / 2, closeUp.metres, closeUp.metres]
      : [west - margin, north - margin, east - west + 2 * margin, south - north + 2 * margin];
    const metresAPixel = Math.max(box[2] / (element.clientWidth || 1), box[3] / (element.clientHeight || 1));
    element.setAttribute("viewBox", box.join(" "));
    for (const { element: shape, at } of markers) {
      shape.setAttribute("transform", `translate(${at[0]} ${-at[1]}) scale(${metresAPixel})`);
    }
  }

  new ResizeObserver(draw).observe(element);
  return {
    element,
    /** @param {CloseUp | null} wanted Null for the whole track. */
    show(wanted) {
      closeUp = wanted;
      draw();
    },
  };
}
