"""The AMDGPU builtins, as lanes-tblgen lists them, and C functions that call them."""

import os
import re
import sys
from dataclasses import dataclass

from Support.run import run
from Support.seeds import seeded

PREFIX = "__builtin_amdgcn_"
FULL = "--full" in sys.argv
INCLUDE = os.path.join(os.path.dirname(__file__), "..", "..", "..", "include")


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str
    # For an immediate, its values on all GPUs, in words.
    values: str = None


@dataclass(frozen=True)
class Builtin:
    name: str
    returns: str
    parameters: tuple
    intrinsics: tuple
    # Alike for builtins that differ only in types, shape or dimension.
    kind: tuple

    @property
    def immediates(self):
        return [p for p in self.parameters if p.values]


@dataclass(frozen=True)
class Call:
    builtin: Builtin
    # The function calls the builtin once for each of these tuples of immediates.
    immediates: tuple

    def __str__(self):
        return f"{self.builtin.name} with {list(self.immediates)}"

    def define(self, function):
        """One line of C, so that a line number identifies the call."""
        builtin = self.builtin
        declared = [f"__typeof__({p.type}) {p.name}" for p in builtin.parameters if not p.values]
        has_result = builtin.returns != "void"
        if has_result:
            declared.insert(0, f"__typeof__({builtin.returns}) *out")
        body = ""
        for index, values in enumerate(self.immediates):
            given = dict(zip(builtin.immediates, values))
            arguments = ", ".join(str(given.get(p, p.name)) for p in builtin.parameters)
            # LLVM would merge a wait with the one before it, or with the function's own.
            body += '__asm__ volatile("s_nop 0"); ' * builtin.name.startswith("s_wait")
            body += f"out[{index}] = " * has_result + f"{PREFIX}{builtin.name}({arguments}); "
        return f"void {function}({', '.join(declared) or 'void'}) {{ {body}}}"


def parse(entry):
    returns, name, listed = re.match(rf"(.*?) ?{PREFIX}(\w+)\((.*)\)", entry).groups()
    values = dict(re.findall(r"^  immediate (\w+): (.*)", entry, re.M))
    parameters = []
    for declarator in [] if listed == "void" else listed.split(", "):
        if declarator == "...":
            declarator = "const char *" + list(values)[-1]
        type, parameter = re.fullmatch(r"(.*?) ?(\w+)", declarator).groups()
        # An address space must qualify the whole vector.
        type = re.sub(r"(\w+ __attribute__\(\(vector_size.*\)) \*", r"__typeof__(\1) *", type)
        parameters.append(Parameter(type, parameter, values.get(parameter)))
    intrinsics = tuple(re.findall(r'call "(amdgcn\.[^"]*)"', entry))
    requires = re.findall(r"^  requires: (.*)", entry, re.M)
    summary = re.search(r"summary: ([^,.\n]*)", entry)[1]
    return Builtin(name, returns, tuple(parameters), intrinsics, (summary, *requires, *values))


def load():
    dump = run(["lanes-tblgen", "--built-in", "-I", INCLUDE,
                INCLUDE + "/lanes/Defs/Amdgpu/Amdgpu.td", "--dump"])
    # The calls are in C, which lacks the overloads that only HIP declares.
    return [parse(entry) for entry in dump.split("\n\n")[1:]
            if not re.search(r"^  declared.*cuda", entry, re.M)]


def llvm_header(path):
    folder = run(["llvm-config", "--includedir"]).strip()
    with open(os.path.join(folder, path)) as header:
        return header.read()


def stock_names():
    listing = llvm_header("clang/Basic/BuiltinsAMDGPU.def")
    return set(re.findall(rf"BUILTIN\(\s*{PREFIX}(\w+)", listing))


def one_of_each(builtins, key, seed):
    groups = {}
    for builtin in builtins:
        groups.setdefault(key(builtin), []).append(builtin)
    choose = seeded(seed).choice
    return [choose(group) for group in groups.values()]


def sample(builtins, seed):
    """All of them with --full, or else one for each summary and requirement."""
    return builtins if FULL else one_of_each(builtins, lambda b: b.kind[:2], seed)


def finish(problems, summary):
    for problem in problems:
        print("error:", problem)
    print(summary)
    sys.exit(bool(problems))
