"""usage: on_gpu_model.py WAVE_SIZE CODE_OBJECT_VERSION FLAG...

Executes the work-item functions, barriers, copies and collectives, with partial groups.
"""
import itertools
import math
import operator
import random
import sys

from gpu_model import Gpu, Grid, extremes, kernel

WAVE = int(sys.argv[1])
GRIDS = [Grid((10, 5, 3), (7, 5, 2), (100, 2 ** 33, 7)), Grid((201,), (200,), (5,)),
         Grid((9, 12), (8, 8)), Grid((1024 + 969,), (1024,))]
TYPES = ["int", "uint", "long", "ulong", "half", "float", "double"]
NARROW_TYPES = ["char", "uchar", "short", "ushort"]


def waves(items):
    return [items[first:first + WAVE] for first in range(0, len(items), WAVE)]


def positions(grid, items, item):
    """Each expression, with its value in `item`."""
    linear = items.index(item)
    full = math.prod(grid.group_size)
    expected = {
        "get_work_dim()": grid.dimensions, "get_local_linear_id()": linear,
        "get_global_linear_id()": item.index, "get_sub_group_id()": linear // WAVE,
        "get_sub_group_local_id()": linear % WAVE, "get_num_sub_groups()": len(waves(items)),
        "get_sub_group_size()": len(waves(items)[linear // WAVE]),
        "get_max_sub_group_size()": min(WAVE, full),
        "get_enqueued_num_sub_groups()": -(-full // WAVE)}
    for name, values, beyond in [
            ("global_size", grid.size, 1), ("local_size", item.size, 1),
            ("enqueued_local_size", grid.group_size, 1), ("num_groups", grid.counts, 1),
            ("global_id", tuple(map(operator.add, item.position, grid.offset)), 0),
            ("local_id", item.local, 0), ("group_id", item.group, 0),
            ("global_offset", grid.offset, 0)]:
        for axis, value in enumerate([*values, beyond]):
            # in[0] is zero, which the compiler cannot know.
            expected[f"get_{name}({axis})"] = expected[f"get_{name}(in[0] + {axis})"] = value
    return expected


def collectives(element, scope, values, size):
    """Each expression, with its value in each of the work-items whose x are `values`."""
    low, high = extremes(element)
    add = operator.add if high == math.inf else lambda a, b: (a + b - low) % (high - low + 1) + low
    expected = {}
    for name, combine, identity in ("add", add, 0), ("min", min, high), ("max", max, low):
        scan = list(itertools.accumulate(values, combine, initial=identity))
        expected[f"{scope}_reduce_{name}(x)"] = scan[-1:] * len(values)
        expected[f"{scope}_scan_inclusive_{name}(x)"] = scan[1:]
        expected[f"{scope}_scan_exclusive_{name}(x)"] = scan[:-1]
    same = {}
    if scope == "sub_group":
        same["sub_group_broadcast(x, get_sub_group_size() / 2)"] = values[len(values) // 2]
        same[f"sub_group_broadcast(({element}3)(0, 1, x), 0).z"] = values[0]
    else:
        x, y, z = size[0] - 1, size[1] // 2, size[2] - 1
        ids = ["get_local_size(0) - 1", "get_local_size(1) / 2", "get_local_size(2) - 1"]
        for count, index in enumerate([x, x + size[0] * y, x + size[0] * (y + size[1] * z)], 1):
            same[f"work_group_broadcast(x, {', '.join(ids[:count])})"] = values[index]
    if element == "int":
        same[f"{scope}_all(x | 4) != 0"] = same[f"{scope}_any(x & 0) == 0"] = 1
        same[f"{scope}_all(x % 61) != 0"] = all(value % 61 for value in values)
        same[f"{scope}_any(x % 61 == 0) != 0"] = not all(value % 61 for value in values)
    return expected | {text: [value] * len(values) for text, value in same.items()}


def check_positions(grid):
    rows = GPU.results("positions", "ulong", grid, len(POSITIONS), [0] * grid.volume)
    for items in grid.groups():
        for item in items:
            for (text, value), found in zip(positions(grid, items, item).items(), rows[item.index]):
                assert found == value, f"{text} is {found}, not {value}, in {item}"


def check_collectives(grid, scope, element):
    rng = random.Random(element)
    low, high = extremes(element)
    # Sums of these floats are exact in any order.
    span = (-9, 9) if high == math.inf else (low, high)
    inputs = [rng.randint(*span) for _ in range(grid.volume)]
    rows = GPU.results(f"{scope}_{element}", element, grid, len(COLLECTIVES[scope, element]),
                       inputs)
    for items in grid.groups():
        for team in waves(items) if scope == "sub_group" else [items]:
            expected = collectives(element, scope, [inputs[item.index] for item in team],
                                   team[0].size)
            for (text, values), found in zip(expected.items(),
                                             zip(*(rows[item.index] for item in team))):
                assert list(found) == values, f"{text} of {element} is {found}, not {values}"


# Each group gathers, reverses and scatters a block that is larger than itself.
COPIES = """
#define COPY(T) kernel void copy_##T(global T *out, global const T *in) {                 \\
  local T block[300], reversed[300];                                                      \\
  size_t items = get_local_size(0) * get_local_size(1) * get_local_size(2);               \\
  out += 900 * (get_group_id(0) + get_num_groups(0) *                                     \\
                (get_group_id(1) + get_num_groups(1) * get_group_id(2)));                 \\
  prefetch(in, 600);                                                                      \\
  event_t done = async_work_group_copy(block, in, 100, 0);                                \\
  done = async_work_group_strided_copy(block + 100, in, 200, 3, done);                    \\
  wait_group_events(1, &done);                                                            \\
  for (size_t i = get_local_linear_id(); i < 300; i += items)                             \\
    reversed[i] = block[299 - i];                                                         \\
  barrier(CLK_LOCAL_MEM_FENCE);                                                           \\
  event_t both[2] = {async_work_group_copy(out, reversed, 299, 0),                        \\
                     async_work_group_strided_copy(out + 300, reversed, 300, 2, 0)};      \\
  wait_group_events(2, both);                                                             \\
}
COPY(char) COPY(short3) COPY(float4)

// Each work-item reads what another wrote, with a different kind of barrier each time.
kernel void barriers(global uint *out, global const uint *in) {
  local uint shared[256], count;
  size_t own = get_local_linear_id();
  size_t items = get_local_size(0) * get_local_size(1) * get_local_size(2);
  shared[own] = own;
  count = 0;
  work_group_barrier(CLK_LOCAL_MEM_FENCE);
  uint next = shared[(own + 1) % items];
  atomic_inc(&count);
  work_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_device);
  shared[own] = next;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_linear_id()] =
      count * 1000 + shared[own - 2 * get_sub_group_local_id() + get_sub_group_size() - 1];
}
"""


def check_copies(grid, name, size):
    given = random.Random(name).randbytes(600 * size)
    elements = [given[first:first + size] for first in range(0, len(given), size)]
    block = (elements[:100] + elements[::3])[::-1]
    expected = b"".join(block[:299] + [bytes(size)] + [each + bytes(size) for each in block])
    expected *= math.prod(grid.counts)
    assert GPU.launch("copy_" + name, grid, len(expected), given) == expected, name


def check_barriers(grid):
    rows = GPU.results("barriers", "uint", grid, 1, [])
    for items in grid.groups():
        for wave in waves(items):
            for item, mirror in zip(wave, wave[::-1]):
                assert rows[item.index] == (
                    len(items) * 1000 + (items.index(mirror) + 1) % len(items),), item


SOME = next(GRIDS[0].groups())
POSITIONS = positions(GRIDS[0], SOME, SOME[0])
COLLECTIVES = {(scope, element): collectives(element, scope, [0], (1, 1, 1))
               for scope, types in [("sub_group", TYPES + NARROW_TYPES), ("work_group", TYPES)]
               for element in types}
GPU = Gpu(WAVE, int(sys.argv[2]), sys.argv[3:],
          "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + COPIES
          + kernel("positions", "ulong", POSITIONS)
          + "".join(kernel("_".join(key), key[1], texts) for key, texts in COLLECTIVES.items()))

for grid in GRIDS[:-1]:
    check_positions(grid)
    check_barriers(grid)
    for name, size in ("char", 1), ("short3", 8), ("float4", 16):
        check_copies(grid, name, size)
# The last has the most waves, and a last wave with fewer lanes than that.
for grid in GRIDS:
    for scope, element in COLLECTIVES:
        if grid is GRIDS[0] or element == "int":
            check_collectives(grid, scope, element)
