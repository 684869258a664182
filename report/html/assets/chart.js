// A Chart draws some series with uPlot, under a legend that reads their values.

// The plot's margins, which report.css gives the lane of findings too.
const plotLeft = 76, plotRight = 16;
// reach is how near, in pixels, the pointer must be to pick a point.
const reach = 24;
const binarySteps = Array.from({ length: 50 }, (_, power) => 2 ** power);

// ink resolves a colour of report.css for the canvas.
function ink(name, opacity = 1) {
  const probe = document.getElementById("probe");
  probe.style.color = `var(--${name})`;
  return getComputedStyle(probe).color.replace(")", `, ${opacity})`);
}

class Chart {
  #spec; #plot; #view; #readings; #holder;
  #hidden = new Set();
  #tip = element("div", "tip");

  // The listener hears of the pointer with point(x), and of a drag with zoom(from, to).
  constructor(spec, listener) {
    this.#spec = spec;
    this.listener = listener;
    this.#readings = spec.series.map(() => element("output", ""));
    this.#holder = element("div", "plot");
    this.#holder.tabIndex = 0;
    this.#holder.role = "img";
    this.#holder.ariaLabel = `${spec.title}: ${spec.series.map((s) => s.name).join(", ")}. The arrow keys read values.`;
    this.#tip.role = "status";
    const legend = element("div", "legend", ...spec.series.map((series, i) => this.#legendEntry(series, i)));
    this.element = element("figure", "chart", element("figcaption", "", element("h4", "", spec.title), legend), this.#holder);
    this.#holder.addEventListener("blur", () => this.#plot.setCursor({ left: -10, top: -10 }));
  }

  #legendEntry(series, i) {
    if (this.#spec.series.length === 1 && series.name === this.#spec.title.toLowerCase()) return element("span", "entry", this.#readings[i]);
    const entry = element("button", "entry", swatch(series), series.name, this.#readings[i]);
    entry.ariaPressed = true;
    entry.addEventListener("click", () => {
      const shown = this.#hidden.delete(series);
      if (!shown) this.#hidden.add(series);
      entry.ariaPressed = shown;
      this.show(this.#view.from, this.#view.to);
    });
    return entry;
  }

  get #shown() { return this.#spec.series.filter((series) => !this.#hidden.has(series)); }

  // draw makes the plot anew, for a view: {axis, from, to, height, logarithmic, marks}.
  draw(view) {
    this.#plot?.destroy();
    this.#view = { ...view, logarithmic: view.logarithmic && this.#spec.unit === "ms" };
    const columns = this.#spec.series.map((series) => [series.x, series.y]);
    this.#plot = new uPlot(this.#options(), [null, ...columns], this.#holder);
    this.#plot.over.append(this.#tip);
    this.point(null);
  }

  #options() {
    const { axis, height, logarithmic } = this.#view;
    const style = { stroke: ink("muted"), font: `11px ${getComputedStyle(document.body).fontFamily}`, ticks: { show: false }, grid: { stroke: ink("grid"), width: 1 } };
    const format = formats[this.#spec.unit];
    return {
      mode: 2, width: this.#holder.clientWidth, height, padding: [8, plotRight, 0, 0],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, dataIdx: () => null, drag: { setScale: false, dist: 4 }, bind: { dblclick: () => null } },
      scales: {
        x: { time: false, range: () => [this.#view.from, this.#view.to] },
        y: { distr: logarithmic ? 3 : 1, range: () => this.#range() },
      },
      axes: [
        {
          ...style, size: 22, gap: 5, space: axis.offset ? 110 : 64, incrs: axis.steps,
          splits: (_plot, _axis, from, to, step) => ticks(axis, from, to, step),
          values: (_plot, splits, _axis, _space, step) => splits.map((x) => axis.tick(x, step)),
        },
        {
          ...style, size: plotLeft, gap: 8, space: 26,
          incrs: this.#spec.unit.startsWith("bytes") ? binarySteps : decimalSteps(-6, 15),
          ...(logarithmic && { splits: (_plot, _axis, from, to) => decimalSteps(-3, 9).filter((y, i) => i % 3 === 0 && y >= from && y <= to), filter: (_plot, splits) => splits }),
          values: (_plot, splits) => splits.map((y) => (y === 0 ? "0" : format(y))),
        },
      ],
      series: [{}, ...this.#spec.series.map((series) => this.#seriesOptions(series))],
      hooks: {
        drawAxes: [() => this.#drawMarks()],
        draw: [() => this.#drawLimits()],
        setCursor: [() => this.#follow()],
        setSelect: [() => this.#zoomToSelection()],
      },
    };
  }

  #seriesOptions(series) {
    const line = lines[series.shape];
    return {
      facets: [{ scale: "x" }, { scale: "y" }],
      stroke: ink(series.tone), fill: ink(series.tone, line?.wash ?? 0.85),
      dash: line?.dash?.map((length) => length * uPlot.pxRatio),
      paths: (plot, index) => {
        const [start, end] = this.#hidden.has(series) ? [0, 0] : within(series, this.#view.from, this.#view.to);
        const points = series.y.slice(start, end).map((y, i) => (y === null ? null : this.#position(plot, series.x[start + i], y, true)));
        if (!line) return stampMarkers(plot.ctx, markers[series.shape], ink(series.tone, 0.85), points);
        // A dense line reads better as a hairline, which is also far quicker to paint.
        plot.series[index].width = points.length > plot.width ? 1 / uPlot.pxRatio : line.width;
        return linePaths(line, points, this.#position(plot, 0, 0, true)[1]);
      },
    };
  }

  #position(plot, x, y, onCanvas) {
    return [plot.valToPos(x, "x", onCanvas), plot.valToPos(Math.max(y, plot.scales.y.min), "y", onCanvas)];
  }

  // range fits the y axis to what is in view and to the limits, with room for a marker at 0.
  #range() {
    const values = this.#shown.flatMap((series) => series.y.slice(...within(series, this.#view.from, this.#view.to)));
    const positive = [...values, ...this.#spec.limits.map((limit) => limit.y)].filter((y) => y > 0);
    const most = positive.reduce((a, b) => Math.max(a, b), 0) || 1;
    if (!this.#view.logarithmic) return [(-most * 5) / this.#view.height, most * 1.12];
    return [10 ** Math.floor(Math.log10(positive.reduce((a, b) => Math.min(a, b), most))), most * 1.5];
  }

  #rule(colour, dash, [fromX, fromY], [toX, toY]) {
    const { ctx } = this.#plot;
    ctx.save();
    ctx.strokeStyle = colour;
    ctx.lineWidth = uPlot.pxRatio;
    ctx.setLineDash(dash.map((length) => length * uPlot.pxRatio));
    ctx.stroke(new Path2D(`M${fromX} ${fromY}L${toX} ${toY}`));
    ctx.restore();
  }

  #drawMarks() {
    const { top, height } = this.#plot.bbox;
    for (const mark of this.#view.marks) {
      if (mark.x < this.#view.from || mark.x > this.#view.to) continue;
      const x = Math.round(this.#plot.valToPos(mark.x, "x", true)) + 0.5;
      this.#rule(ink(mark.severity, mark.chosen ? 1 : 0.45), mark.chosen ? [] : [2, 3], [x, top], [x, top + height]);
    }
  }

  #drawLimits() {
    const { ctx, bbox } = this.#plot, scale = uPlot.pxRatio;
    for (const limit of this.#spec.limits) {
      const [end, y] = this.#position(this.#plot, limit.until || this.#view.to, limit.y, true);
      this.#rule(ink(limit.tone), [8, 3, 2, 3], [bbox.left, y], [end, y]);
      if (limit.until) this.#rule(ink(limit.tone), [], [end, y], [end, bbox.top]);
      ctx.save();
      Object.assign(ctx, { textAlign: "left", textBaseline: "bottom", fillStyle: ink(limit.tone === "faint" ? "muted" : limit.tone), strokeStyle: ink("surface"), lineWidth: 3 * scale });
      ctx.strokeText(limit.name, bbox.left + 4 * scale, y - 2 * scale);
      ctx.fillText(limit.name, bbox.left + 4 * scale, y - 2 * scale);
      ctx.restore();
    }
  }

  show(from, to) {
    Object.assign(this.#view, { from, to });
    this.#plot.setData(this.#plot.data);
    this.point(null);
  }

  #zoomToSelection() {
    const { left, width } = this.#plot.select;
    this.#plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    if (width > 0) this.listener.zoom(this.#plot.posToVal(left, "x"), this.#plot.posToVal(left + width, "x"));
  }

  // nearest returns the index of the point of a series that stands for x, or -1.
  #nearest(series, x) {
    const next = firstFrom(series.x, x), line = lines[series.shape];
    if (line?.stepped && next > 0 && next < series.x.length) return next;
    const distance = (i) => Math.abs((series.x[i] ?? Infinity) - x);
    const i = distance(next - 1) < distance(next) ? next - 1 : next;
    const perPixel = (this.#view.to - this.#view.from) / this.#plot.over.clientWidth;
    // A line through just two points is a trend, which says nothing of the moments between.
    const onLine = line && series.x.length > 2 && next > 0 && next < series.x.length;
    return onLine || distance(i) <= reach * perPixel ? i : -1;
  }

  // point shows the values at x in the legend; null shows none.
  point(x) {
    this.#tip.hidden = true;
    this.#plot.setCursor({ left: x === null ? -10 : this.#plot.valToPos(x, "x"), top: 0 }, false);
    this.#spec.series.forEach((series, n) => {
      const y = x === null ? null : (series.y[this.#nearest(series, x)] ?? null);
      this.#readings[n].textContent = y === null ? "" : formats[this.#spec.unit](y);
    });
  }

  // candidates lists the points that are drawn between two x values.
  #candidates(from, to) {
    return this.#shown.flatMap((series) => {
      const start = firstFrom(series.x, Math.max(from, this.#view.from));
      const end = firstFrom(series.x, Math.min(to, this.#view.to) + 1e-6);
      return series.x.slice(start, end).map((x, i) => ({ series, i: start + i, x, y: series.y[start + i] }));
    }).filter((point) => point.y !== null);
  }

  #follow() {
    const plot = this.#plot, { left, top } = plot.cursor;
    if (left < 0) return this.listener.point(null);
    const distance = ({ x, y }) => Math.hypot(...this.#position(plot, x, y).map((at, i) => at - [left, top][i]));
    const near = this.#candidates(plot.posToVal(left - reach, "x"), plot.posToVal(left + reach, "x"));
    const [picked] = near.map((point) => ({ ...point, away: distance(point) })).sort((a, b) => a.away - b.away);
    this.#pick(picked?.away <= 2 * reach ? picked : { x: plot.posToVal(left, "x") });
  }

  #pick({ series, i, x, y }) {
    this.listener.point(x);
    if (!series) return;
    const [left, top] = this.#position(this.#plot, x, y);
    const details = [
      this.#view.axis.exact(x),
      series.cause && data.names[series.cause[i]],
      series.line?.[i] && `${data.names[series.file[i]]}:${series.line[i]}`,
    ];
    const value = element("b", "", formats[this.#spec.unit](y));
    this.#readings[this.#spec.series.indexOf(series)].textContent = value.textContent;
    this.#tip.replaceChildren(element("div", "", element("p", "", value, ` ${series.name}`), ...details.filter(Boolean).map((text) => element("p", "muted", text))));
    this.#tip.classList.toggle("leftward", left > this.#plot.over.clientWidth / 2);
    Object.assign(this.#tip.style, { left: `${left}px`, top: `${top}px` });
    this.#tip.hidden = false;
  }

  // step picks the highest point of the next stretch that has any, after x or before it.
  step(x, direction) {
    const { from, to } = this.#view;
    const ahead = this.#candidates(from, to).filter((point) => x === null || (point.x - x) * direction > 0);
    ahead.sort((a, b) => (a.x - b.x) * direction);
    this.#pickHighest(ahead.filter((point) => Math.abs(point.x - ahead[0].x) <= (to - from) / 100));
  }

  peak() { this.#pickHighest(this.#candidates(this.#view.from, this.#view.to)); }

  #pickHighest(points) {
    if (points.length > 0) this.#pick(points.reduce((a, b) => (b.y > a.y ? b : a)));
  }
}
