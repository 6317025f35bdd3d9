// Loads what `lanes docs` wrote, and runs the tool's own ranking on it.
"use strict";

const lanes = (() => {
  const ROW_FIELDS = 5; // Of search::Row.
  const QUERY_BYTES = 1024;
  const WASM_PAGE = 65536;
  const received = new Map(), loading = new Map();

  // A page that is opened from disk may load scripts, but not fetch.
  function load(name) {
    if (!loading.has(name))
      loading.set(name, new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src: `${name}.js` });
        script.onload = script.onerror = () => {
          if (received.has(name)) return resolve(received.get(name));
          loading.delete(name);
          reject(new Error(`${name}.js is missing or damaged. Run “lanes docs” again.`));
        };
        document.head.append(script);
      }));
    return loading.get(name);
  }

  function decode(base64) {
    const text = atob(base64), bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }

  // Gives search(text, admits), whose rows are { best, members }.
  async function startRanker(code, libraries) {
    let wanted;
    const admits = (context, library, entry) => wanted(libraries[library].entries[entry]);
    const { instance } = await WebAssembly.instantiate(decode(code), { env: { admits } });
    const { memory, rank, __heap_base: heap } = instance.exports;
    let end = heap.value;
    const reserve = size => {
      const start = end;
      end += Math.ceil(size / 8) * 8;
      memory.grow(Math.max(0, Math.ceil((end - memory.buffer.byteLength) / WASM_PAGE)));
      return start;
    };
    const store = bytes => {
      const start = reserve(bytes.length);
      new Uint8Array(memory.buffer).set(bytes, start);
      return start;
    };
    const indexes = store(new Uint8Array(
      Uint32Array.from(libraries, library => store(decode(library.index))).buffer));
    const count = libraries.reduce((sum, library) => sum + library.entries.length, 0);
    const [query, rows, members] = [QUERY_BYTES, count * ROW_FIELDS * 4, count * 4].map(reserve);

    return (text, filter) => {
      wanted = entry => entry !== null && filter(entry);
      new TextEncoder().encodeInto(
        text, new Uint8Array(memory.buffer, query, QUERY_BYTES).fill(0).subarray(0, -1));
      const found = rank(query, indexes, libraries.length, rows, members);
      const numbers = (start, length) => new Uint32Array(memory.buffer, start, length);
      return {
        isGuess: found <= 0,
        rows: Array.from({ length: Math.abs(found) }, (_, row) => {
          const [library, best, first, size] = numbers(rows + row * ROW_FIELDS * 4, ROW_FIELDS);
          const { entries } = libraries[library];
          return { best: entries[best], members: Array.from(numbers(members + first * 4, size), each => entries[each]) };
        }),
      };
    };
  }

  async function open() {
    const { ranker, processors, libraries } = await load("intrinsics");
    for (const library of libraries)
      library.entries = library.entries.map((fields, place) => fields && {
        library, place, name: fields[0], family: fields[4], summary: library.shared[fields[1]],
        instructions: library.shared[fields[2]], processors: library.shared[fields[3]],
      });
    return { processors, libraries, search: await startRanker(ranker, libraries) };
  }

  async function detailsOf(entry) {
    const { shared, entries } = await load(`library-${entry.library.name}`);
    const [overloadedName, meaning, overloads] = entries[entry.place];
    return {
      overloadedName: shared[overloadedName], ...shared[meaning],
      overloads: overloads.map(([prototype, conditions, summary, instructions]) => ({
        prototype: shared[prototype].replace("@", entry.name),
        summary: shared[summary], instructions: shared[instructions], ...shared[conditions],
      })),
    };
  }

  return { receive: (name, data) => received.set(name, data), open, detailsOf };
})();
