const root = document.documentElement;

// Drawings are made when they first show, since a page may hold many runs.
const drawings = new Map();
const holders = all("[data-timeline], [data-percentiles], [data-flame]");

function drawingIn(holder) {
  if (!drawings.has(holder)) {
    const Kind = "timeline" in holder.dataset ? Timeline : "flame" in holder.dataset ? Flame : Percentiles;
    drawings.set(holder, new Kind(holder));
  }
  return drawings.get(holder);
}

function drawAll() {
  for (const holder of holders) if (holder.clientWidth > 0) drawingIn(holder).draw();
}

// Each radio button of a switch shows the panel whose id is its value.
const switches = all(".switch input");

function applySwitches() {
  for (const radio of switches) document.getElementById(radio.value).hidden = !radio.checked;
  drawAll();
}

// follow brings the target of a link within the page into the open.
function follow(id, number) {
  const target = document.getElementById(id);
  if (!target) return;
  const radio = switches.find((radio) => radio.value === target.closest(".panel")?.id);
  if (radio && !radio.checked) {
    radio.checked = true;
    applySwitches();
  }
  if (target.matches(".finding")) openFinding(target);
  if (number) drawingIn(target).visit(number);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']"), copier = event.target.closest("[data-copy]");
  if (copier) copy(copier);
  if (!link) return;
  follow(link.hash.slice(1));
  // The browser moves the focus to a link's target after this, so the visit comes later.
  if (link.dataset.finding) setTimeout(follow, 0, link.hash.slice(1), Number(link.dataset.finding));
});
addEventListener("hashchange", () => follow(location.hash.slice(1)));
for (const radio of switches) radio.addEventListener("change", applySwitches);

const filter = document.getElementById("filter");
filter?.addEventListener("input", () => filterFindings(filter));
filter?.addEventListener("submit", (event) => event.preventDefault());

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", drawAll);
document.getElementById("theme").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches;
  root.dataset.theme = dark ? "light" : "dark";
  drawAll();
});

// A canvas does not follow print styles, so the page takes the paper's width and colours first.
for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    root.classList.toggle("printing", type === "beforeprint");
    drawAll();
  });
}

root.classList.add("scripted");
applySwitches();
follow(location.hash.slice(1));

let drawnWidth = document.body.clientWidth;
addEventListener("resize", () => {
  if (drawnWidth !== (drawnWidth = document.body.clientWidth)) drawAll();
});
performance.mark("usable");
