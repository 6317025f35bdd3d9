"""Puts thousands of questions to a compiler in one file, and remembers the answers."""
import hashlib
import pathlib
import pickle
import re
import sqlite3
import subprocess

FLAGS = ["--target=aarch64-linux-gnu", "-ffreestanding", "-ferror-limit=0", "-Wno-unused-value",
         "-fno-caret-diagnostics", "-fno-spell-checking", "-fmacro-backtrace-limit=1",
         "-fno-crash-diagnostics", "-fno-unwind-tables", "-fno-asynchronous-unwind-tables",
         "-flax-vector-conversions=all", "-Werror=undefined-arm-za", "-Werror=undefined-arm-zt0"]
FUNCTIONS_A_FILE = 4000
CALLS_A_FUNCTION = 200


class Failure(str):
    """The message of a compiler that gave no output for a function."""


class Memo:
    """Answers by question. Several processes can share the folder."""

    def __init__(self, folder, compiler):
        if folder:
            pathlib.Path(folder).mkdir(parents=True, exist_ok=True)
        self.store = sqlite3.connect(f"{folder}/answers.db" if folder else ":memory:", timeout=300)
        self.store.execute("create table if not exists answers (question primary key, answer)")
        self.version = subprocess.check_output([*compiler, "--version"], text=True)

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


def errors_by_line(stderr):
    errors = {}
    for line, message in re.findall(r"^<stdin>:(\d+):\d+: error: (.*)", stderr, re.M):
        errors.setdefault(int(line), message)
    return errors


def tidy(code, name):
    """Drops what depends on a function's name or on its place in the file."""
    code = re.sub(r"\s*//.*", "", code).replace(name, "f")
    code = re.sub(r"(\.L[A-Za-z]+)\d+_", r"\1_", code)
    lines = [" ".join(line.split()) for line in code.splitlines()]
    boring = r"$|f:|\.(Lfunc|cfi|globl|p2align|type|size|text|section|variant_pcs|arch|prefalign)"
    return [line for line in lines if not re.match(boring, line)]


class Compiler:
    def __init__(self, command, header, cache=None):
        self.command = command
        self.header = header
        self.memo = Memo(cache, command)

    def run(self, flags, lines):
        """The first of `lines` is line 2."""
        source = "\n".join([f"#include <{self.header}>", *lines, ""])
        result = subprocess.run([*self.command, *FLAGS, "-xc", *flags, "-"], input=source.encode(),
                                capture_output=True, timeout=1200)
        result.stderr = result.stderr.decode()
        return result

    def line_errors(self, flags, lines):
        """For each line, its first error or None."""
        result = self.run(flags, lines)
        errors = errors_by_line(result.stderr)
        if result.returncode not in (0, 1) or result.returncode and not errors or 1 in errors:
            raise SystemExit(f"{self.command[0]} fails on {self.header}:\n{result.stderr[-2000:]}")
        return [errors.get(index + 2) for index in range(len(lines))]

    def declaration_errors(self, lines):
        """Judges independent declarations in C++."""
        return self.memo.ask(("declarations", self.header), lines, lambda new: self.line_errors(
            ["-xc++", "-fsyntax-only", "-march=armv9-a+sme2"], new))

    def macros(self, names):
        """The names that satisfy #ifdef."""
        def answer(new):
            tests = [f"#ifdef {name}\nis_macro_{name}\n#endif" for name in new]
            output = self.run(["-E", "-P"], tests).stdout.decode()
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

    def build(self, flags, functions):
        """Compiles `functions`, a map from names to text, going round the ones that fail.

        Returns the outputs of the files that it took, and a Failure for each function left out.
        """
        outputs, failures = [], {}
        names = list(functions)
        batches = [names[start:start + FUNCTIONS_A_FILE]
                   for start in range(0, len(names), FUNCTIONS_A_FILE)]
        while batches:
            batch = batches.pop()
            lines = [functions[name].replace("FUNCTION", name) for name in batch]
            result = self.run(["-o", "-", *flags], lines)
            if not result.returncode:
                outputs.append(result.stdout)
                continue
            message = next(iter(re.findall(r"(?:error|ERROR): (.*)", result.stderr)), "crash")
            bad = {batch[line - 2]: error for line, error in errors_by_line(result.stderr).items()
                   if line > 1}
            suspects = batch if len(batch) == 1 else re.findall(
                r"(?:on function|In function:|for declaration) [\"'@]*(\w+)", result.stderr)
            bad = bad or {name: message for name in suspects if name in functions}
            failures.update((name, Failure(error)) for name, error in bad.items())
            rest = [name for name in batch if name not in bad]
            # Work before a crash is lost, so smaller files make the next crash cheaper.
            cut = len(rest) // 2 if len(bad) <= 1 else 0
            if len(bad) == 1:
                cut = batch.index(*bad) or cut
            batches += [part for part in (rest[:cut], rest[cut:]) if part]
        return outputs, failures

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
