// Posts the forms, and keeps the open view as the server draws it. It holds no rule and no word.

const RETRY_MS = 1000, SAID_MS = 6000, REST_MS = 600;
const { body } = document, said = document.getElementById("said");
let socket, latest = "", isHeldBack = false, pointer = [-1, -1], newcomer, saying;

function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const path = location.pathname.replace(/^\/\w+\//, "$&socket/");
  socket = new WebSocket(`ws://${location.host}${path}${location.search}`);
  socket.onmessage = ({ data }) => {
    body.dataset.server = "here";
    latest = data;
    show();
  };
  socket.onclose = () => {
    body.dataset.server = "gone";
    setTimeout(connect, RETRY_MS);
  };
}

function show() {
  const template = document.createElement("template"), before = controlUnderPointer();
  template.innerHTML = latest;
  isHeldBack = false;
  for (const fresh of [...template.content.children]) patch(document.getElementById(fresh.id), fresh);
  const control = controlUnderPointer();
  if (control !== before) newcomer = { control, since: performance.now() };
}

function controlUnderPointer() {
  return document.elementFromPoint(...pointer)?.closest("a, button");
}

// Nodes are kept, and with them the focus, what is typed, what is open and how far it is scrolled.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element)) return void (old.nodeValue = fresh.nodeValue);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const left = keyed(old), wanted = keyed(fresh);
  let place = old.firstChild;
  // Down to the pointer, a steady list keeps its order, and an item that has gone keeps its room.
  const last = old.hasAttribute("data-steady") && old.querySelector(":scope > :hover");
  for (const [key, node] of last ? left : []) {
    if (wanted.has(key)) patch(node, wanted.get(key));
    else node.classList.add("gone");
    wanted.delete(key);
    left.delete(key);
    place = node.nextSibling;
    isHeldBack = true;
    if (node === last) break;
  }
  for (const [key, node] of left) {
    if (wanted.has(key)) continue;
    if (node === place) place = node.nextSibling;
    node.remove();
  }
  for (const [key, twin] of wanted) {
    const node = left.get(key) ?? twin;
    if (node === place) place = node.nextSibling;
    else old.insertBefore(node, place);
    if (node !== twin) patch(node, twin);
  }
}

// A child is known by its id, or else by its kind and its place among those of that kind.
function keyed(parent) {
  const children = new Map(), counts = new Map();
  for (const node of parent.childNodes) {
    const kind = node.id ||
      `${node.nodeName} ${node.getAttribute?.("action")} ${node.getAttribute?.("popovertarget")}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    children.set(`${kind} ${counts.get(kind)}`, node);
  }
  return children;
}

function say(words, isRefusal) {
  said.textContent = words;
  said.classList.toggle("refusal", isRefusal);
  clearTimeout(saying);
  saying = setTimeout(() => said.textContent = "", isRefusal ? 3 * SAID_MS : SAID_MS);
}

addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target, fields = new FormData(form, event.submitter);
  const reply = await fetch(form.action, { method: "POST", body: fields }).catch(() => null);
  if (!reply) return say(document.getElementById("gone").textContent, true);
  say(await reply.text(), !reply.ok);
  if (reply.ok) form.closest(":popover-open")?.hidePopover();
  if (reply.ok || fields.has("file")) form.reset();
});

addEventListener("change", ({ target: { files, dataset, form } }) => {
  if (files?.[0]?.size > dataset.mostBytes) say(dataset.tooLarge, true);
  else if (files?.length) form.requestSubmit();
});

addEventListener("pointermove", (event) => pointer = [event.clientX, event.clientY]);

addEventListener("click", (event) => {
  const control = event.target.closest("a, button");
  if (!control) return;
  if (control === newcomer?.control && performance.now() < newcomer.since + REST_MS) {
    event.preventDefault(); // The press was aimed at what stood here a moment ago.
  } else if (event.detail > 1 && "once" in control.dataset) {
    event.preventDefault(); // The answer to a double click's second half would hide the first's.
  } else if (control.matches(".slide a")) {
    event.preventDefault(); // To load a page would end the full screen.
    history.replaceState(null, "", control.href);
    connect();
  } else if (control.dataset.does === "print") {
    print();
  } else if (control.dataset.does === "fullscreen") {
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }
});

setInterval(() => isHeldBack && show(), RETRY_MS);
connect();
