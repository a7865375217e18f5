// Getting about in JupyterLab, where no setting reaches. The kit works without this, in any other JupyterLab.

const START_CELL = "from blockplay.widgets import Start\n\nStart()";
const LIVE = ".bp-start:not(.bp-stopped, .jupyter-widgets-disconnected)";
// In a notebook, JupyterLab finds a section by itself unless its name has an accent, which is escaped with %.
const LINKS = ".bp a[href$='.ipynb'], .jp-MarkdownViewer a[href*='#'], .jp-MarkdownCell a[href^='#'][href*='%']";

/** The file behind an address of this server, if there is one. */
function pathIn({ origin, pathname }) {
  const found = origin === location.origin && pathname.match(/\/(?:tree|files)\/(.+)/);
  return found && decodeURIComponent(found[1]);
}

/** The manual names a section as GitHub does, and JupyterLab does not. */
function anchorOf(words) {
  return words.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "").replaceAll(" ", "-");
}

async function show(path, section) {
  const shown = await jupyterapp.commands.execute("docmanager:open", { path });
  if (!shown || !section) return;
  await shown.content.ready;
  await new Promise(requestAnimationFrame);
  const headings = [...shown.node.querySelectorAll("h1, h2, h3, h4")];
  headings.find((each) => anchorOf(each.textContent) === anchorOf(section))?.scrollIntoView();
}

/** Only the kit's own cell is ever run unasked. */
async function runStartPage() {
  const shown = jupyterapp.shell.currentWidget;
  if (!shown?.context?.path.endsWith("00-start.ipynb")) return;
  await Promise.all([shown.revealed, shown.sessionContext?.ready]);
  const cell = shown.content.widgets?.find((each) => each.model?.sharedModel.source === START_CELL);
  const kernel = shown.sessionContext?.session?.kernel;
  if (!cell || !kernel || cell.model.executionState === "running" || cell.node.querySelector(LIVE)) return;
  // After a reload the kernel has widgets that this page lacks, and new ones would lean on them.
  const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
  if (Object.keys(content.comms).length) await shown.sessionContext.restartKernel();
  if (shown !== jupyterapp.shell.currentWidget) return;
  const wasDirty = shown.model.dirty;
  shown.content.activeCellIndex = shown.content.widgets.indexOf(cell);
  await jupyterapp.commands.execute("notebook:run-cell");
  shown.model.dirty = wasDirty; // Or the browser would ask before leaving, with nothing to lose.
}

/** Only a new page has the toolbar, and each notebook, in the new language. */
function reloadOnceSwitched(panel) {
  const observer = new MutationObserver(async () => {
    if (!panel.matches(".bp-switched")) return;
    observer.disconnect();
    const unsaved = [...jupyterapp.shell.widgets("main")].filter((each) => each.context?.model.dirty);
    await Promise.all(unsaved.map((each) => each.context.save()));
    location.reload();
  });
  observer.observe(panel, { attributeFilter: ["class"] });
}

addEventListener("click", ({ target }) => {
  if (target.closest?.(".bp-languages button")) reloadOnceSwitched(target.closest(".bp-panel"));
}, true);

// The browser would load all of JupyterLab again for a link in a widget, and ask before leaving.
addEventListener("click", (event) => {
  const link = event.target.closest?.(LINKS);
  if (!link || !pathIn(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  show(pathIn(link), decodeURIComponent(link.hash.slice(1)));
}, true);

// JupyterLab gives each file an address, but does not follow Back and Forward.
addEventListener("popstate", () => pathIn(location) && show(pathIn(location)));

while (!window.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 50));
await jupyterapp.restored;
jupyterapp.shell.currentChanged.connect(runStartPage);
runStartPage();
