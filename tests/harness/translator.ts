/**
 * Runs in the page. Does to its text what a browser's translation does, now and whenever more appears: puts `<font>`
 * elements in place of the text nodes. The words stay, so that tests can still find them.
 */
export function translatePage(): void {
  const font = (): Element => document.createElementNS(document.body.namespaceURI, 'font');
  function wrapText(): void {
    const texts: Text[] = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement?.closest('font, script, style, noscript, textarea, option, svg'))
        continue;
      const outer = font();
      outer.appendChild(font()).textContent = text.data;
      text.replaceWith(outer);
    }
  }
  addEventListener('DOMContentLoaded', () => {
    wrapText();
    new MutationObserver(wrapText).observe(document.body, { childList: true, subtree: true });
  });
}
