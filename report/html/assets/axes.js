// An axis says how x values read: tick(x, step) on the scale, and exact(x) at
// the pointer. Ticks fall on multiples of a step, once offset is added.

const second = 1000, minute = 60 * second, hour = 60 * minute, day = 24 * hour;
const decimalSteps = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, i) => [1, 2, 5].map((m) => Number(`${m}e${from + i}`))).flat();
const timeSteps = [
  ...decimalSteps(0, 3),
  ...[10, 15, 30].map((n) => n * second),
  ...[1, 2, 5, 10, 15, 30].map((n) => n * minute),
  ...[1, 2, 3, 6, 12].map((n) => n * hour),
  ...decimalSteps(0, 4).map((n) => n * day),
];

const decimalsFor = (step) => clamp(Math.ceil(-Math.log10(step / second) - 1e-9), 0, 3);

// elapsed writes a time as "12.5s", "3m20s" or "2h05m", as --since takes it.
function elapsed(ms, step) {
  if (ms < 0) return `-${elapsed(-ms, step)}`;
  ms = Math.round(ms);
  const hours = Math.floor(ms / hour), minutes = Math.floor((ms % hour) / minute);
  const parts = [
    [hours, "h", 0, hours > 0],
    [minutes, "m", 0, ms >= minute && step < hour],
    [(ms % minute) / second, "s", decimalsFor(step), ms < minute || step < minute],
  ].filter(([, , , shown]) => shown);
  return parts.map(([n, unit, decimals], i) => (i > 0 && n < 10 ? "0" : "") + n.toFixed(decimals) + unit).join("");
}

// date writes a time in the log's own zone, whatever the reader's is.
const date = (timeline, x) => new Date(timeline.origin + x).toISOString().replace("T", " ").slice(0, -1);

function timeAxis(timeline, byDate) {
  if (timeline.axis === "order") {
    return { offset: 0, steps: decimalSteps(0, 9), tick: (x) => whole.format(x), exact: (x) => `event ${whole.format(x)}` };
  }
  if (!byDate) return { offset: 0, steps: timeSteps, tick: elapsed, exact: (x) => elapsed(x, 1) };
  const shown = (step) => (step >= 6 * hour ? [5, 16] : [11, step >= minute ? 16 : step >= second ? 19 : 23]);
  return {
    offset: timeline.origin,
    steps: timeSteps,
    tick: (x, step) => date(timeline, x).slice(...shown(step)),
    exact: (x) => `${date(timeline, x)} ${timeline.zone}`,
  };
}

function ninesAxis(end) {
  const percentile = (x, decimals) => (x >= end ? "max" : `p${Number((100 - 100 * 10 ** -x).toFixed(decimals))}`);
  return {
    offset: 0,
    steps: [1, 2, 4],
    tick: (x) => percentile(x, Math.max(x - 2, 0)),
    exact: (x) => percentile(x, Math.max(Math.ceil(x) - 1, 0)),
  };
}

function ticks(axis, from, to, step) {
  const found = [];
  for (let x = Math.ceil((from + axis.offset) / step) * step - axis.offset; x <= to; x += step) found.push(x);
  return found;
}
