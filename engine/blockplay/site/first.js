// It runs before the first paint, and where the shell cannot. So it is in the oldest JavaScript.
var state = document.body.dataset, isDark = matchMedia("(prefers-color-scheme: dark)").matches;
state.jpThemeLight = stored("light") || !isDark;
if (!(self.WebAssembly && self.DecompressionStream && self.BroadcastChannel)) state.python = "old";

function fail() {
  if (state.python != "old") state.python = "failed";
}

function stored(name) {
  try {
    return localStorage.getItem("blockplay-" + name);
  } catch (refused) {}
}

/** "es-MX" gets "es", and "pt" gets "pt-br". */
function frameFor(wish) {
  var code = String(wish).toLowerCase().replace(/[^a-z0-9]/g, "-"), family = code.split("-")[0];
  return document.querySelector(".frame[lang='" + code + "']") ||
    document.querySelector(".frame[lang|='" + family + "']");
}

var inLink = /[?&]language=([\w-]+)/.exec(location.search), root = document.documentElement;
var wishes = [inLink && inLink[1], stored("language"), state.named].concat(navigator.languages, root.lang);
var frame = wishes.filter(Boolean).map(frameFor).filter(Boolean)[0];
root.lang = frame.lang;
document.body.insertAdjacentHTML("afterbegin", frame.innerHTML);
// At once, so that the text comes with the shell, and not after it.
if (state.python != "old") self.screensAsked = fetch(frame.dataset.screens, { cache: "force-cache" });
