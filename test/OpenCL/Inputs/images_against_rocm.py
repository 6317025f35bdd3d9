"""usage: images_against_rocm.py BITCODE_FOLDER GPU...

Runs every image function of Lanes and of ROCm on the host, with random descriptors and arguments.
Both must give the image unit the same instruction and operands, and return the same.
"""
import ctypes
import itertools
import re
import struct
import sys

from gpu_model import for_host, load
from stock_header import PRAGMAS, WHOLE_HEADER, compile_text, overloads
from Support.seeds import seeded

SLOT = 32
ROUNDS = 12
CLK_ABGR = 0x10c3
SAMPLERS = [coordinates | addressing | filtering for coordinates, addressing, filtering
            in itertools.product([0, 1], [0, 2, 4, 6, 8], [0x10, 0x20])]


def recorder(declared):
    """Defines an intrinsic to log its name and operands, and to return part of @reply."""
    returns, name, takes = declared.groups()
    types = re.findall(r"(?:^|, )(<[^>]*>|\w+)", takes)
    parameters = ", ".join(f"{each} %a{index}" for index, each in enumerate(types))
    # Only its first channel is stored of one float, whatever the mask says.
    mask = "%a1" if "image_store" in name and types[0] == "float" else None
    return "\n".join([
        f'@name_{name} = constant [{len(name) + 1} x i8] c"{name}\\00"',
        f"define {returns} @model_{name}({parameters}) {{",
        f"store ptr @name_{name}, ptr @called", *[f"%mask = and i32 {mask}, 1"] * bool(mask),
        *(f"store {each} {'%mask' if mask == f'%a{index}' else f'%a{index}'}, "
          f"ptr getelementptr (i8, ptr @operands, i32 {SLOT * index}), align 1"
          for index, each in enumerate(types)),
        "ret void" if returns == "void"
        else f"%r = load {returns}, ptr @reply, align 4\nret {returns} %r",
        "}"])


class Side:
    def __init__(self, command, source):
        ir = for_host(compile_text(command, ["-O1", "-w", "-S", "-emit-llvm"], source))
        ir = re.sub(r"^declare (<[^>]*>|\w+) @model_((?:image|struct)\w+)\((.*)\).*", recorder, ir,
                    flags=re.M)
        ir = re.sub(r"^declare .*@model_rcp_f32.*", "define float @model_rcp_f32(float %x) {\n"
                    "%r = fdiv float 1.0, %x\nret float %r\n}", ir, flags=re.M)
        self.library = load(ir.replace("define hidden", "define") + f"""
            @called = global ptr null
            @operands = global [{20 * SLOT} x i8] zeroinitializer
            @reply = constant [4 x i32] [i32 1009007652, i32 1026046020, i32 7, i32 -9]
            """)

    def call(self, number, *given):
        """The instruction, if any, its operands and the function's result."""
        called = ctypes.c_char_p.in_dll(self.library, "called")
        operands = (ctypes.c_char * (20 * SLOT)).in_dll(self.library, "operands")
        called.value, operands.raw = None, bytes(20 * SLOT)
        block = ctypes.create_string_buffer(1024)
        start = -ctypes.addressof(block) % 128
        places = range(start, start + 4 * 128, 128)
        for place, data in zip(places, given):
            block[place:place + len(data)] = data
        getattr(self.library, f"f{number}")(*(ctypes.byref(block, place) for place in places))
        return called.value, operands.raw, block.raw[places[-1]:][:16]


def function(number, overload, sampler="sampler"):
    arguments = ["image", *(sampler if each == "sampler_t" else f"*(global {each} *)(in + {index})"
                            for index, each in enumerate(overload.takes[1:]))]
    result = f"*(global {overload.returns} *)out = " * (overload.returns != "void")
    return (f"void f{number}({overload.takes[0]} image, sampler_t sampler, global int4 *in, "
            f"global int4 *out) {{ {result}{overload.name}({', '.join(arguments)}); }}\n")


