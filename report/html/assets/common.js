// The scripts of this folder are joined into one module, in the order that
// html.go gives, so they share their top-level names. Text from an input only
// ever becomes a text node.

const data = JSON.parse(document.getElementById("data").textContent);

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function findingLink(finding, className, ...children) {
  const link = element("a", `${className} ${finding.severity}`, ...children);
  link.href = `#finding-${finding.number}`;
  link.title = finding.message;
  link.ariaLabel = `Finding ${finding.number}: ${finding.message}`;
  return link;
}

// onKeys runs the action for a key, and leaves the browser's shortcuts alone.
function onKeys(target, actions) {
  target.addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  });
}

const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const number = (value) => (value < 1000 ? threeDigits : whole).format(value);

function size(bytes) {
  const power = clamp(Math.floor(Math.log2(bytes || 1) / 10), 0, 4);
  return `${number(bytes / 1024 ** power)} ${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}

const formats = {
  bytes: size,
  bytes_per_second: (value) => `${size(value)}/s`,
  ms: (value) => (value < 1000 ? `${number(value)} ms` : `${number(value / 1000)} s`),
  share: (value) => `${number(value * 100)}%`,
  per_second: (value) => `${value < 1e4 ? number(value) : compact.format(value)}/s`,
};
