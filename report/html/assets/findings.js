// filterFindings shows those that have every word typed and a severity ticked.
function filterFindings(form) {
  const words = form.elements.words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const severities = all(":checked", form).map((box) => box.value);
  let shown = 0;
  for (const rule of all(".rule")) {
    const findings = all(".finding", rule);
    for (const finding of findings) {
      const text = `${rule.dataset.words} ${finding.dataset.words} ${finding.textContent}`.toLowerCase();
      finding.hidden = !severities.includes(finding.dataset.severity) || !words.every((word) => text.includes(word));
    }
    const left = findings.filter((finding) => !finding.hidden).length;
    rule.hidden = left === 0;
    rule.open = words.length > 0 || "problem" in rule.dataset;
    shown += left;
  }
  const listed = all(".finding").length;
  form.elements.shown.value = shown === listed ? "" : `${shown} of ${listed} shown`;
}

// openFinding unfolds a finding that a link leads to, whatever the filter was.
function openFinding(finding) {
  const form = document.getElementById("filter");
  if (finding.hidden) {
    form.reset();
    filterFindings(form);
  }
  finding.open = finding.closest(".rule").open = true;
  finding.querySelector("summary").focus({ preventScroll: true });
}

async function copy(button) {
  const label = button.querySelector("span"), before = (button.dataset.label ??= label.textContent);
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    label.textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages that are served without TLS.
    button.replaceWith(element("code", "selectable", button.dataset.copy));
  }
  setTimeout(() => (label.textContent = before), 1500);
}
