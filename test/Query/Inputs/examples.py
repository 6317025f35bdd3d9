"""Runs the worked examples of a reference under QEMU, as stock Clang compiles them.

usage: examples.py FOLDER [--full]
"""
import json
import math
import pathlib
import re
import struct
import sys
import tempfile

from Support.compiler import Compiler
from Support.run import run
from Support.seeds import seeded

SAMPLE = 400
# Where stock Clang's code is wrong.
FAULTS = pathlib.Path(__file__).parents[2] / "Meanings/exceptions.txt"
ARCH = ("armv9-a+crypto+sha3+sm4+fp16fml+i8mm+bf16+f32mm+f64mm+sve-aes+sve-sha3+sve-sm4"
        "+sve-bitperm")
# What QEMU has beside those, or ARCH implies.
IMPLIED = {"sve", "sve2", "fp16", "dotprod", "rdm", "fcma", "aes", "sha2"}
CLANG = ["clang-22", "--target=aarch64-linux-gnu", f"-march={ARCH}", "-O1", "-w", "-fno-pic",
         "-fno-strict-aliasing", "-flax-vector-conversions=all"]
HEADERS = ["-include", "arm_neon.h", "-include", "arm_fp16.h", "-include", "arm_sve.h"]
PRELUDE = "void report(const char *, const void *, int);"
DRIVER = r"""#include <stdio.h>
void report(const char *name, const unsigned char *bytes, int size) {
  printf("%s ", name);
  while (size--) printf("%02x", *bytes++);
  puts("");
}
extern void (*__start_cases[])(void), (*__stop_cases[])(void);
int main(void) { for (void (**each)(void) = __start_cases; each < __stop_cases; ++each) (*each)(); }
"""


def load(folder):
    """The name, the prototype, the needs and the meaning of each intrinsic that has an example."""
    def script(name):
        return json.loads((folder / f"{name}.js").read_text().splitlines()[1])
    for library in script("intrinsics")["libraries"]:
        details = script("library-" + library["name"])
        shared = details["shared"]
        for (name, *_), (_, meaning, overloads) in zip(library["entries"], details["entries"]):
            if "example" in shared[meaning]:
                yield (name, shared[overloads[0][0]], shared[overloads[0][1]]["needs"],
                       shared[meaning])


def qemu_has(needs):
    usual = needs.split(";")[0]
    return "marked" not in usual and set(re.findall(r"\+([\w-]+)", usual)) <= {
        *ARCH.split("+"), *IMPLIED}


