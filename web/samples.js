// Interpolates between the samples of a replay.

/**
 * @param {number[]} values
 * @param {number} index Need not be whole.
 */
export function valueAt(values, index) {
  const before = Math.max(Math.min(Math.floor(index), values.length - 2), 0);
  const after = Math.min(before + 1, values.length - 1);
  return values[before] + (values[after] - values[before]) * Math.min(Math.max(index - before, 0), 1);
}

/**
 * @param {number[]} flat Pairs of x and y.
 * @param {number} index
 */
export function pointAt(flat, index) {
  const first = 2 * Math.max(Math.min(Math.floor(index), flat.length / 2 - 2), 0);
  return [0, 1].map((axis) => valueAt([flat[first + axis], flat[first + axis + 2]], index - first / 2));
}

/**
 * The fractional index of the sample at which a lap first reached a distance along the road.
 * @param {import("./api.js").Lap} lap
 * @param {number} metres
 */
export function indexAtDistance(lap, metres) {
  const distances = lap.distance_m;
  const after = distances.findIndex((distance) => distance >= metres);
  if (after <= 0) {
    return after === 0 ? 0 : distances.length - 1;
  }
  return after - (distances[after] - metres) / (distances[after] - distances[after - 1]);
}

/**
 * How far along the road a lap was at its end.
 * @param {import("./api.js").Lap} lap
 */
export function lapLength(lap) {
  return valueAt(lap.distance_m, (lap.time_s - lap.seconds[0]) / (lap.seconds[1] - lap.seconds[0]));
}
