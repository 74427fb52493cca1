/** Runs in the page. Lists what a careful eye would object to in the open dialog, or else on the screen. */
export function flaws() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const found = [];
  const note = (flaw, element) => found.push(`${flaw}: ${element.ariaLabel ?? element.textContent}`);
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());

  for (const control of shown("button, a, select, .field input, .entry, .check")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) note(`target of ${Math.round(width)} by ${Math.round(height)}`, control);
  }
  for (const box of shown(".content, .body, header, footer, nav, .card, .button, .entry")) {
    if (box.scrollWidth > box.clientWidth + 1) note("overflows sideways", box);
  }
  for (const label of shown(".picker > span, .primary > span, .picker > .numbered > :first-child")) {
    if (label.scrollWidth > label.clientWidth + 1 || label.scrollHeight > label.clientHeight + 3) note("cut short", label);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    for (const word of text.data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size > 1) note(`"${word[0]}" is broken`, text);
    }
    if (/\{\$|^(name|step|error|event|choose|source|caption)-\w/.test(text.data)) note("unworded", text);
  }
  return found;
}
