// Shapes are outlines around (0, 0), one unit in radius.

const markers = {
  dot: { d: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0", radius: 2.1, filled: true },
  ring: { d: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0", radius: 2.6 },
  square: { d: "M-1-1h2v2h-2z", radius: 2.3, filled: true },
  diamond: { d: "M0-1L1 0L0 1L-1 0z", radius: 3.2 },
  triangle: { d: "M0-1L1 .8H-1z", radius: 4.2, filled: true },
  cross: { d: "M-1-1L1 1M-1 1L1-1", radius: 2.8 },
  plus: { d: "M-1 0H1M0-1V1", radius: 2.8 },
};

const lines = {
  solid: { width: 1.4 },
  dashed: { width: 1.4, dash: [5, 3] },
  dotted: { width: 1.6, dash: [1.5, 2] },
  steps: { width: 1.4, stepped: true, wash: 0.1 },
  "dashed-steps": { width: 1.4, stepped: true, dash: [5, 3] },
  "dotted-steps": { width: 1.4, stepped: true, dash: [1.5, 2] },
  area: { width: 0.6, wash: 0.22 },
};

// firstFrom returns the index of the first value that is at least x.
function firstFrom(values, x) {
  let low = 0, high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

// within gives the indexes that bound a series' points between two x values.
// A line also needs the point beyond each end.
function within(series, from, to) {
  const beyond = series.shape in lines ? 1 : 0;
  return [
    Math.max(firstFrom(series.x, from) - beyond, 0),
    Math.min(firstFrom(series.x, to + 1e-6) + beyond, series.x.length),
  ];
}

// The points of a path are [x, y] in device pixels, or null for a break in a line.

// stampMarkers copies one image to each pixel that has a point. A path with
// thousands of markers would take a second to paint without a GPU.
function stampMarkers(ctx, marker, colour, points) {
  // The more there are, the smaller.
  const radius = marker.radius * uPlot.pxRatio * clamp(3 / points.length ** 0.2, 0.65, 1.25), half = Math.ceil(radius) + 2;
  const stamp = Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half });
  const pen = Object.assign(stamp.getContext("2d"), { fillStyle: colour, strokeStyle: colour, lineWidth: (1.2 * uPlot.pxRatio) / radius });
  pen.setTransform(radius, 0, 0, radius, half, half);
  pen[marker.filled ? "fill" : "stroke"](new Path2D(marker.d));
  const taken = new Set();
  for (const point of points) {
    const [x, y] = point.map(Math.round), pixel = x * ctx.canvas.height + y;
    if (!taken.has(pixel)) ctx.drawImage(stamp, x - half, y - half);
    taken.add(pixel);
  }
}

function linePaths(line, points, floor) {
  const stroke = new Path2D(), under = new Path2D();
  points.forEach((point, i) => {
    if (!point) return;
    const [x, y] = point, before = points[i - 1], after = points[i + 1];
    if (!before) {
      stroke.moveTo(x, y);
      under.moveTo(x, floor);
    }
    for (const path of [stroke, under]) {
      if (before && line.stepped) path.lineTo(before[0], y);
      path.lineTo(x, y);
    }
    if (!after) under.lineTo(x, floor);
    if (!before && !after) stroke.arc(x, y, 2 * uPlot.pxRatio, 0, 2 * Math.PI);
  });
  return { stroke, fill: line.wash ? under : null };
}

// swatch is a series' sample in the legend.
function swatch({ shape, tone }) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  const marker = markers[shape];
  svg.setAttribute("viewBox", "-8 -6 16 12");
  svg.setAttribute("class", `swatch ${tone} ${marker?.filled ? "filled" : shape}`);
  path.setAttribute("d", marker?.d ?? (shape === "area" ? "M-6-4h12v8h-12z" : "M-7 0H7"));
  path.setAttribute("transform", `scale(${marker ? marker.radius + 1 : 1})`);
  path.setAttribute("stroke-dasharray", lines[shape]?.dash?.join(" ") ?? "none");
  svg.append(path);
  return svg;
}
