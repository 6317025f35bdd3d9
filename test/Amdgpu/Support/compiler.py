"""Compiles many calls at once for one GPU."""

import os
import re
import tempfile

from Support.compiler import Compiler
from Support.run import attempt, run

from .catalog import PREFIX, Call
from .values import ValueSet

# gfx9 gives these four registers to avoid a fault, which the assembler does not know of.
ASSEMBLER_REFUSES = re.compile(r"image_gather4.* d16")


def lines_of(calls):
    return [call.define(f"f{index}") for index, call in enumerate(calls)]


class GpuCompiler(Compiler):
    functions_a_file = 400

    def __init__(self, target, program="lanes-clang", flags=()):
        """`target` is a GPU, with ":64" after it for wave64 where that is not the default."""
        self.target = target
        self.gpu, _, self.wave = target.partition(":")
        super().__init__([program, "--target=amdgcn-amd-amdhsa", "-mcpu=" + self.gpu, "-nogpulib",
                          "-O2", "-w", "-std=c23", *["-mwavefrontsize64"] * bool(self.wave),
                          *flags])
        self.assembler = ["llvm-mc", "-triple=amdgcn-amd-amdhsa", "-mcpu=" + self.gpu,
                          *["-mattr=+wavefrontsize64"] * bool(self.wave)]
        self.value_sets = {}

    def available(self, builtins):
        tests = [f"#if __has_builtin({PREFIX}{name})\n{name}\n#endif"
                 for name in {builtin.name for builtin in builtins}]
        names = set(self.run(["-E", "-P"], tests).stdout.split())
        assert names, f"{self.target} has no builtin"
        return [builtin for builtin in builtins if builtin.name in names]

    def errors(self, calls):
        """The located error of each call, or None. The back end does not run."""
        return self.line_errors(["-O0", "-emit-llvm", "-c", "-o", os.devnull], lines_of(calls))

    def learn_values(self, builtins):
        """Reads what each kind of immediate allows on this GPU from the compiler's errors."""
        users = {p.values: (builtin, p) for builtin in builtins for p in builtin.immediates}
        absurd = [Call(builtin, (tuple('"?"' if "*" in p.type else 1 << 40
                                       for p in builtin.immediates),))
                  for builtin, _ in users.values()]
        messages = self.run(["-fsyntax-only"], lines_of(absurd)).stderr
        for line, (values, (_, parameter)) in enumerate(users.items(), 2):
            pattern = rf"^<stdin>:{line}:.*\('{parameter.name}'\).* must be (.*), not "
            words = values if parameter.type == "bool" else re.search(pattern, messages, re.M)[1]
            self.value_sets[values] = ValueSet(words)

    def values(self, parameter):
        return self.value_sets[parameter.values]

    def at_both_ends(self, builtin):
        sets = [self.values(p) for p in builtin.immediates]
        ends = [tuple(values.ends[end] for values in sets) for end in (-1, 0)]
        return Call(builtin, tuple(dict.fromkeys(ends)))

    def varied(self, builtin, parameter, value):
        """A call with one immediate given, and the others at their lowest."""
        return Call(builtin, (tuple(
            value if p is parameter else 1 if p.name == "dmask" else self.values(p).ends[0]
            for p in builtin.immediates),))

    def at_random(self, builtin, choose):
        return Call(builtin, (tuple(choose(self.values(p).telling()) for p in builtin.immediates),))

    def compile_calls(self, flags, calls, split, **options):
        """What `split` finds for each call in the outputs, and a Failure for each other call."""
        named = {f"f{index}": call for index, call in enumerate(calls)}
        outputs, failures = self.build(
            flags, {name: call.define(name) for name, call in named.items()}, **options)
        return ({named[name]: code for output in outputs for name, code in split(output)},
                {named[name]: failure for name, failure in failures.items()})

    def refused_by_assembler(self, output):
        text = output.decode()
        if self.gpu.startswith("gfx9"):
            text = ASSEMBLER_REFUSES.sub("", text)
        checked = attempt([*self.assembler, "-filetype=obj", "-o", os.devnull], text)
        errors = re.findall(r"<stdin>:(\d+):\d+: error: (.*)", checked.stderr)
        assert errors or not checked.returncode, checked.stderr
        lines = text.split("\n")
        return {re.findall(r"^(f\d+):", "\n".join(lines[:int(line)]), re.M)[-1]:
                f"{error}: {lines[int(line) - 1]}" for line, error in errors}

    def assembly(self, calls):
        """The instructions of each call. LLVM's assembler must accept them for this GPU."""
        def split(output):
            for name, body in re.findall(r"^(f\d+):\n(.*?)^\.Lfunc_end", output.decode(),
                                         re.M | re.S):
                yield name, re.sub(r"(\.LBB|\.Ltmp)\d+", r"\1", body)
        return self.compile_calls(["-S", "-fno-verbose-asm"], calls, split,
                                  vet=self.refused_by_assembler)

    def machine_code(self, calls):
        """The bytes of each call in an object file."""
        def split(output):
            with tempfile.NamedTemporaryFile(buffering=0) as file:
                file.write(output)
                symbols = run(["llvm-nm", "-S", file.name])
                text = run(["llvm-objcopy", "--dump-section=.text=-", file.name, os.devnull],
                           binary=True)
            for start, size, name in re.findall(r"(\w+) (\w+) T (f\d+)$", symbols, re.M):
                yield name, text[int(start, 16):int(start, 16) + int(size, 16)]
        return self.compile_calls(["-c"], calls, split)
