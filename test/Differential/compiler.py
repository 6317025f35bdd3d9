"""Asks a compiler about one Arm header, and remembers the answers."""
import hashlib
import pathlib
import pickle
import re
import sqlite3

from Support.compiler import Compiler
from Support.run import run

FLAGS = ["--target=aarch64-linux-gnu", "-ffreestanding", "-Wno-unused-value", "-fno-unwind-tables",
         "-fno-asynchronous-unwind-tables", "-flax-vector-conversions=all",
         "-Werror=undefined-arm-za", "-Werror=undefined-arm-zt0"]
CALLS_A_FUNCTION = 200


class Memo:
    """Answers by question. Several processes can share the folder."""

    def __init__(self, folder, compiler):
        if folder:
            pathlib.Path(folder).mkdir(parents=True, exist_ok=True)
        self.store = sqlite3.connect(f"{folder}/answers.db" if folder else ":memory:", timeout=300)
        self.store.execute("create table if not exists answers (question primary key, answer)")
        self.version = run([*compiler, "--version"])

    def ask(self, topic, questions, answer):
        """`answer` maps a list of new questions to the list of their answers."""
        keys = {question: hashlib.sha1(repr((self.version, FLAGS, topic, question)).encode())
                .digest() for question in questions}
        known = {}
        for question, key in keys.items():
            for row, in self.store.execute("select answer from answers where question = ?", [key]):
                known[question] = pickle.loads(row)
        if new := [question for question in keys if question not in known]:
            known.update(zip(new, answer(new), strict=True))
            with self.store:
                self.store.executemany("replace into answers values (?, ?)",
                                       [(keys[each], pickle.dumps(known[each])) for each in new])
        return [known[question] for question in questions]


def tidy(code, name):
    """Drops what depends on a function's name or on its place in the file."""
    code = re.sub(r"\s*//.*", "", code).replace(name, "f")
    code = re.sub(r"(\.L[A-Za-z]+)\d+_", r"\1_", code)
    lines = [" ".join(line.split()) for line in code.splitlines()]
    boring = r"$|f:|\.(Lfunc|cfi|globl|p2align|type|size|text|section|variant_pcs|arch|prefalign)"
    return [line for line in lines if not re.match(boring, line)]


class ArmCompiler(Compiler):
    def __init__(self, command, header, cache=None):
        super().__init__([*command, *FLAGS], f"#include <{header}>")
        self.header = header
        self.memo = Memo(cache, command)

    def declaration_errors(self, lines):
        """Judges independent declarations in C++."""
        return self.memo.ask(("declarations", self.header), lines, lambda new: self.line_errors(
            ["-xc++", "-fsyntax-only", "-march=armv9-a+sme2"], new))

    def macros(self, names):
        """The names that satisfy #ifdef."""
        def answer(new):
            tests = [f"#ifdef {name}\nis_macro_{name}\n#endif" for name in new]
            output = self.run(["-E", "-P"], tests).stdout
            found = set(re.findall(r"is_macro_(\w+)", output))
            return [name in found for name in new]
        answers = self.memo.ask(("macros", self.header), names, answer)
        return {name for name, is_macro in zip(names, answers) if is_macro}

    def statement_errors(self, probes, flags):
        groups = {}
        for probe in probes:
            groups.setdefault(probe[0], []).append(probe)
        lines, places, functions = [], {}, []
        for caller, group in groups.items():
            for start in range(0, len(group), CALLS_A_FUNCTION):
                functions.append(f"f{len(functions)}")
                head = len(lines)
                lines.append("static " + caller.declare(f"void {functions[-1]}(void *p)") + " {")
                for probe in group[start:start + CALLS_A_FUNCTION]:
                    places[probe] = head, len(lines)
                    lines.append(probe[1])
                lines.append("}")
        # Clang stops at the first external function with an error, but emits all static ones.
        lines.append(f"void *used[] = {{{', '.join('(void *)' + name for name in functions)}}};")
        errors = self.line_errors(flags, lines)
        return [errors[places[probe][0]] or errors[places[probe][1]] for probe in probes]

    def call_errors(self, probes, generate_code=False):
        """For each pair of a caller and a statement, its error or None."""
        def answer(new):
            errors = dict(zip(new, self.statement_errors(new, ["-fsyntax-only"])))
            if generate_code and (rest := [probe for probe in new if not errors[probe]]):
                errors.update(zip(rest, self.statement_errors(
                    rest, ["-emit-llvm", "-c", "-o", "/dev/null"])))
            return list(errors.values())
        return self.memo.ask(("calls", self.header, generate_code), probes, answer)

    def code(self, functions, as_ir=False):
        """For each function, its lines of -O2 assembly or IR, or a Failure."""
        def answer(new):
            named = {f"case{index}_": text for index, text in enumerate(new)}
            outputs, found = self.build(["-O2", "-S"] + ["-emit-llvm"] * as_ir, named)
            pattern = (r"^define .*@(case\d+_)\(.*\n((?:.*\n)*?)\}" if as_ir
                       else r"Begin function (case\d+_)\n((?:.*\n)*?).*End function")
            for output in outputs:
                found.update((name, tidy(code, name))
                             for name, code in re.findall(pattern, output.decode(), re.M))
            return [found[name] for name in named]
        return self.memo.ask(("code", self.header, as_ir), functions, answer)
