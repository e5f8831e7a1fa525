// The server draws the whole page. This sends what the user does, and swaps in the parts marked data-fresh.
const byId = (id) => document.getElementById(id);
const input = byId("say").elements.line;
const GONE = "The playground does not answer. Look at the terminal that started it.";
let queue = Promise.resolve();

// Requests go one after the other, so that quick typing keeps its order. The promise says whether this one worked.
function request(path, fields, problem = byId("problem")) {
  queue = queue.then(async () => {
    document.body.ariaBusy = "true";
    problem.textContent = byId("notice").textContent = "";
    try {
      const response = await fetch(path, fields && { method: "POST", body: new URLSearchParams(fields) });
      const text = await response.text();
      if (response.ok) redraw(text, Boolean(fields));
      else problem.textContent = text;
      return response.ok;
    } catch {
      problem.textContent = GONE;
      return false;
    } finally {
      document.body.ariaBusy = "false";
    }
  });
  return queue;
}

function redraw(html, toTheEnd) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement;
  for (const part of page.querySelectorAll("[data-fresh]")) byId(part.id).replaceChildren(...part.childNodes);
  if (!focused.isConnected) {
    const twin = byId(focused.id);
    (twin && !twin.disabled ? twin : input).focus({ preventScroll: true });
  }
  if (toTheEnd) scrollToTheEnd();
  byId("why").scrollTop = 0;
  showCardInPlay();
}

function scrollToTheEnd() {
  byId("log").scrollTop = byId("log").scrollHeight;
}

function showCardInPlay() {
  const cards = [".card.new", ".card:has(.changed)", ".card.it"].map((kind) => document.querySelector(kind));
  cards.find(Boolean)?.scrollIntoView({ block: "nearest" });
}

// A narrow screen shows one panel at a time.
function show(view) {
  document.body.dataset.view = view;
  for (const tab of document.querySelectorAll("[data-shows]")) tab.ariaPressed = String(tab.dataset.shows === view);
  if (view === "frames") showCardInPlay();
  if (view === "chat" && !document.querySelector(".earlier")) scrollToTheEnd();
}

async function choose(at, stays) {
  if (!(await request(`?at=${at}`)) || stays) return;
  show("why");
  if (!byId("chat").offsetParent) byId("why").focus();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { line, payload, at, stays, shows, opens, closes } = button.dataset;
  byId("notice").textContent = byId("problem").textContent = "";
  if (line) request("say", { line });
  if (payload) request("press", { payload, title: button.textContent });
  if (at) choose(at, stays !== undefined);
  if (shows) show(shows);
  if (opens) byId(opens).showModal();
  if (closes) byId(closes).close();
});

byId("say").addEventListener("submit", async (event) => {
  event.preventDefault();
  const line = input.value;
  input.value = "";
  if (!(await request("say", { line }))) input.value ||= line;
});

byId("save").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!(await request("save", new FormData(event.target), byId("save-problem")))) return;
  byId("saving").close();
  byId("open-save").focus();
});

scrollToTheEnd();
