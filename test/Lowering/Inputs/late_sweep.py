"""An immediate that arrives through an inline function gives the code of the literal."""
import os
import re
import sys

from Support.compiler import Compiler
from Support.run import run
from Support.seeds import seeded

INCLUDE = os.path.join(os.path.dirname(__file__), "..", "..", "..", "include")
COMMAND = ["lanes-clang", "--target=aarch64-linux-gnu", "-O2", "-ffreestanding",
           "-march=armv9.4-a+sve2p1+fp16+fp16fml+sha3+sm4+aes+lut+rcpc3"]


def functions(library, choose):
    """For each intrinsic with an immediate, a call by literals and one by parameters."""
    dump = run(["lanes-tblgen", "--built-in", "-I", INCLUDE, "--dump",
                f"{INCLUDE}/lanes/Defs/Arm/{library}/{library}.td"])
    for entry in dump.split("\n\n")[1:]:
        sets = dict(re.findall(r"^  immediate (\w+): (.*)", entry, re.M))
        if not sets:
            continue
        returns, name, listed = re.match(r"(.*?) ?(\w+)\((.*)\)", entry).groups()
        names = re.findall(r"(\w+)(?:,|$)", listed)
        values = {key: choose(re.findall(r"-?\d+", text.split(" in steps")[0]))
                  for key, text in sets.items()}
        plain = ", ".join(p for p, n in zip(listed.split(", "), names) if n not in sets) or "void"
        given = ", ".join(values.get(each, each) for each in names)
        head = f"{returns} FUNCTION({plain})"
        yield (name, f"{head} {{ return {name}({given}); }}",
               f"static inline {returns} late_FUNCTION({listed}) "
               f"{{ return {name}({', '.join(names)}); }} "
               f"{head} {{ return late_FUNCTION({given}); }}")


def assembly(compiler, flags, lines):
    outputs, _ = compiler.build(["-S", "-fno-verbose-asm", *flags], lines)
    return {name: re.sub(r"(\.L[A-Za-z]+)\d+", r"\1", body) for output in outputs for name, body in
            re.findall(r"^(f_\w+):\n(.*?)^\.Lfunc_end", output.decode(), re.M | re.S)}


def main():
    library = sys.argv[1]
    chance = seeded(library)
    cases = list(functions(library, chance.choice))
    if "--full" not in sys.argv:
        cases = chance.sample(cases, 150)
    compiler = Compiler(COMMAND, f"#include <arm_{library.lower()}.h>")
    # What needs a feature or a mode that the command lacks drops out here.
    literal = assembly(compiler, [], {"f_" + name: line for name, line, _ in cases})
    late = assembly(compiler, ["-fplugin-arg-lanes-late-immediates"],
                    {"f_" + name: line for name, _, line in cases if "f_" + name in literal})
    wrong = [name for name in literal if late.get(name) != literal[name]]
    for name in wrong:
        print(name, literal[name], late.get(name), sep="\n")
    print(f"{len(wrong)} of {len(literal)} differ; {len(cases) - len(literal)} left out")
    sys.exit(bool(wrong) or len(literal) < len(cases) * 3 // 4)


if __name__ == "__main__":
    main()
