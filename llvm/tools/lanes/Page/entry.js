// Draws one intrinsic. Text from a pack stays text: nothing here is parsed as HTML.
"use strict";

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

// A long name breaks after an underscore.
function breakable(name) {
  return name.split(/(?<=[^_]_)/).flatMap(part => [part, document.createElement("wbr")]);
}

function drawSummary(entry, others) {
  return [
    element("span", "title", element("code", "name", ...breakable(entry.name)),
            others ? element("span", "faint", ` +${others}`) : ""),
    element("span", "library", entry.library.name),
    element("span", "summary", entry.summary),
    element("code", "instructions", entry.instructions),
  ];
}

// Wider lanes span the narrower ones that they lie over.
function drawExample({ arguments: given, results, "vector bits": bits }) {
  const lines = [...given, ...results].flatMap((line, place) => {
    const parts = line.value.split("; ");
    return parts.map((part, number) => ({
      name: parts.length > 1 ? `${line.name}[${number}]` : line.name,
      cells: part.split(", "), isResult: place >= given.length,
    }));
  });
  const widest = Math.max(...lines.map(line => line.cells.length));
  const rows = lines.map(({ name, cells, isResult }) => {
    const colSpan = cells.length > 1 && widest % cells.length === 0 ? widest / cells.length : 1;
    return element("tr", isResult ? "result" : "", element("th", "", name),
                   ...cells.map(cell => Object.assign(element("td", "", cell), { colSpan })));
  });
  return [element("div", "example", element("table", "", ...rows)),
          bits ? element("div", "faint", `With vectors of ${bits} bits.`) : ""];
}

function drawFacts(entry, details, overload, processor) {
  const facts = element("dl", "");
  const add = (label, ...values) =>
    values[0] && facts.append(element("dt", "", label), element("dd", "", ...values));
  if (overload.summary !== entry.summary) add("This overload", overload.summary);
  add("Formula", ...(details.formula ?? []).map(line => element("code", "formula", line)));
  if (details.example) add("Example", ...drawExample(details.example));
  add("Immediates", ...overload.immediates.map(([usual, others]) => element("div", "immediate",
    Object.keys(others).find(text => others[text].includes(processor)) ?? usual)));
  add("Needs", overload.needs);
  add("Declared with", overload.declared);
  if (entry.library.header) add("Header", element("code", "", `#include <${entry.library.header}>`));
  if (details.overloadedName) add("Also called", element("code", "", details.overloadedName));
  if (overload.instructions)
    add("Compiles to", element("code", "mnemonics", overload.instructions),
        element("div", "faint", `for ${overload.target}`));
  return facts;
}

// `processor` is its number, or -1. `linkTo` gives the address of an entry.
function drawBody(entry, details, members, processor, linkTo) {
  const present = details.overloads.filter(each => each.processors.includes(processor));
  const overloads = present.length ? present : details.overloads;
  const chooser = element("select", "overloads", ...overloads.map(each => new Option(each.prototype)));
  chooser.ariaLabel = "Overload";
  const chosen = element("div", "");
  const draw = () => {
    const overload = overloads[chooser.selectedIndex];
    chosen.replaceChildren(element("code", "prototype", ...breakable(overload.prototype)),
                           drawFacts(entry, details, overload, processor));
  };
  chooser.addEventListener("change", draw);
  draw();

  const more = element("dl", "");
  if (overloads.length > 1)
    more.append(element("dt", "", `${overloads.length} overloads`), element("dd", "", chooser));
  const links = members.map(member => Object.assign(
    element("a", "", element("code", "", member.name)),
    { href: linkTo(member), ariaCurrent: member === entry ? "true" : null }));
  more.append(element("dt", "", members.length > 1 ? `${members.length} forms` : "Link"),
              element("dd", "forms list", ...links));
  return [chosen, more];
}
