"""A call of each memory intrinsic, as a function and a row of the driver's table."""
import dataclasses
import re

from Differential import stock
from Differential.calls import Call, smallest_caller

SIZES = {"b": 1, "h": 2, "w": 4}


def memory_intrinsics():
    found = [each for header in ("arm_neon.h", "arm_sve.h", "arm_sme.h")
             for each in stock.read_intrinsics(header) if re.match("s?v(ld|st)", each.name)]
    # The ACLE has these too, and stock Clang does not.
    return found + [
        dataclasses.replace(each, name=each.name.replace("_u64", "_s64", 1),
                            parameters=(*each.parameters[:2], "svint64_t"))
        for each in found if re.match("svld1q_gather_u64(offset|index)", each.name)]


def lane_size(kind):
    return int(re.search(r"\d+", kind)[0]) // 8


@dataclasses.dataclass(frozen=True)
class Case:
    intrinsic: stock.Intrinsic
    immediate: int

    @classmethod
    def draw(cls, intrinsic, random):
        """The immediate is a lane or a tile."""
        lanes = re.search(r"\dx(\d+)", " ".join(intrinsic.parameters))
        tiles = re.search(r"_za(\d+)", intrinsic.name)
        count = int(tiles[1]) // 8 if tiles else int(lanes[1]) if lanes else 1
        return cls(intrinsic, random.randrange(count))

    @property
    def name(self):
        return self.intrinsic.name

    @property
    def writes(self):
        return bool(re.match("s?vst", self.name))

    @property
    def lanes_position(self):
        """Of the vector of offsets or bases."""
        if re.search("gather|scatter", self.name):
            return 1 if "base" in self.name else 2
        return None

    def argument(self, position, kind):
        if "*" in kind:
            return "(void *)given->Base"
        if kind in ("int64_t", "uint32_t"):
            return "given->Number" if kind == "int64_t" else "1"
        field = ("Predicate" if kind in ("svbool_t", "svcount_t")
                 else "Lanes" if position == self.lanes_position else "In")
        return f"*({kind} *)given->{field}"

    def function(self, prefix):
        intrinsic = self.intrinsic
        body = Call(intrinsic, (self.immediate,)).text(self.argument) + ";"
        if intrinsic.returns != "void":
            body = f"*({intrinsic.returns} *)given->Out = {body}"
        if re.match("svld[fn]f", self.name):
            body = "svsetffr(); " + body
        head = f'__attribute__((target("{smallest_caller(intrinsic).target()}")))'
        head += " __arm_locally_streaming" * intrinsic.is_streaming
        if state := intrinsic.state:
            head += f' __arm_new("{state}")'
            body = f"MOVE_{state}(ldr, given->In); {body} MOVE_{state}(str, given->Out);"
        return f"{head} void {prefix}_{self.name}(struct Operands *given) {{ {body} }}"

    def addressing(self):
        """The driver's Addressing, LaneSize, Granule and Scale."""
        kinds = self.intrinsic.parameters
        data = kinds[-1] if self.writes else self.intrinsic.returns
        if self.lanes_position is None:
            return "Consecutive", 8, lane_size(data) if self.name.startswith("svldff") else 1, 1
        lanes = kinds[self.lanes_position]
        narrow = re.search(r"1[su]?([bhw])_", self.name)
        scale = 1 if "index" not in self.name else SIZES[narrow[1]] if narrow else lane_size(data)
        if "base" in self.name:
            way = "DisplacedBases" if "int64_t" in kinds else "Bases"
        else:
            way = "UnsignedOffsets" if "uint" in lanes else "SignedOffsets"
        return way, lane_size(lanes), 16 if "1q_" in self.name else lane_size(lanes), scale

    def row(self):
        way, *sizes = self.addressing()
        faults = {"svldff": "FirstFaulting", "svldnf": "NonFaulting"}.get(self.name[:6], "Faulting")
        numbers = [self.writes, "svcount_t" in self.intrinsic.parameters,
                   bool(self.intrinsic.state), *sizes]
        return (f"void checked_{self.name}(struct Operands *); "
                f'__attribute__((section("cases"), used)) const struct Case row_{self.name} = '
                f'{{plain_{self.name}, checked_{self.name}, "{self.name}", {way}, {faults}, '
                f"{', '.join(str(int(each)) for each in numbers)}}};")