def random_case(rng, overload, turn):
    image = rng.randbytes(32) + struct.pack("3I", turn % 16, turn % 20, rng.randint(1, 16384))
    arguments = b"".join(
        struct.pack("4f", *(rng.uniform(-3, 9) for _ in range(4))) if each.startswith("float")
        else struct.pack("8e", *(rng.uniform(-3, 9) for _ in range(8))) if each.startswith("half")
        else struct.pack("4i", *(rng.randint(-99, 20000) for _ in range(4)))
        for each in overload.takes[1:])
    return image, rng.randbytes(16), arguments


def mended(found, name, image, generation, is_constant):
    """What ROCm gives, but where it departs from the specification or from its own runtime."""
    called, operands, result = found
    number = int.from_bytes(result, "little")
    if name == "get_image_channel_order" and number == 666:
        number = CLK_ABGR
    if name == "get_image_num_mip_levels":
        # It gives the last level, whose field gained a lower bit on gfx12.
        number = 1 + (number if generation < 12 else 2 * number + (image[13] >> 7))
    if is_constant and generation >= 10:
        words = list(struct.unpack_from("4I", operands, 4 * SLOT))
        words[1] <<= generation >= 12  # The last level of detail moved.
        words[3] = 0  # Its border is opaque.
        operands = operands[:4 * SLOT] + struct.pack("4I", *words) + operands[4 * SLOT + 16:]
    return called, operands, number.to_bytes(16, "little")


def compare(folder, gpu, flags, functions):
    major, minor, step = re.fullmatch(r"gfx(\d+)(.)(.)", gpu).groups()
    source = PRAGMAS + "".join(function(number, *each) for number, each in enumerate(functions))
    version = int(major) * 1000 + int(minor) * 100 + int(step, 16)
    ours = Side(["lanes-clang", *flags], source)
    # ROCm samples only read-only images.
    source = re.sub(r"read_write(.*image, sampler,)", r"read_only\1", source)
    links = [word for name in ("opencl", "ockl")
             for word in ["-Xclang", "-mlink-builtin-bitcode", "-Xclang", f"{folder}/{name}.bc"]]
    theirs = Side(["clang-22", *flags, *WHOLE_HEADER, *links],
                  f"constant int __oclc_ISA_version = {version};\n" + source)
    for number, (overload, *constant) in enumerate(functions):
        rng = seeded(gpu, number)
        for turn in range(20 if "channel" in overload.name else ROUNDS):
            case = random_case(rng, overload, turn)
            found = ours.call(number, *case)
            expected = mended(theirs.call(number, *case), overload.name, case[0], int(major),
                              bool(constant))
            assert found[0] or overload.name.startswith("get_"), f"{overload} does nothing"
            assert found == expected, f"{overload} {constant} on {gpu}:\n" + "\n".join(
                f"{called} {operands.rstrip(bytes(1)).hex(' ', -4)} -> {result.hex()}"
                for called, operands, result in (found, expected))


def chooses_level(overload):
    return "sampler_t" in overload.takes and len(overload.takes) > 3


def main(folder, *gpus):
    for gpu in gpus:
        flags = ["--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-cl-std=CL2.0", "-nogpulib"]
        chosen = [each for each in overloads(flags) if "_image" in each.name
                  # ROCm has no code for these.
                  and not (gpu == "gfx90a" and chooses_level(each))
                  and not (gpu.startswith("gfx7") and each.name.endswith("imageh"))]
        compare(folder, gpu, flags, [(each,) for each in chosen])
        sampled = next(each for each in chosen if each.takes[1:] == ("sampler_t", "float2")
                       and each.takes[0].endswith("image2d_t"))
        compare(folder, gpu, flags, [(sampled, str(sampler)) for sampler in SAMPLERS])
        print(f"{gpu}: {len(chosen)} functions and {len(SAMPLERS)} constant samplers")


main(*sys.argv[1:])
