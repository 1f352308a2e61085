// Runs before SimCord's own script. Its state is private, so this works on its requests and DOM.

const MENU_HOLD_MS = 10_000;
const $ = (selector) => document.querySelector(selector);
const timeline = $("#channel-timeline");
const form = $("#channel-composer");
const box = $("#channel-composer-input");

const listen = (types, listener) => {
  for (const type of types.split(" ")) addEventListener(type, listener, { capture: true });
};
const acting = () => Boolean(window.simcordPreview?.pendingAction);

async function waitWhile(condition, patience = Infinity) {
  const end = performance.now() + patience;
  while (condition() && performance.now() < end) await new Promise((go) => setTimeout(go, 25));
}

// A note above the message box.

const note = Object.assign(document.createElement("p"), { id: "demo-note", role: "alert" });
const say = (text) => Object.assign(note, { textContent: text, hidden: !text });
form.before(say(""));
box.addEventListener("input", () => say(""));

// A redraw between press and release would swallow the click.

let pressedUntil = 0;
const pressed = () => performance.now() < pressedUntil;
listen("pointerdown", () => { pressedUntil = performance.now() + 5000; });
listen("pointerup pointercancel", () => { pressedUntil = performance.now() + 100; });

// Stay at the newest message, unless the visitor has scrolled away from it.

let following = true;
let scrollingUntil = 0;
const follow = () => { if (following) timeline.scrollTop = timeline.scrollHeight; };
listen("wheel touchmove keydown", (event) => {
  if (!form.contains(event.target)) scrollingUntil = performance.now() + 500;
});
timeline.addEventListener("scroll", () => {
  const atEnd = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 8;
  if (atEnd || pressed() || performance.now() < scrollingUntil) following = atEnd;
});
const sizes = new ResizeObserver(follow);
sizes.observe(timeline);
sizes.observe($("#channel-message-list"));

// Countdowns tick, as Discord's do. SimCord words them once.

const relative = new Intl.RelativeTimeFormat("en-US");
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]];

setInterval(() => {
  if (pressed()) return;
  for (const time of timeline.querySelectorAll("time.discord-timestamp")) {
    if (!/^in |^now$| ago$/.test(time.textContent)) continue;
    const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
    const text = relative.format(Math.round(seconds / size), unit);
    if (text !== time.textContent) time.textContent = text;
  }
}, 1000);

// The way into threads, shown once there is one.

const places = Object.assign(document.createElement("select"), { ariaLabel: "Channel" });
const placesLabel = Object.assign(document.createElement("label"), { className: "viewer-control" });
let listed = "";
let visit = null;
placesLabel.hidden = true;
placesLabel.append("in", places);
$(".viewer-control").after(placesLabel);
places.addEventListener("change", () => { visit = places.value; following = true; });

function showPlaces(state) {
  const latest = JSON.stringify([state.places, state.channelId]);
  if (latest === listed) return;
  listed = latest;
  places.replaceChildren(...state.places.map(({ id, name }) => new Option(`#${name}`, id)));
  places.value = state.channelId;
  placesLabel.hidden = state.places.length < 2;
}

// Enter sends a whole command at once; SimCord would only pick it from the list.

let commands = null;

function isWhole(text) {
  if (!commands) return text.startsWith("/");
  const typed = text.trim().toLowerCase();
  const command = commands.find(({ invocation }) => `/${invocation}` === typed);
  const active = $(".command-entry.is-active");
  return command?.options.every(({ required }) => !required)
    && (!active || active === $(".command-entry"));
}

listen("keydown", async (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  // SimCord also drops what is sent while it waits for an answer, such as suggestions.
  const send = event.target === box
    ? isWhole(box.value) || (acting() && !$(".command-entry")?.checkVisibility())
    : form.contains(event.target) && window.simcordPreview.pendingQuery
      && !$(".command-suggestion.is-active");
  if (!send) return;
  event.preventDefault();
  event.stopPropagation();
  await waitWhile(acting);
  form.requestSubmit();
});

// SimCord's requests.

const plainFetch = window.fetch.bind(window);
const STOPPED = "The demo has stopped. Start it again, and open the address that it prints.";

async function poll(path, options) {
  await waitWhile(() => $(".preview-select.is-open") && !acting(), MENU_HOLD_MS);
  const going = visit;
  const response = await plainFetch(going ? `${path}?visit=${going}` : path, options);
  if (visit === going) visit = null;
  if (response.ok) showPlaces(await response.clone().json());
  if (note.textContent === STOPPED && response.ok) say("");
  await waitWhile(() => pressed() && !acting());
  return response;
}

async function act(path, options) {
  const response = await plainFetch(path, options);
  if (!response.ok) return response;
  const receipt = await response.clone().json();
  const { kind } = typeof options.body === "string" ? JSON.parse(options.body) : {};
  if (["click", "select", "modal_submit", "send_message", "run_command"].includes(kind)) {
    const failed = receipt.rejected || receipt.acknowledgement === "unacknowledged";
    say(receipt.note ?? (failed ? "That did not go through. Try again." : ""));
  }
  const posted = receipt.outcomes.some(({ kind }) => /response|message|followup/.test(kind));
  if (posted || kind === "viewer") following = true;
  return response;
}

async function listCommands(path, options) {
  const response = await plainFetch(path, options);
  if (response.ok) commands = (await response.clone().json()).entries;
  return response;
}

const requests = { "/api/state": poll, "/api/action": act, "/api/commands": listCommands };
window.fetch = (path, options) => (requests[path] ?? plainFetch)(path, options).catch((error) => {
  if (path === "/api/state" && error.name !== "AbortError") say(STOPPED);
  throw error;
});
