"""Calls of intrinsics as rows of the driver's table."""
import dataclasses
import re

from Differential import immediates
from Differential.calls import Call, smallest_caller

FFR_OFFSET, BY_FFR = 1024, 17  # As in the driver.
VALUE_TYPE = re.compile(r"(sv)?([a-z]+?)(\d+)(?:x(\d+))?(?:x(\d))?_t")


@dataclasses.dataclass(frozen=True)
class Shape:
    """How the driver fills or reads a value."""
    letter: str
    lane_bytes: int = 1
    size: int = 0

    def kind(self):
        return self.letter + chr(ord("a") + self.lane_bytes)


def shape_of(kind, bits):
    if kind == "void":
        return Shape("r")
    if kind == "bool":
        return Shape("1", 1, 1)
    if kind.startswith("svbool"):
        return Shape("P", 1, bits // 64 * int(re.sub(r"\D", "", kind) or 1))
    found = VALUE_TYPE.search(kind)
    if "*" in kind:
        return Shape("*", int(found[3]) // 8 if found else 1, 8)
    if not found:
        return Shape("r", 8, 8)
    is_scalable, element, width, first, second = found.groups()
    size = (bits if is_scalable else int(width)) // 8 * int(first or 1) * int(second or 1)
    return Shape({"float": "F", "bfloat": "B"}.get(element, "I"), int(width) // 8, size)


@dataclasses.dataclass(frozen=True)
class Case:
    call: Call
    bits: int

    def __str__(self):
        return str(self.call)

    @property
    def name(self):
        return self.call.intrinsic.name

    @property
    def uses_ffr(self):
        return bool(re.search("ldff|ldnf|ffr", self.name))

    @property
    def result(self):
        return shape_of(self.call.intrinsic.returns, self.bits)

    def arguments(self):
        """A shape for each parameter, and then for the FFR if the call may see it."""
        kinds = self.call.intrinsic.parameters
        shapes = [shape_of(kind, self.bits) for kind in kinds]

        def change(index, letter):
            shapes[index] = dataclasses.replace(shapes[index], letter=letter)
        if re.search("gather|scatter", self.name):
            has_bases = "*" not in kinds[1]
            if has_bases:
                change(1, "A")
            if re.search("offset|index", self.name):
                change(2, "u" if "uint" in kinds[2] else "s")
        elif re.match("sv(ld|st|prf).*_vnum", self.name):
            change(2, "v")
        if fields := re.match("sv(?:ld|st)([234])", self.name):
            change(1, fields[1])
        if re.search("ldff|ldnf", self.name):
            change(0, "Q")  # QEMU misreads the predicate where the first active lane comes late.
        if self.name == "svwrffr":
            change(0, "M")
        return shapes + [Shape("M", 1, self.bits // 64)] * self.uses_ffr

    def governor(self):
        """The argument that says which lanes of the result are defined, and their bytes."""
        kinds = self.call.intrinsic.parameters
        if re.search("ldff|ldnf", self.name):
            return BY_FFR, self.result.lane_bytes
        if not self.name.endswith("_x"):
            return 0, 0
        operands = [shape.lane_bytes for shape in self.arguments() if "_wide" not in self.name]
        return kinds.index("svbool_t"), max([self.result.lane_bytes, *operands])

    def argument(self, index, kind):
        return f"*({kind} *)in[{index}]"

    def statement(self):
        intrinsic = self.call.intrinsic
        # A step of whole vectors must keep structures from lying across the end of memory.
        scale = ("3 * " if re.match("sv(ld|st)3_vnum", self.name) else
                 "2 * " if re.match("sv(ld|st)4_vnum_.64", self.name) else "")
        text = self.call.text(lambda index, kind: scale * (index == 2)
                              + self.argument(index, kind)) + ";"
        if intrinsic.returns != "void":
            text = f"*({intrinsic.returns} *)out = {text}"
        if self.uses_ffr:
            text = (f"svwrffr(*(svbool_t *)in[{len(intrinsic.parameters)}]); {text} "
                    f"*(svbool_t *)(out + {FFR_OFFSET}) = svrdffr();")
        return text

    def source(self, states_features):
        """A function named FUNCTION, and its row."""
        head = "static void FUNCTION(char **in, char *out)"
        if states_features:
            head = smallest_caller(self.call.intrinsic).declare(head)
        uses_memory = bool(re.match("s?v(ld|st|prf)", self.name))
        numbers = [self.result.size, *self.governor(), uses_memory,
                   re.match("s?vst", self.name) is not None, self.uses_ffr]
        kinds = "".join(shape.kind() for shape in self.arguments())
        return (f'{head} {{ {self.statement()} }} __attribute__((section("cases"), used)) static '
                "const struct { void *code, *name, *kinds, *result; short size; char flags[5]; } "
                f'FUNCTION_row = {{FUNCTION, "FUNCTION", "{kinds}", "{self.result.kind()}", '
                f"{', '.join(str(int(each)) for each in numbers)}}};")


def family(name):
    """What is left of a name without its widths, its shape and its scalar and zeroing forms."""
    if not re.match("s?vcvt", name):
        name = re.sub(r"(?<=_[supf])\d+", "", name)
    return re.sub(r"_z$", "_m", re.sub(r"_n(?=_)|(?<=[a-z])q(?=_)" if name[0] == "v" else
                                       r"_n(?=_)", "", name))


def choices(name, values):
    """Every lane index and rotation, and the ends and the middle of a longer range."""
    if re.match("sv(ptrue|cnt.)_pat", name):
        return values
    if len(values) > 6 and re.match("svext_|sv.*_pat", name):
        return [values[index] for index in (0, 1, len(values) // 4, len(values) // 2, -2, -1)]
    return immediates.representatives(values)


def calls_of(intrinsic, verdicts):
    lists = [choices(intrinsic.name, values) for values in immediates.accepted(verdicts)]
    return [Call(intrinsic, tuple(values[(row + place) % len(values)]
                                  for place, values in enumerate(lists)))
            for row in range(max(map(len, lists), default=1))]
