"""What the name of a builtin that stock Clang lacks says of its instruction."""

import re

# gfx11 and gfx12 renamed some operations.
ATOMICS = {
    "add": "add(_uint|_u32|_u64)?", "sub": "sub(_uint|_u32|_u64)?",
    "inc": "inc(_uint|_u32|_u64)?", "dec": "dec(_uint|_u32|_u64)?",
    "smin": "(smin|min_int|min_i32|min_i64)", "smax": "(smax|max_int|max_i32|max_i64)",
    "umin": "(umin|min_uint|min_u32|min_u64)", "umax": "(umax|max_uint|max_u32|max_u64)",
    "fmin": "(fmin|min(_num)?_f32|min(_num)?_f64)", "fmax": "(fmax|max(_num)?_f32|max(_num)?_f64)",
    "fadd": "(pk_)?add_b?f(16|32|64)", "sub_clamp_u32": "(csub|csub_u32|sub_clamp_u32)",
}
DIMENSIONS = {"1d": "1D", "2d": "2D", "3d": "3D", "cube": "CUBE", "1darray": "1D_ARRAY",
              "2darray": "2D_ARRAY", "2dmsaa": "2D_MSAA", "2darraymsaa": "2D_MSAA_ARRAY"}
SIZES = {8: "(u?byte|[ub]8)", 16: "(u?short|[ub]16)", 32: "(dword|b32)"}
OTHERS = {
    "fmul_legacy": r"v_mul_(legacy|dx9_zero)_f32", "fma_legacy": r"v_fmac?_(legacy|dx9_zero)_f32",
    "fmad_ftz": r"v_ma[cd]_f32", "rcp_legacy": "v_rcp_legacy", "rsq_legacy": "v_rsq_legacy",
    "mul_i24": "v_mul_i32_i24", "mul_u24": "v_mul_u32_u24", "mulhi_i24": "v_mul_hi_i32_i24",
    "mulhi_u24": "v_mul_hi_u32_u24", "sffbh": "v_(ffbh|cls)_i32", "writelane": "v_writelane_b32",
    "wave_shuffle": "ds_bpermute_b32|v_readlane_b32",
    "lds_param_load": "l?ds_param_load", "wave_id": "ttmp8",
    "interp_inreg_p10": "v_interp_p10_f32", "interp_inreg_p2": "v_interp_p2_f32",
    "interp_inreg_p10_f16": "v_interp_p10_f16", "interp_inreg_p2_f16": "v_interp_p2_f16",
    # These two only hand on a register.
    "dispatch_id": r"mov_b\d+\w* v\S+ s\[?10", "make_texture": "flat_store",
}


def size_pattern(bits):
    return SIZES.get(bits, f"(dwordx{bits // 32}|b{bits})")


def image_pattern(name, gpu):
    operation, dimension, data, *gradient, address = re.fullmatch(
        rf"image_(\w+)_({'|'.join(DIMENSIONS)})_([^_]+)(?:_(f16))?_([^_]+)", name).groups()
    states_dimension = len(gpu) == len("gfx1000")
    if operation.startswith("atomic_"):
        mnemonic = "atomic_" + ATOMICS.get(operation[7:], operation[7:])
    else:
        mnemonic = re.sub("^get", "get_", operation).replace("load_x", "load")
        if states_dimension and re.search("_c?d(_|$)", operation) and "f16" in (*gradient, address):
            mnemonic += "_g16"

    def flag(word, is_set):
        return rf"(?{'=' if is_set else '!'}.* {word}\b)"
    return (f"image_{mnemonic} " + " ?off, " * (data == "nortn")
            + flag("d16", data.endswith("f16") and "atomic" not in operation)
            + flag("a16", address.endswith("16"))
            + (flag("dim:SQ_RSRC_IMG_" + DIMENSIONS[dimension], True) if states_dimension
               else flag("da", "array" in dimension or dimension == "cube")))


def buffer_pattern(name, gpu):
    addressing = r" .*\bidxen" if name.startswith("struct") else r" (?!.*idxen)"
    if atomic := re.search(r"buffer_atomic_(\w+_u32|[a-z]+)", name):
        wide = r"(?=\w*(_x2|64) )" if name.endswith("64") else r"(?!\w*(_x2|64) )"
        return rf"buffer_atomic_{wide}{ATOMICS.get(atomic[1], atomic[1])}(_x2|_b\d+)?{addressing}"
    kind, verb, data = re.search(r"(t?buffer)_(load|store)_(?:format_)?(\w+)", name).groups()
    if data[0] == "b":
        return f"{kind}_{verb}_{size_pattern(int(data[1:]))}{addressing}"
    channels = "xyzw"[:int(data[1]) if data[0] == "v" else 1]
    form = "(format_d16|d16_format)" if data.endswith("16") else "format"
    return f"{kind}_{verb}_{form}_{channels}{addressing}"


def expected_instruction(name, gpu):
    """A regular expression."""
    if name.startswith("image_"):
        return image_pattern(name, gpu)
    if name.startswith("s_buffer_load"):
        # The sweep's offset is divergent, which makes it vector loads. See buffers.cl.
        count, bits = re.search(r"_(?:v(\d+))?[iuf](\d+)", name).groups()
        bits = int(count or 1) * int(bits)
        if bits <= 16:
            return f"buffer_load_(d16_b|[ui]){bits} "
        words = -(-bits // 32)
        return f"buffer_load_({size_pattern(32 * min(words, 4))}{'|dwordx4' * (words == 3)}) "
    if "buffer_" in name:
        return buffer_pattern(name, gpu)
    return OTHERS.get(name, name)
