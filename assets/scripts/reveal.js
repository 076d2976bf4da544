// Where the table is taller than the window, brings each new [data-reveal] into view: the decision
// to the top, and then any answer by the shortest way.
const MAY_SCROLL = '[data-layout="column"] .table, .table[data-assisted]';
const MARGIN_PX = 4;
const shown = new WeakMap();

// scrollIntoView would also scroll a page that embeds the game.
function bring(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const [above, below] = [top - MARGIN_PX, bottom + MARGIN_PX - innerHeight];
  const toTop = element.matches('[data-layout="column"] .middle');
  scrollBy(0, toTop ? above : Math.min(above, Math.max(below, 0)));
}

// A hint's own note may leave the choices too little room.
function bringSuggestion() {
  const option = document.querySelector(".choices [data-suggested]");
  const panel = option?.closest(".choices");
  if (!panel || shown.get(panel) === option) return;
  shown.set(panel, option);
  panel.scrollTop += option.getBoundingClientRect().bottom + MARGIN_PX - panel.getBoundingClientRect().bottom;
}

function reveal() {
  bringSuggestion();
  const table = document.querySelector(MAY_SCROLL);
  for (const selector of table ? [".middle", ".note", ".message"] : []) {
    const element = table.querySelector(selector);
    if (!element) continue;
    const news = element.dataset.reveal;
    if (news && news !== shown.get(element)) bring(element);
    shown.set(element, news);
  }
}

const changes = { subtree: true, childList: true, attributeFilter: ["data-reveal", "data-suggested"] };
new MutationObserver(reveal).observe(document.getElementById("app"), changes);
reveal();
