"""Calls overloads on tables of seeded and edge inputs, in code that Lanes compiles for the host."""
import ctypes
import functools
import math
import re
import struct
import tempfile

from stock_header import PRAGMAS, calls, compile_text, overloads, remaining_calls
from Support.run import run
from Support.seeds import seeded

ROWS = 192
FORMATS = {"char": "b", "uchar": "B", "short": "h", "ushort": "H", "int": "i", "uint": "I",
           "long": "q", "ulong": "Q", "half": "e", "float": "f", "double": "d"}
ALIASES = {"size_t": "ulong", "uintptr_t": "ulong", "intptr_t": "long", "ptrdiff_t": "long",
           "bool": "int", "flag": "int", "memory_order": "int", "memory_scope": "int"}
PRECISION = {"half": 11, "float": 24, "double": 53}
MAX_EXPONENT = {"half": 16, "float": 128, "double": 1024}
HOST = ["--target=x86_64-linux-gnu", "-cl-std=CL3.0", "-w"]


class Shape:
    """How a parameter or a result lies in a table: `count` elements in each row."""

    def __init__(self, spelling):
        self.spelling = spelling
        self.is_pointer = spelling.endswith("*")
        self.name = spelling.rstrip(" *").split()[-1].removeprefix("atomic_")
        plain = ALIASES.get(self.name, self.name)
        self.element, lanes = re.fullmatch(r"(\D+)(\d*)", plain).groups()
        self.lanes = int(lanes or 1)
        self.count = 4 if self.lanes == 3 else self.lanes
        # Room for a vload16 at offset 1.
        if self.is_pointer and self.lanes == 1:
            self.count = 32
        self.bits = 8 * struct.calcsize(FORMATS[self.element])
        self.row_bytes = self.count * self.bits // 8
        self.is_float = self.element in PRECISION

    def rows(self, data):
        used = self.count if self.lanes != 3 else 3
        return [row[:used] for row in struct.iter_unpack(f"{self.count}{FORMATS[self.element]}",
                                                         data)]


