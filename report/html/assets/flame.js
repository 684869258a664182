// A Flame draws a call tree, callers above what they call.
class Flame {
  static rowHeight = 19;
  #frames = []; #top; #current; #graph; #search; #status;
  #drawn = new Map();

  constructor(holder) {
    this.holder = holder;
    this.#graph = holder.querySelector(".frames");
    this.#search = holder.querySelector("input");
    this.#status = holder.querySelector(".status");
    this.#build(data.flames[holder.dataset.flame]);
    this.#top = this.#current = this.#frames[0];

    const frameOf = (event) => this.#frames[event.target.dataset.frame];
    this.#graph.addEventListener("click", (event) => frameOf(event) && this.#zoom(frameOf(event)));
    for (const type of ["mousemove", "focusin"]) {
      this.#graph.addEventListener(type, (event) => frameOf(event) && this.#describe(frameOf(event)));
    }
    this.#graph.addEventListener("mouseleave", () => this.#describe(this.#current));
    this.#search.addEventListener("input", () => this.draw());
    holder.querySelector("[data-zoom]").addEventListener("click", () => this.#zoom(this.#frames[0]));
    onKeys(this.#graph, {
      ArrowUp: () => this.#move(this.#current.parent),
      ArrowDown: () => this.#move(this.#current.children.filter((f) => this.#drawn.has(f)).sort((a, b) => b.weight - a.weight)[0]),
      ArrowLeft: () => this.#move(this.#neighbour(-1)),
      ArrowRight: () => this.#move(this.#neighbour(1)),
      Escape: () => this.#zoom(this.#frames[0]),
    });
  }

  // build links the frames, which come in preorder, and gives each its start.
  #build(spec) {
    const path = [];
    spec.depth.forEach((depth, index) => {
      const parent = path[depth - 1], before = parent?.children.at(-1);
      const name = data.names[spec.name[index]];
      const frame = {
        index, depth, parent, children: [], weight: spec.weight[index], kind: data.names[spec.kind[index]],
        name, label: name.replace(/^(?:[a-z_]\w*\.)+(?=[A-Z][^.]*\.[^.]+$)/, ""), findings: spec.findings[index] ?? [],
        start: before ? before.start + before.weight : (parent?.start ?? 0),
      };
      parent?.children.push(frame);
      this.#frames.push((path[depth] = frame));
    });
  }

  #share(weight) { return formats.share(weight / this.#frames[0].weight); }

  draw() {
    const sought = this.#search.value.trim().toLowerCase();
    let matched = 0;
    for (const frame of this.#frames) {
      frame.matches = sought !== "" && frame.name.toLowerCase().includes(sought);
      // A match inside another has been counted with that one.
      frame.counted = frame.parent?.counted || frame.matches;
      if (frame.matches && !frame.parent?.counted) matched += frame.weight;
    }
    this.holder.querySelector(".matched").textContent = sought && `${this.#share(matched)} of the total`;
    this.#graph.classList.toggle("searching", sought !== "");
    this.holder.classList.toggle("zoomed", this.#top.depth > 0);

    const visible = [], width = this.#graph.clientWidth, least = (this.#top.weight / width) * 1.5;
    for (let frame = this.#top; frame; frame = frame.parent) visible.unshift(frame);
    for (let i = visible.length - 1; i < visible.length; i++) visible.push(...visible[i].children.filter((f) => f.weight >= least));
    this.#drawn = new Map(visible.map((frame) => [frame, this.#button(frame, width)]));
    this.#graph.replaceChildren(...this.#drawn.values());
    this.#graph.style.height = `${(visible.at(-1).depth + 1) * Flame.rowHeight}px`;
    if (!this.#drawn.has(this.#current)) this.#current = this.#top;
    this.#drawn.get(this.#current).tabIndex = 0;
    this.#describe(this.#current);
  }

  #button(frame, width) {
    const top = this.#top, above = frame.depth < top.depth, [finding] = frame.findings;
    const button = element("button", `frame ${frame.kind}`, ...(finding ? [element("b", finding.severity, finding.number)] : []), frame.label);
    button.classList.toggle("above", above);
    button.classList.toggle("match", frame.matches);
    button.classList.toggle("marked", Boolean(finding));
    button.classList.toggle("slim", !above && (frame.weight / top.weight) * width < 26);
    button.dataset.frame = frame.index;
    button.tabIndex = -1;
    Object.assign(button.style, {
      top: `${frame.depth * Flame.rowHeight}px`,
      left: `${above ? 0 : ((frame.start - top.start) / top.weight) * 100}%`,
      width: `${above ? 100 : (frame.weight / top.weight) * 100}%`,
    });
    return button;
  }

  #describe(frame) {
    const kind = frame.kind === "java" ? "" : `, ${frame.kind}`;
    this.#status.replaceChildren(
      element("code", "", frame.name), element("span", "muted", this.#share(frame.weight) + kind),
      ...frame.findings.map((finding) => findingLink(finding, "cited", `Finding ${finding.number}`)));
  }

  #neighbour(direction) {
    const row = [...this.#drawn.keys()].filter((frame) => frame.depth === this.#current.depth);
    return row[row.indexOf(this.#current) + direction];
  }

  #move(frame) {
    if (!frame) return;
    this.#drawn.get(this.#current).tabIndex = -1;
    this.#current = frame;
    Object.assign(this.#drawn.get(frame), { tabIndex: 0 }).focus();
  }

  #zoom(frame) {
    this.#top = this.#current = frame;
    this.draw();
    this.#move(frame);
  }

  // visit zooms in on the heaviest frame that has a finding.
  visit(number) {
    const marked = this.#frames.filter((frame) => frame.findings.some((finding) => finding.number === number));
    this.#zoom(marked.reduce((a, b) => (b.weight > a.weight ? b : a)));
  }
}
