// The search, its rows, and the address that holds the search and the open entry.
"use strict";

const PAGE_SIZE = 100;
const MAX_GUESSES = 5;
const [search, library, processor, report, results, more] =
  ["search", "library", "processor", "status", "results", "more"].map(id => document.getElementById(id));
const controls = { q: search, library, processor };
let catalog, rows = [];
// Whether the last change was a key press, so that a word is one step of the history.
let isTyping = false;

const processorNumber = () => catalog.processors.findIndex(([name]) => name === processor.value);
const addressFields = () => new URLSearchParams(location.hash.slice(1));

function addressOf(entry) {
  const fields = Object.entries(controls).map(([key, control]) => [key, control.value]);
  if (entry) fields.push(["name", entry.name]);
  return "#" + new URLSearchParams(fields.filter(([, value]) => value));
}

function remember(entry, replaces = false) {
  if (addressOf(entry) !== (location.hash || "#"))
    history[replaces ? "replaceState" : "pushState"](null, "", addressOf(entry));
  document.title = [entry?.name ?? search.value, "Lanes intrinsics"].filter(Boolean).join(" – ");
}

async function openRow(row, entry = row.best) {
  const [summary, body] = row.node.children;
  row.best = entry;
  row.node.open = true;
  summary.replaceChildren(...drawSummary(entry, row.members.length - 1));
  try {
    const details = await lanes.detailsOf(entry);
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...drawBody(entry, details, row.members, processorNumber(), addressOf));
    if (hadFocus) body.querySelector("[aria-current]").focus();
  } catch (failure) {
    body.replaceChildren(element("span", "error", failure.message));
  }
}

function drawRow(row) {
  const summary = element("summary", "", ...drawSummary(row.best, row.members.length - 1));
  const body = element("div", "body", "Loading…");
  const choose = (event, entry) => {
    event.preventDefault();
    isTyping = false;
    if (entry) openRow(row, entry);
    else row.node.open = false;
    remember(entry, !entry);
  };
  summary.addEventListener("click", event => choose(event, row.node.open ? null : row.best));
  body.addEventListener("click", event => {
    const link = event.target.closest("a");
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey)
      choose(event, row.members.find(member => member.name === link.textContent));
  });
  return row.node = element("details", "row", summary, body);
}

// Gives the first new row.
function showMore() {
  const shown = results.childElementCount;
  results.append(...rows.slice(shown, shown + PAGE_SIZE).map(drawRow));
  more.hidden = results.childElementCount === rows.length;
  return rows[shown];
}

function describeAnswer(isGuess) {
  const count = (number, one, many) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
  if (!isGuess)
    return count(rows.reduce((sum, row) => sum + row.members.length, 0), "intrinsic", "intrinsics") +
           " in " + count(rows.length, "family", "families");
  const where = (library.value ? ` in ${library.value}` : "") + (processor.value ? ` on ${processor.value}` : "");
  return `No intrinsic matches “${search.value}”${where}. ` + (rows.length ? "The nearest are:"
    : "Try an operation such as “saturating add”, an instruction, a type or part of a name.");
}

// The row that holds a name. One that the search leaves out goes first, with its family.
function rowHolding(name) {
  const entry = catalog.libraries.flatMap(each => each.entries).find(each => each?.name === name);
  if (!entry) return {};
  if (!rows.some(row => row.members.includes(entry)))
    rows.unshift({ best: entry, members: entry.library.entries.filter(each => each?.family === entry.family) });
  return { entry, row: rows.find(row => row.members.includes(entry)) };
}

function update(name) {
  const number = processorNumber();
  const answer = catalog.search(search.value, entry =>
    (!library.value || entry.library.name === library.value) && (number < 0 || entry.processors.includes(number)));
  rows = answer.isGuess ? answer.rows.slice(0, MAX_GUESSES) : answer.rows;
  report.textContent = describeAnswer(answer.isGuess);
  const { entry, row } = name ? rowHolding(name) : {};
  if (name && !entry) report.textContent = `This reference has no “${name}”. ${report.textContent}`;
  // An address of one entry alone should not lead through thousands of rows.
  if (row && rows.indexOf(row) >= PAGE_SIZE) rows.unshift(...rows.splice(rows.indexOf(row), 1));
  results.replaceChildren();
  showMore();
  scrollTo(0, 0);
  if (row) openRow(row, entry).then(() => row.node.scrollIntoView({ block: "nearest" }));
  else if (rows.length && search.value.trim() && !answer.isGuess) openRow(rows[0]);
}

function readAddress() {
  for (const [key, control] of Object.entries(controls)) {
    control.value = addressFields().get(key) ?? "";
    if (control.selectedIndex < 0) control.value = "";
  }
  isTyping = false;
  update(addressFields().get("name"));
}

function onChange(event) {
  // Typing on is the same search. Clearing or replacing it starts another.
  const before = addressFields().get("q") ?? "";
  const goesOn = search.value.startsWith(before) || (before.startsWith(search.value) && before.length - search.value.length === 1);
  remember(null, event.target === search && isTyping && goesOn);
  isTyping = event.target === search;
  update();
}

function onKey(event) {
  const summaries = [...results.querySelectorAll(".row > summary")];
  const place = summaries.indexOf(event.target);
  let next;
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) next = search;
  else if (event.target === search && ["ArrowDown", "Enter"].includes(event.key)) next = summaries[0];
  else if (place >= 0 && event.key === "ArrowDown") next = summaries[place + 1];
  else if (place >= 0 && event.key === "ArrowUp") next = summaries[place - 1] ?? search;
  if (!next) return;
  event.preventDefault();
  isTyping = false;
  next.focus();
  if (next === search) search.select();
  else next.scrollIntoView({ block: "nearest" });
}

async function start() {
  const header = document.querySelector("header");
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--header", `${header.offsetHeight}px`)).observe(header);
  history.scrollRestoration = "manual";
  addEventListener("keydown", onKey);
  catalog = await lanes.open();
  for (const { name } of catalog.libraries) library.add(new Option(name, name));
  for (const [name, label] of catalog.processors) {
    if (processor.lastElementChild.label !== label)
      processor.append(Object.assign(document.createElement("optgroup"), { label }));
    processor.lastElementChild.append(new Option(name, name));
  }
  search.addEventListener("input", onChange);
  for (const filter of [library, processor]) filter.addEventListener("change", onChange);
  more.addEventListener("click", () => showMore().node.firstChild.focus());
  // A browser takes what is under the header to be in view.
  results.addEventListener("focusin", ({ target }) => {
    if (target.getBoundingClientRect().top < header.offsetHeight) target.scrollIntoView({ block: "start" });
  });
  addEventListener("popstate", readAddress);
  // What was typed while the data loaded wins over the address.
  const typed = search.value;
  readAddress();
  if (typed && typed !== search.value) {
    search.value = typed;
    onChange({ target: search });
  }
}

start().catch(failure => {
  report.className = "error";
  report.textContent = `The reference cannot be loaded: ${failure.message}`;
});
