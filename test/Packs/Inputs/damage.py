"""damage.py PACK FAULT OUTPUT: writes a copy of a pack that has one fault."""

import sys

from image import VERSION_AT, Image

ANY_OF, POINTER, FLOAT = 1, 10, 4


def add_conditions(image, levels, copies):
    """Each condition holds `copies` of the one before it."""
    lists, conditions = image.count("lists"), image.count("conditions")
    image.append("lists", [[conditions - 1 + level]
                           for level in range(levels) for _ in range(copies)])
    image.append("conditions", [[ANY_OF, 0, 0, lists + level * copies, copies]
                                for level in range(levels)])


def put(section, record, word, value):
    return lambda image: image.set(image.word_at(section, record, word), value)


FAULTS = {
    "new": lambda image: image.set(VERSION_AT, 99),
    "old": lambda image: image.set(VERSION_AT, 1),
    "section": lambda image: image.set(image.range_at("instances") + 4, 1 << 24),
    "dangling": put("instances", 0, 4, 9999),
    "cycle": put("types", 1, 1, 1),
    "kind": put("conditions", 0, 0, 77),
    "float": put("types", 1, 0, FLOAT | 24 << 16),
    "void": put("parameters", 0, 1, 0),
    "deep": lambda image: image.append(
        "types", [[POINTER, image.count("types") - 1 + n, 0, 0, 0, 0] for n in range(99)]),
    "exponential": lambda image: add_conditions(image, 30, 2),
    "operation": put("code", 0, 0, 0),
    "result": lambda image: put("instances", 0, 4, 1)(image),
}

pack, fault, output = sys.argv[1:]
image = Image(pack)
FAULTS[fault](image)
print(f"#pragma lanes_pack __lanes_rotate {image.save(output)}")
