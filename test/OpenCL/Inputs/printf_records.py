"""usage: printf_records.py CODE_OBJECT_VERSION FLAG...

Runs calls of printf on the host, and reads the buffer by the rules of AMD's runtime.
"""
import ctypes
import re
import struct
import sys

from gpu_model import Gpu, Grid

# In a call, n is 1 and the compiler does not know it.
CALLS = {
    r'"plain: 100\a\b\f\r\v\t\"é\n"': 'plain: 100\a\b\f\r\v\t"é\n',
    r'"%d %5u|%-4x|%c %ld%%%hd", -n, 7u * n, 255, 65, n * -5000000000, (short)-n':
        "-1     7|ff  |A -5000000000%-1",
    r'"%f %.2f %.1e %F %d", n * 0.5f, 1.25, 1e300, n * 0.25, 9':
        "0.500000 1.25 1.0e+300 0.250000 9",
    r'"%.0f %.9f", 1e40, 0.1': "%.0f 0.100000000" % 1e40,
    r'"%v4hld %.1v3hlf %v2ld %d", (int4)(n, -2, 3, 4), (float3)(n, 2, 3), (long2)(-n, 5), 6':
        "1,-2,3,4 1.0,2.0,3.0 -1,5 6",
    r'"%v2hhd %v2hhu %v3hhd %v3hd %.1v2hf %d", (char2)(-n, 2), (uchar2)(200, n), '
    r'(char3)(n, -2, 3), (short3)(-n, 2, 3), (half2)(n, 0.5f), 6':
        "-1,2 200,1 1,-2,3 -1,2,3 1.0,0.5 6",
    r'"%s|%6s|%s|%3s|%.2s|%d", "abc", "four", "", "", "abc", 5': "abc|  four||   |ab|5",
    r'"%s|%s|%s|%d", n ? "yes" : "no", n ? "" : "s", names[n], 5': "yes||the second|5",
    r'"C:\\new\\72\\x %d", n': r"C:\new\72\x 1",
    r'held, n': "held 1",
    r'local_format, n, 2': "extra 1",
}
SOURCE = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
constant char *constant held = "held %d";
constant char *constant names[] = {"first", "the second"};
kernel void flood(global int *out, global int *in) {
  out[get_global_id(0)] = printf("%d", (int)get_global_id(0));
}
kernel void calls(global int *out, global int *in) {
  int n = *in;
  constant char *local_format = "extra %d";
""" + "".join(f"  *out |= printf({call});\n" for call in CALLS) + "}"
ESCAPES = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "v": "\v", "72": ":"}


def formats(ir):
    table = {}
    for text in re.findall(r'^!\d+ = !\{!"(\d+:\d+:.*)"\}', ir, re.M):
        text = re.sub(rb"\\(\\|[0-9A-F]{2})", lambda m: b"\\" if m[1] == b"\\"
                      else bytes.fromhex(m[1].decode()), text.encode()).decode()
        number, count, *rest = text.split(":")
        assert len(rest) == int(count) + 1 and int(number) not in table, text
        table[int(number)] = (list(map(int, rest[:-1])),
                              re.sub(r"\\([abfnrv]|72)", lambda m: ESCAPES[m[1]], rest[-1]))
    return table


def show(text, sizes, data):
    sizes, place = list(sizes), 0

    def convert(conversion):
        nonlocal place
        if conversion[0] == "%%":
            return "%"
        style, lanes, letter = conversion[1], int(conversion[2] or 1), conversion[3]
        size = sizes.pop(0)
        assert size % 4 == 0
        if letter == "s":
            values = [data[place:data.index(0, place)].decode()]
            assert values[0], "the runtime takes an empty string for a null pointer"
            size = len(values[0]) + 4 & -4
        else:
            codes = " efd" if letter in "efg" else "bhiq" if letter in "di" else "BHIQ"
            code = codes[(size // (lanes + (lanes == 3))).bit_length() - 1]
            values = struct.unpack_from(f"{lanes}{code}", data, place)
        place += size
        return ",".join(f"%{style}{letter}" % value for value in values)

    shown = re.sub(r"%%|%([-\d.]*)(?:v(\d+))?[hl]*([cdieEfgGaosuxXp])", convert, text)
    assert not sizes
    return shown


def printed(kernel, items, room):
    """The lines, and what the work-items stored."""
    buffer = ctypes.create_string_buffer(struct.pack("2I", 0, room) + b"\xaa" * (room + 64))
    out = GPU.launch(kernel, Grid((items,), (items,), printf_buffer=ctypes.addressof(buffer)),
                     4 * items, struct.pack("i", 1))
    used, = struct.unpack_from("I", buffer)
    assert used <= room and set(buffer.raw[8 + used:-1]) == {0xaa}
    lines, data = [], buffer.raw[8:8 + used]
    while data:
        sizes, text = FORMATS[int.from_bytes(data[:4], "little")]
        lines.append(show(text, sizes, data[4:4 + sum(sizes)]))
        data = data[4 + sum(sizes):]
    return lines, list(struct.unpack(f"{items}i", out))


GPU = Gpu(32, int(sys.argv[1]), ["-w", *sys.argv[2:]], SOURCE)
FORMATS = formats(GPU.ir)
lines, results = printed("calls", 1, 4096)
for line, expected in zip(lines, CALLS.values(), strict=True):
    assert line == expected, f"{line!r} is not {expected!r}"
assert results == [0]
lines, results = printed("flood", 20, 100)
assert results == [0] * 11 + [-1] * 9 and lines == list(map(str, range(11))), (lines, results)
