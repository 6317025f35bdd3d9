"""Builds cases for a processor, and runs them there."""
import dataclasses
import functools
import hashlib
import pathlib
import sys
import tempfile

from Differential.compiler import Memo
from Support.compiler import Compiler
from Support.run import attempt, run

INPUTS = pathlib.Path(__file__).parent / "Inputs"
DRIVER_STAMP = hashlib.sha1((INPUTS / "driver.c").read_bytes()
                            + (INPUTS / "inputs.h").read_bytes()).hexdigest()
CANNOT_RUN = "illegal instruction"
EVERY_FEATURE = ("armv9.6-a+crypto+sha3+sm4+fp16fml+f32mm+f64mm+sve2-aes+sve2-sha3+sve2-sm4"
                 "+sve2-bitperm+sve2p2+sve-b16b16+sve-aes2+sve-bfscale+sve-f16f32mm+rcpc3+lut"
                 "+faminmax+fp8+fp8dot2+fp8dot4+fp8fma+f8f16mm+f8f32mm")
GCC_FEATURES = ("armv9-a+crypto+sha3+sm4+fp16fml+bf16+i8mm+f32mm+f64mm+sve2-aes+sve2-sha3+sve2-sm4"
                "+sve2-bitperm")
FLAGS = ["-ffreestanding", "-fno-pic", "-fno-strict-aliasing", "-w", "-fno-unwind-tables",
         "-fno-asynchronous-unwind-tables"]


@dataclasses.dataclass(frozen=True)
class Processor:
    triple: str
    flags: tuple = ()
    emulator: tuple = ()


PROCESSORS = {
    **{name: Processor("x86_64-linux-gnu", (f"-march={name}",))
       for name in ("x86-64", "x86-64-v2", "x86-64-v3", "x86-64-v4", "native")},
    "arm": Processor("arm-linux-gnueabihf", ("-march=armv7-a",), ("qemu-arm",)),
    "riscv64": Processor("riscv64-linux-gnu", (), ("qemu-riscv64",))}


@dataclasses.dataclass(frozen=True)
class Configuration:
    level: str
    cpu: str
    bits: int

    def __str__(self):
        return f"-{self.level}, {self.cpu}, {self.bits} bits"


class Machine:
    output_flag, output_suffix = "-c", ".o"

    def __init__(self, command, header, processor, bits, seed, memo):
        self.target = f"--target={processor.triple}"
        self.compiler = Compiler([*command, self.target, *processor.flags, *FLAGS],
                                 f"#include <{header}>")
        self.compiler.functions_a_file = 128000 // bits
        self.processor, self.bits, self.seed, self.memo = processor, bits, seed, memo
        self.states_features = False
        self.most_rounds = 1024
        self.linker = ["clang-22", self.target, "-fuse-ld=lld"]

    @functools.cached_property
    def driver(self):
        def build(_):
            return [run(["clang-22", self.target, "-O2", "-fno-strict-aliasing", "-c", "-o", "-",
                         INPUTS / "driver.c"], binary=True)]
        return self.memo.ask(DRIVER_STAMP, [self.target], build)[0]

    def output(self, cases, *options):
        """For each case, the lines that the driver prints, or else the compiler's Failure."""
        named = {f"case{index}_": case.source(self.states_features)
                 for index, case in enumerate(cases)}
        objects, failures = self.compiler.build([self.output_flag], named)
        lines = {name: [] for name in named}
        with tempfile.TemporaryDirectory() as folder:
            paths = [pathlib.Path(folder, f"{index}{self.output_suffix if index else '.o'}")
                     for index in range(len(objects) + 1)]
            for path, content in zip(paths, [self.driver, *objects]):
                path.write_bytes(content)
            program = pathlib.Path(folder, "cases")
            # A missing routine then spoils only the cases that call it.
            linked = attempt([*self.linker, "-static", *paths, "-lm",
                              "-Wl,--warn-unresolved-symbols", "-o", program])
            print(linked.stderr[:1000], end="", file=sys.stderr)
            printed = run([*self.processor.emulator, program, self.seed, self.bits // 8,
                           self.most_rounds, *options])
        for name, line in (each.split(" ", 1) for each in printed.splitlines()):
            lines[name].append(line)
        return [failures.get(name, lines[name]) for name in named]

    def checksums(self, cases):
        return [each[0] if isinstance(each, list) else each for each in self.output(cases)]

    def rounds(self, cases):
        return self.output(cases, "rounds")


class Host(Machine):
    """Runs the meanings."""

    def __init__(self, command, header, configuration, seed, memo):
        super().__init__([*command, f"-{configuration.level}",
                          f"-fplugin-arg-lanes-arm={EVERY_FEATURE}",
                          f"-fplugin-arg-lanes-sve-bits={configuration.bits}"],
                         header, PROCESSORS[configuration.cpu], configuration.bits, seed, memo)


class Arm(Machine):
    """Runs the real instructions under QEMU, and remembers what they gave."""

    def __init__(self, command, header, qemu, bits, seed, memo: Memo):
        emulator = (qemu, "-cpu", f"max,sve-default-vector-length={bits // 8}")
        super().__init__(command, header, Processor("aarch64-linux-gnu", (), emulator), bits, seed,
                         memo)
        self.compiler.functions_a_file = Compiler.functions_a_file
        self.states_features = True

    def checksums(self, cases):
        by_source = {case.source(True): case for case in cases}
        topic = (DRIVER_STAMP, self.compiler.command, self.bits, self.seed,
                 run([self.processor.emulator[0], "--version"]))
        build_and_run = super().checksums
        return self.memo.ask(hashlib.sha1(repr(topic).encode()).digest(),
                             [case.source(True) for case in cases],
                             lambda new: build_and_run([by_source[each] for each in new]))


class Gcc(Arm):
    """GCC has its own flags, and what it does not know must be an error."""

    output_flag, output_suffix = "-S", ".s"

    def __init__(self, header, *arguments):
        super().__init__([], header, *arguments)
        self.compiler.command = ["aarch64-linux-gnu-gcc", "-O2", f"-march={GCC_FEATURES}",
                                 *FLAGS, "-fno-diagnostics-show-caret", "-ftrack-macro-expansion=0",
                                 "-Werror=implicit-function-declaration"]
        self.compiler.command.remove("-w")
        self.linker = ["aarch64-linux-gnu-gcc"]
        self.states_features = False