def rounded(element, value):
    try:
        return struct.unpack(FORMATS[element], struct.pack(FORMATS[element], value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)


def ulp(element, value):
    exponent = max(math.frexp(value)[1] if value else -2000, 3 - MAX_EXPONENT[element])
    return math.ldexp(1, exponent - PRECISION[element])


def any_float(element, rng):
    kind = rng.randrange(8)
    top = MAX_EXPONENT[element]
    if kind == 0:
        value = rng.choice([0.0, 0.0, math.inf, math.nan, 0.5, 1.0, 1.5, 2.5, ulp(element, 0),
                            math.ldexp(2 - ulp(element, 1), top - 1), math.ldexp(1, 2 - top)])
    elif kind == 1:
        # Around the ends of the other types.
        value = 2.0 ** rng.choice([-150, -149, -25, -24, -14, -1, 7, 8, 15, 16, 31, 32, 63, 64,
                                   128])
        value += rng.choice([0, -0.5, -1, -16, -32, ulp(element, value), -ulp(element, value) / 2])
    elif kind == 2:
        # Halfway between two halves or two floats.
        value = math.ldexp(rng.getrandbits(rng.choice([12, 25])) | 1, rng.randint(-30, 4))
    elif kind == 3:
        value = math.ldexp(rng.random(), rng.randint(-top - PRECISION[element], top))
    elif kind == 4:
        value = rng.randrange(600) / 2
    else:
        value = math.ldexp(rng.random(), rng.randint(-8, min(top, 66)))
    return rounded(element, rng.choice([value, -value]))


def any_integer(element, rng):
    bits = 8 * struct.calcsize(FORMATS[element])
    value = rng.choice([rng.getrandbits(bits), rng.getrandbits(rng.randint(1, bits)),
                        2 ** rng.randint(0, bits) + rng.randint(-2, 2),
                        rng.choice([0, 1, 2 ** (bits - 1), 2 ** (bits - 1) - 1])])
    value = rng.choice([value, -value]) % 2 ** bits
    return value - 2 ** bits if element[0] != "u" and value >> bits - 1 else value


@functools.cache
def table(element, count, span, seed):
    """`span` is None for any value, or else the lowest and the highest."""
    rng = seeded(element, count, seed)
    if element in PRECISION:
        values = [rounded(element, rng.uniform(*span)) if span else any_float(element, rng)
                  for _ in range(ROWS * count)]
    else:
        values = [rng.randint(*span) if span else any_integer(element, rng)
                  for _ in range(ROWS * count)]
    return struct.pack(f"{len(values)}{FORMATS[element]}", *values)


class Call:
    """One overload, with the places of its tables in a Batch's memory."""

    def __init__(self, overload, spans, memory):
        self.overload = overload
        self.takes = [Shape(each) for each in overload.takes]
        self.returns = None if overload.returns == "void" else Shape(overload.returns)
        self.tables = [table(shape.element, shape.count, span, index)
                       for index, (shape, span) in enumerate(zip(self.takes, spans(self)))]
        self.places = [self.allocate(memory, data) for data in self.tables]
        self.outputs = [(shape, place) for shape, place in zip(self.takes, self.places)
                        if shape.is_pointer]
        if self.returns:
            self.result = self.allocate(memory, bytes(ROWS * self.returns.row_bytes))
            self.outputs.append((self.returns, self.result))

    @staticmethod
    def allocate(memory, data):
        memory += bytes(-len(memory) % 128)
        memory += data
        return len(memory) - len(data)

    @staticmethod
    def address(shape, place):
        return f"(memory + {place} + row * {shape.row_bytes})"

    def argument(self, shape, place):
        if shape.is_pointer:
            # On a CPU every address space is the same memory.
            return f"({shape.spelling})(size_t){self.address(shape, place)}"
        if shape.name.startswith("memory_"):
            return {"memory_order": "memory_order_relaxed"}.get(shape.name, "memory_scope_device")
        return f"*(global {shape.spelling} *){self.address(shape, place)}"

    def statement(self):
        call = f"{self.overload.name}({', '.join(map(self.argument, self.takes, self.places))})"
        if not self.returns:
            return call + ";"
        stored = ALIASES.get(self.returns.name, self.returns.name)
        return f"*(global {stored} *){self.address(self.returns, self.result)} = {call};"

    def inputs(self):
        """For each row, the lanes of each argument."""
        return list(zip(*map(Shape.rows, self.takes, self.tables)))


class Batch:
    def __init__(self, chosen, spans):
        self.memory = bytearray()
        self.calls = [Call(overload, spans, self.memory) for overload in chosen]

    def source(self, statement=Call.statement):
        """Defines `void all_calls(global char *memory, size_t row)`."""
        parts = [self.calls[first:first + 20] for first in range(0, len(self.calls), 20)]
        head = "(global char *memory, size_t row) {\n"
        return "".join(
            [f"__attribute__((noinline)) void part{index}{head}" + "\n".join(map(statement, part))
             + "}\n" for index, part in enumerate(parts)]
            + ["void all_calls" + head]
            + [f"part{index}(memory, row);\n" for index in range(len(parts))] + ["}\n"])

    def run_on_host(self, flags):
        with tempfile.TemporaryDirectory() as folder:
            run(["lanes-clang", *HOST, *flags, "-fPIC", "-shared", "-x", "cl", "-", "-lm",
                 "-Wl,--no-undefined", "-o", folder + "/code.so"], PRAGMAS + self.source())
            all_calls = ctypes.CDLL(folder + "/code.so").all_calls
        size = len(self.memory)
        buffer = ctypes.create_string_buffer(size + 128)
        start = ctypes.addressof(buffer) + -ctypes.addressof(buffer) % 128
        ctypes.memmove(start, bytes(self.memory), size)
        for row in range(ROWS):
            all_calls(ctypes.c_void_p(start), ctypes.c_size_t(row))
        return ctypes.string_at(start, size)


def output(memory, shape, place):
    return memory[place:place + ROWS * shape.row_bytes]


def lowered_overloads(flags, wanted):
    """Those whose names `wanted` accepts and that leave no call on the host."""
    chosen = [each for each in overloads(HOST + flags) if wanted(each.name)]
    one_of_each = list({each.name: each for each in chosen}.values())
    left = set(remaining_calls(compile_text(
        ["lanes-clang"], [*HOST, *flags, "-S", "-emit-llvm"], calls(one_of_each))).values())
    return [each for each in chosen if each.name not in left]


def sample(chosen, kind, each_kind=1):
    """A seeded choice of overloads, of which some have each `kind`."""
    kinds = {}
    for overload in chosen:
        kinds.setdefault(kind(overload), []).append(overload)
    rng = seeded()
    return [overload for group in kinds.values()
            for overload in rng.sample(group, min(each_kind, len(group)))]


def family(overload):
    """Its name and its first parameter's element, without widths."""
    first = re.search(r"(\w+?)\d*( \*|\[.\])?$", overload.takes[0])[1] if overload.takes else ""
    return re.sub(r"(?<=[a-z])(2|3|4|8|16)(?=_|$)", "", overload.name), first
