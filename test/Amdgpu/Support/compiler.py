"""Compiles many calls at once for one GPU."""

import os
import re
import subprocess
import tempfile

from .catalog import PREFIX, Call, source_of
from .values import ValueSet

SECONDS_ALLOWED = 120
CALLS_IN_A_FILE = 400
ENVIRONMENT = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
# gfx9 gives these four registers to avoid a fault, which the assembler does not know of.
ASSEMBLER_REFUSES = re.compile(r"image_gather4.* d16")


def run(command, text, seconds=SECONDS_ALLOWED):
    try:
        return subprocess.run(command, input=text, capture_output=True, text=True,
                              errors="replace", timeout=seconds, env=ENVIRONMENT)
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 1, "", "error: out of time")


def first_error(output):
    return re.search(r"error: .*|ERROR: .*|$", output)[0][:160] or "a crash"


class Compiler:
    def __init__(self, target, program="lanes-clang", flags=(), seconds=SECONDS_ALLOWED):
        """`target` is a GPU, with ":64" after it for wave64 where that is not the default."""
        self.target = target
        self.gpu, _, self.wave = target.partition(":")
        self.seconds = seconds
        self.command = [program, "--target=amdgcn-amd-amdhsa", "-mcpu=" + self.gpu, "-nogpulib",
                        "-O2", "-w", "-std=c23", "-ferror-limit=0", "-fno-caret-diagnostics",
                        "-fno-crash-diagnostics", *["-mwavefrontsize64"] * bool(self.wave), *flags]
        self.value_sets = {}

    def run(self, source, *flags, output="-"):
        return run([*self.command, *flags, "-x", "c", "-", "-o", output], source, self.seconds)

    def available(self, builtins):
        source = "".join(f"#if __has_builtin({PREFIX}{name})\n{name}\n#endif\n"
                         for name in {builtin.name for builtin in builtins})
        names = set(self.run(source, "-E", "-P").stdout.split())
        assert names, f"{self.target} has no builtin"
        return [builtin for builtin in builtins if builtin.name in names]

    def errors(self, calls):
        """The located error of each call, or None. The back end does not run."""
        result = self.run(source_of(calls), "-O0", "-emit-llvm", "-c", output=os.devnull)
        assert result.returncode in (0, 1) and "PLEASE" not in result.stderr, result.stderr[-2000:]
        found = dict(re.findall(r"^<stdin>:(\d+):\d+: error: (.*)", result.stderr, re.M))
        return [found.get(str(line + 1)) for line in range(len(calls))]

    def learn_values(self, builtins):
        """Reads what each kind of immediate allows on this GPU from the compiler's errors."""
        users = {p.values: (builtin, p) for builtin in builtins for p in builtin.immediates}
        absurd = [Call(builtin, (tuple('"?"' if "*" in p.type else 1 << 40
                                       for p in builtin.immediates),))
                  for builtin, _ in users.values()]
        messages = self.run(source_of(absurd), "-fsyntax-only").stderr
        for line, (values, (_, parameter)) in enumerate(users.items(), 1):
            pattern = rf"^<stdin>:{line}:.*\('{parameter.name}'\).* must be (.*), not "
            words = values if parameter.type == "bool" else re.search(pattern, messages, re.M)[1]
            self.value_sets[values] = ValueSet(words)

    def values(self, parameter):
        return self.value_sets[parameter.values]

    def at_both_ends(self, builtin):
        sets = [self.values(p) for p in builtin.immediates]
        ends = [tuple(values.ends[end] for values in sets) for end in (-1, 0)]
        return Call(builtin, tuple(dict.fromkeys(ends)))

    def at_random(self, builtin, choose):
        return Call(builtin, (tuple(choose(self.values(p).telling()) for p in builtin.immediates),))

    def in_batches(self, calls, attempt):
        """Splits a batch that fails. Gives what `attempt` made of each call, and the failures."""
        made, failures = {}, {}
        pending = [calls[i:i + CALLS_IN_A_FILE] for i in range(0, len(calls), CALLS_IN_A_FILE)]
        while pending:
            batch = pending.pop()
            results, complaint = attempt(source_of(batch))
            if results:
                made.update((call, results[f"f{index}"]) for index, call in enumerate(batch))
            elif len(batch) == 1:
                failures[batch[0]] = first_error(complaint)
            elif suspect := re.search(r"function:? '?@?f(\d+)", complaint):
                at = int(suspect[1])
                pending += filter(None, [batch[:at], batch[at:at + 1], batch[at + 1:]])
            else:
                pending += [batch[:len(batch) // 2], batch[len(batch) // 2:]]
        return made, failures

    def assembly(self, calls):
        """The instructions of each call. LLVM's assembler must accept them for this GPU."""
        def attempt(source):
            result = self.run(source, "-S", "-fno-verbose-asm")
            if result.returncode:
                return None, result.stderr
            text = result.stdout
            if self.gpu.startswith("gfx9"):
                text = ASSEMBLER_REFUSES.sub("", text)
            checked = run(["llvm-mc", "-triple=amdgcn-amd-amdhsa", "-mcpu=" + self.gpu,
                           *["-mattr=+wavefrontsize64"] * bool(self.wave), "-filetype=obj",
                           "-o", os.devnull], text)
            if checked.returncode:
                line = int(re.search(r"<stdin>:(\d+)", checked.stderr)[1])
                lines = result.stdout.split("\n")[:line]
                owner = re.findall(r"^(f\d+):", "\n".join(lines), re.M)[-1]
                return None, f"{first_error(checked.stderr)}: {lines[-1]} (function {owner})"
            bodies = re.findall(r"^(f\d+):\n(.*?)^\.Lfunc_end", result.stdout, re.M | re.S)
            return {name: re.sub(r"(\.LBB|\.Ltmp)\d+", r"\1", body) for name, body in bodies}, ""
        return self.in_batches(calls, attempt)

    def machine_code(self, calls):
        """The bytes of each call in an object file."""
        def attempt(source):
            with tempfile.TemporaryDirectory() as folder:
                result = self.run(source, "-c", output=folder + "/o")
                if result.returncode:
                    return None, result.stderr
                symbols = run(["llvm-nm", "-S", folder + "/o"], "").stdout
                text = subprocess.check_output(
                    ["llvm-objcopy", "--dump-section=.text=-", folder + "/o", os.devnull])
            functions = re.findall(r"(\w+) (\w+) T (f\d+)$", symbols, re.M)
            return {name: text[int(start, 16):int(start, 16) + int(size, 16)]
                    for start, size, name in functions}, ""
        return self.in_batches(calls, attempt)
