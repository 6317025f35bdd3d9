"""Runs a kernel's amdgcn IR on the host, against gpu_model.c."""
import ctypes
import itertools
import math
import pathlib
import re
import struct
import tempfile
from typing import NamedTuple

from host_calls import FORMATS
from stock_header import compile_text, run


def for_host(ir):
    ir = re.sub(r"addrspace\(3\) inttoptr \(i32 (\d+) to ptr addrspace\(3\)\)",
                r"getelementptr (i8, ptr @model_local, i32 \1)", ir)
    ir = ir.replace("addrspace(3) null", "@model_local") + "@model_local = external global i8\n"
    ir = re.sub(r"^(target |attributes |!).*|,? ![\w.]+ !\d+| #\d+", "", ir, flags=re.M)
    ir = re.sub(r",? addrspace\(\d\)| syncscope\(\"[\w-]*\"\)| amdgpu_kernel| immarg", "", ir)
    ir = re.sub(r"addrspacecast (ptr \S+ to ptr)", r"bitcast \1", ir)
    ir = re.sub(r"addrspacecast \(ptr (\S+) to ptr\)", r"\1", ir)
    ir = re.sub(r"(@llvm\.[\w.]+)", lambda name: re.sub(r"\.p\d", ".p0", name[1]), ir)
    return re.sub(r"@llvm\.amdgcn\.([\w.]+)", lambda name: "@model_" + name[1].replace(".", "_"),
                  ir)


class Item(NamedTuple):
    group: tuple
    size: tuple
    local: tuple
    position: tuple
    index: int


class Grid:
    """A launch. Dimensions that are not given have one work-item."""

    def __init__(self, size, group_size, offset=(), printf_buffer=0):
        self.printf_buffer = printf_buffer
        self.dimensions = len(size)
        self.size, self.group_size = (*size, 1, 1)[:3], (*group_size, 1, 1)[:3]
        self.offset = (*offset, 0, 0, 0)[:3]
        self.counts = tuple(-(-a // b) for a, b in zip(self.size, self.group_size))
        self.volume = math.prod(self.size)

    def groups(self):
        """For each work-group, its work-items in the order of their lanes."""
        for group in itertools.product(*map(range, self.counts)):
            starts = [a * b for a, b in zip(group, self.group_size)]
            size = tuple(min(full, total - start)
                         for full, total, start in zip(self.group_size, self.size, starts))
            items = []
            for backward in itertools.product(*map(range, size[::-1])):
                x, y, z = position = tuple(a + b for a, b in zip(starts, backward[::-1]))
                items.append(Item(group, size, backward[::-1], position,
                                  x + self.size[0] * (y + self.size[1] * z)))
            yield items

    def implicit_arguments(self, version):
        if version == 4:
            return struct.pack("4Q", *self.offset, self.printf_buffer).ljust(256, b"\xaa")
        full, rest = zip(*map(divmod, self.size, self.group_size))
        return struct.pack("3I3H3H16x3QHQ", *full, *self.group_size, *rest, *self.offset,
                           self.dimensions, self.printf_buffer).ljust(256, b"\xaa")

    def packet(self):
        return struct.pack("6H3I", 0, self.dimensions, *self.group_size, 0, *self.size)


def extremes(element):
    if FORMATS[element] in "efd":
        return -math.inf, math.inf
    bits = 8 * struct.calcsize(FORMATS[element])
    return (0, 2 ** bits - 1) if element[0] == "u" else (-2 ** (bits - 1), 2 ** (bits - 1) - 1)


def kernel(name, element, expressions):
    stores = "".join(f"out[get_global_linear_id() * {len(expressions)} + {index}] = {text};\n"
                     for index, text in enumerate(expressions))
    return (f"kernel void {name}(global {element} *out, global const {element} *in) {{\n"
            f"{element} x = in[get_global_linear_id()];\n{stores}}}\n")


def load(ir, *sources):
    """The host's shared library of some IR."""
    with tempfile.TemporaryDirectory() as folder:
        run(["clang-22", "-w", "-fPIC", "-shared", "-Wl,--no-undefined", *sources, "-x", "ir", "-",
             "-lm", "-o", folder + "/code.so"], ir)
        return ctypes.CDLL(folder + "/code.so")


class Model:
    def __init__(self, wave_size, version, ir):
        self.wave_size, self.version, self.ir = wave_size, version, ir
        self.library = load(for_host(self.ir), pathlib.Path(__file__).with_suffix(".c"))

    def launch(self, kernel, grid, out_size, given=b"", active=-1):
        """Gives the bytes that `kernel(out, in)` leaves in `out`. `active` is a mask of lanes."""
        out = ctypes.create_string_buffer(out_size)
        given, implicit, packet = map(ctypes.create_string_buffer, [
            given, grid.implicit_arguments(self.version), grid.packet()])
        self.library.prepare(getattr(self.library, kernel), out, given, implicit, packet,
                             self.wave_size, ctypes.c_uint64(active))
        triple = ctypes.c_uint * 3
        for items in grid.groups():
            self.library.runGroup(triple(*items[0].group), triple(*items[0].size))
        return out.raw

    def results(self, name, element, grid, count, inputs, active=-1):
        """For each work-item, the values of the `count` expressions that `kernel` was given."""
        row = struct.Struct(f"{count}{FORMATS[element]}")
        given = struct.pack(f"{len(inputs)}{FORMATS[element]}", *inputs)
        return list(row.iter_unpack(self.launch(name, grid, grid.volume * row.size, given, active)))


class Gpu(Model):
    def __init__(self, wave_size, version, flags, source):
        super().__init__(wave_size, version, compile_text(["lanes-clang"], [
            "--target=amdgcn-amd-amdhsa", "-cl-std=CL2.0", f"-mcode-object-version={version}",
            *flags, "-S", "-emit-llvm"], source))
