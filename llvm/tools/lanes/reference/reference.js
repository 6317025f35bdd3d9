// Searches and shows `intrinsics`, which `lanes docs` writes. The address keeps
// the search, so that it can be shared.
"use strict";

const PAGE_SIZE = 200;
const NO_MATCH = Infinity;

const entries = intrinsics.map(
  ([name, overloaded, library, header, summary, instructions, overloads]) => ({
    name, overloaded, library, header, summary, instructions, overloads,
    names: [name.toLowerCase(), overloaded.toLowerCase()],
    mnemonics: instructions.split(" "),
    words: " " + summary.toLowerCase().replace(/\W+/g, " "),
  }));
entries.sort((a, b) => (a.name > b.name) - (a.name < b.name));

const [search, library, count, results, more] =
  ["search", "library", "count", "results", "more"].map(id => document.getElementById(id));
let hits = [];

// Text from a pack stays text: nothing here is parsed as HTML.
function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

// Lower is better, in the order of `lanes find`.
function rank(entry, word) {
  if (entry.names.includes(word)) return 0;
  if (entry.mnemonics.includes(word)) return entry.mnemonics.length === 1 ? 1 : 2;
  if (entry.names.some(name => name.includes(word))) return 3;
  if (entry.mnemonics.some(mnemonic => mnemonic.startsWith(word))) return 4;
  return entry.words.includes(" " + word.replace(/\W+/g, " ")) ? 5 : NO_MATCH;
}

function describe(entry) {
  const body = element("div", "body");
  const addNote = text => body.append(element("span", "note", text));
  if (entry.header) body.append(element("code", "note", `#include <${entry.header}>`));
  for (const [prototype, ...notes] of entry.overloads) {
    body.append(element("code", "prototype", prototype));
    notes.forEach(addNote);
  }
  if (entry.overloaded) addNote(`Also called as ${entry.overloaded}`);
  if (entry.instructions) addNote(`Compiles to ${entry.mnemonics.join(", ")}`);
  return body;
}

function row(entry) {
  const details = element("details", "", element("summary", "",
    element("code", "name", entry.name),
    element("span", "library", entry.library),
    element("span", "", entry.summary),
    element("code", "instructions", entry.instructions)));
  const fill = () => details.childElementCount === 1 && details.append(describe(entry));
  details.addEventListener("toggle", fill);
  if (entry === hits[0] && search.value) {
    fill();
    details.open = true;
  }
  return details;
}

function showMore() {
  const shown = results.childElementCount;
  results.append(...hits.slice(shown, shown + PAGE_SIZE).map(row));
  more.hidden = results.childElementCount === hits.length;
}

function update() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  hits = entries
    .filter(entry => !library.value || entry.library === library.value)
    .map(entry => [Math.max(0, ...words.map(word => rank(entry, word))), entry])
    .filter(([quality]) => quality !== NO_MATCH)
    .sort(([a], [b]) => a - b)
    .map(([, entry]) => entry);
  count.textContent = `${hits.length.toLocaleString("en")} of ${entries.length.toLocaleString("en")}`;
  results.replaceChildren();
  showMore();
}

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  search.value = fields.get("q") ?? "";
  library.value = fields.get("library") ?? "";
  update();
}

function searchAndRemember() {
  update();
  history.replaceState(null, "", "#" + new URLSearchParams({ q: search.value, library: library.value }));
}

for (const name of [...new Set(entries.map(entry => entry.library))].sort())
  library.add(new Option(name, name));
search.addEventListener("input", searchAndRemember);
library.addEventListener("change", searchAndRemember);
more.addEventListener("click", showMore);
addEventListener("hashchange", readAddress);
readAddress();