def element_of(kind):
    found = re.search(r"([a-z]+?)(\d+)(x\d+)*_t", kind.removeprefix("sv"))
    return (found[1], int(found[2]) // 8) if found else ("uint", 4 if "enum" in kind else 1)


def encode(kind, text, vector_bytes):
    """The bytes of each lane. One without a value is None."""
    lanes = re.split("[,;] ", text) if text else []
    if kind.startswith("svbool"):
        step = vector_bytes * (text.count(";") + 1) // len(lanes)
        bits = sum(int(lane) << place * step for place, lane in enumerate(lanes))
        return [bits.to_bytes(len(lanes) * step // 8, "little")]
    element, size = element_of(kind)

    def lane_bytes(lane):
        if element == "bfloat":
            bits = int.from_bytes(struct.pack("<f", float(lane)), "little")
            return ((bits + 0x7fff + (bits >> 16 & 1)) >> 16).to_bytes(2, "little")
        if element == "float" and size == 2 and abs(float(lane)) >= 65520:
            return struct.pack("<e", math.copysign(math.inf, float(lane)))
        if element == "float":
            return struct.pack("<" + {2: "e", 4: "f", 8: "d"}[size], float(lane))
        return (int(lane) % 256 ** size).to_bytes(size, "little")
    return [None if lane == "?" else lane_bytes(lane) for lane in lanes]


def is_nan(kind, data):
    form = {("float", 2): "<e", ("float", 4): "<f", ("float", 8): "<d", ("bfloat", 2): "<f"}.get(
        element_of(kind))
    return form and math.isnan(struct.unpack(form, data.rjust(struct.calcsize(form), b"\0"))[0])


class Case:
    def __init__(self, name, prototype, _, meaning):
        example = meaning["example"]
        self.name, self.example = name, example
        returns, parameters = re.fullmatch(r"(.*?) ?@\((.*)\)", prototype).groups()
        self.parameters = [re.fullmatch(r"(.*?) ?(\w+)", each).groups()
                           for each in parameters.split(", ") if each != "void"]
        self.output = example["results"][0]["name"].split()[0]
        self.returns, self.vector_bytes = returns, max(example["vector bits"], 128) // 8
        self.kind = {"result": returns, "memory": "uint8_t",
                     **{name: kind for kind, name in self.parameters}}[self.output]
        self.wanted = encode(self.kind, example["results"][0]["value"], self.vector_bytes)

    def source(self):
        lines, operands = [], []
        for (kind, name), given in zip([*self.parameters, ("uint8_t *", "memory")],
                                       self.example["arguments"]):
            data = b"".join(encode(kind, given["value"], self.vector_bytes))
            lines.append(f"static _Alignas(64) unsigned char {name}[{len(data) + 64}] = "
                         f"{{{', '.join(map(str, data))}}};")
            is_number = re.fullmatch(r"(const )?(int|u?int\d+_t|enum \w+)", kind)
            operands.append(f"({kind}){given['value']}ull" if is_number else
                            f"({kind}){name}" if "*" in kind else f"*({kind} *){name}")
        if len(operands) > len(self.parameters):
            lane = f"uint{element_of(self.parameters[1][0])[1] * 8}_t"
            lines.append(f"for (int i = 0; i < {self.vector_bytes} / sizeof({lane}); ++i) "
                         f"(({lane} *)bases)[i] += (uintptr_t)memory;")
        call = f"{self.name}({', '.join(operands[:len(self.parameters)])});"
        if self.returns != "void":
            call = f"static _Alignas(64) char result[256]; *({self.returns} *)result = {call}"
        size = len(self.wanted) * self.lane_size()
        return (f"static void FUNCTION(void) {{ if (svcntb() != {self.vector_bytes}) return; "
                f"{' '.join(lines)} svsetffr(); {call} "
                f'report("FUNCTION", {self.output}, {size}); }} '
                '__attribute__((section("cases"), used)) static void *FUNCTION_row = FUNCTION;')

    def lane_size(self):
        return len(self.wanted[0]) if "svbool" in self.kind else element_of(self.kind)[1]

    def agrees(self, data):
        size = self.lane_size()
        lanes = [data[start:start + size] for start in range(0, len(data), size)]
        return all(wanted in (None, found)
                   or (is_nan(self.kind, wanted) and is_nan(self.kind, found))
                   for wanted, found in zip(self.wanted, lanes, strict=True))


def main(folder, extent=""):
    faults = [line.split()[1] for line in FAULTS.read_text().splitlines() if line[:1].isalpha()]
    runnable = [each for each in load(pathlib.Path(folder))
                if qemu_has(each[2]) and not re.fullmatch("|".join(faults), each[0])]
    chosen = runnable if extent else seeded("examples").sample(runnable, SAMPLE)
    cases = {f"case{number}_": Case(*each) for number, each in enumerate(chosen)}
    objects, refused = Compiler([*CLANG, *HEADERS], PRELUDE).build(
        ["-c"], {name: case.source() for name, case in cases.items()})
    with tempfile.TemporaryDirectory() as scratch:
        paths = [pathlib.Path(scratch, f"{number}.o") for number in range(len(objects))]
        for path, content in zip(paths, objects):
            path.write_bytes(content)
        run([*CLANG, "-static", "-fuse-ld=lld", *paths, "-xc", "-", "-o", f"{scratch}/cases"],
            DRIVER)
        printed = "".join(run(["qemu-aarch64", "-cpu", f"max,sve-default-vector-length={length}",
                               f"{scratch}/cases"])
                          for length in {case.vector_bytes for case in cases.values()})
    answers = dict(line.split() for line in printed.splitlines())
    wrong = [name for name in cases
             if name not in refused and not cases[name].agrees(bytes.fromhex(answers[name]))]
    for name in wrong:
        print(cases[name].name, cases[name].example, "but QEMU gives", answers[name])
    print("stock Clang refuses:", *(cases[name].name for name in refused))
    print(f"{len(answers) - len(wrong)} of {len(answers)} equal, out of {len(runnable)}")
    return bool(wrong) or len(answers) < len(cases) * 0.95


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
