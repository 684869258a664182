// A Stack is charts that share an x axis, a pointer and a zoom.
class Stack {
  #pointer = null;

  constructor(holder, specs, from, to) {
    this.holder = holder;
    this.whole = [from, Math.max(to, from + 1)];
    [this.from, this.to] = this.whole;
    this.charts = specs.map((spec) => new Chart(spec, this));
    for (const chart of this.charts) {
      holder.append(chart.element);
      chart.element.addEventListener("dblclick", () => this.zoom(...this.whole));
      onKeys(chart.element.querySelector(".plot"), {
        ArrowLeft: (event) => (event.shiftKey ? this.pan(-0.25) : chart.step(this.#pointer, -1)),
        ArrowRight: (event) => (event.shiftKey ? this.pan(0.25) : chart.step(this.#pointer, 1)),
        ArrowUp: () => chart.peak(),
        "+": () => this.magnify(2),
        "=": () => this.magnify(2),
        "-": () => this.magnify(0.5),
        0: () => this.zoom(...this.whole),
      });
    }
  }

  point(x) {
    this.#pointer = x;
    for (const chart of this.charts) chart.point(x);
  }

  // zoom shows a stretch, moved and widened as far as needed to be a real one.
  zoom(from, to) {
    const [first, last] = this.whole;
    const span = clamp(to - from, Math.min(this.narrowest, last - first), last - first);
    this.from = clamp((from + to - span) / 2, first, last - span);
    this.to = this.from + span;
    for (const chart of this.charts) chart.show(this.from, this.to);
  }

  magnify(factor) {
    const pointed = this.#pointer !== null && this.#pointer >= this.from && this.#pointer <= this.to;
    const centre = pointed ? this.#pointer : (this.from + this.to) / 2;
    this.zoom(centre - (centre - this.from) / factor, centre + (this.to - centre) / factor);
  }

  pan(share) {
    const by = (this.to - this.from) * share;
    this.zoom(this.from + by, this.to + by);
  }
}

class Percentiles extends Stack {
  narrowest = Infinity;

  constructor(holder) {
    const spec = data.timelines[holder.dataset.percentiles].percentiles;
    super(holder, [spec], 0, Math.max(...spec.series.map((series) => series.x.at(-1))));
  }

  draw() {
    this.charts[0].draw({ axis: ninesAxis(this.to), from: this.from, to: this.to, height: this.holder.closest(".lead") ? 340 : 230, marks: [] });
  }
}

// A Timeline is a Stack with controls, and a lane that marks the findings.
class Timeline extends Stack {
  narrowest = 5;
  #spec; #lane; #marks;

  constructor(holder) {
    const spec = data.timelines[holder.dataset.timeline];
    super(holder, spec.charts, spec.from, spec.to);
    this.#spec = spec;
    this.#lane = holder.querySelector(".lane");
    this.#marks = spec.marks;
    const actions = {
      earlier: () => this.pan(-0.5), later: () => this.pan(0.5),
      in: () => this.magnify(2), out: () => this.magnify(0.5), reset: () => this.zoom(...this.whole),
    };
    for (const button of all("[data-zoom]", holder)) button.addEventListener("click", actions[button.dataset.zoom]);
    holder.addEventListener("change", () => this.draw());
    holder.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.magnify(event.deltaY < 0 ? 1.25 : 0.8);
    }, { passive: false });
  }

  #checked(name) { return this.holder.querySelector(`[name=${name}]`)?.checked; }
  get #axis() { return timeAxis(this.#spec, this.#checked("dates")); }

  draw() {
    const view = { axis: this.#axis, from: this.from, to: this.to, logarithmic: this.#checked("logarithmic"), marks: this.#marks };
    this.charts.forEach((chart, i) => chart.draw({ ...view, height: i < 2 ? 190 : 110 }));
    this.#describe();
  }

  zoom(from, to) {
    super.zoom(from, to);
    this.#describe();
  }

  // visit zooms in on a finding.
  visit(number) {
    for (const mark of this.#marks) mark.chosen = mark.number === number;
    const mark = this.#marks.find((mark) => mark.chosen), margin = (this.whole[1] - this.whole[0]) / 10;
    if (mark) this.zoom(mark.x - margin, mark.x + margin);
    else this.zoom(...this.whole);
    this.#lane?.querySelector(".chosen")?.focus({ preventScroll: true });
  }

  #describe() {
    const axis = this.#axis;
    this.holder.querySelector(".window").textContent = `${axis.exact(this.from)} to ${axis.exact(this.to)}`;
    this.holder.classList.toggle("zoomed", this.to - this.from < this.whole[1] - this.whole[0] - 1e-6);
    if (this.#lane) this.#placeMarks();
  }

  // placeMarks lays out as many as fit, the most important, side by side where they would overlap.
  #placeMarks() {
    const pitch = 24, width = this.holder.clientWidth - plotLeft - plotRight;
    const placed = this.#marks
      .filter((mark) => mark.x >= this.from && mark.x <= this.to)
      .filter((mark, i) => mark.chosen || i < width / pitch - 1)
      .map((mark) => ({ mark, left: ((mark.x - this.from) / (this.to - this.from)) * width }))
      .sort((a, b) => a.left - b.left);
    placed.reduce((least, place) => (place.left = Math.max(place.left, least)) + pitch, 0);
    placed.reduceRight((most, place) => (place.left = Math.min(place.left, most)) - pitch, width);
    this.#lane.replaceChildren(...placed.map(({ mark, left }) => {
      const link = findingLink(mark, mark.chosen ? "number chosen" : "number", mark.number);
      link.style.left = `${plotLeft + left}px`;
      return link;
    }));
  }
}
