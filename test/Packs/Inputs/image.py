"""Edits the records of a pack and mends its checksum. The layout is Format.h's."""

import struct

import xxhash

SECTIONS = ["strings", "names", "lists", "instances", "parameters", "types",
            "conditions", "spans", "lowerings", "code", "integers"]
RECORD_WORDS = dict(names=4, lists=1, instances=11, parameters=5, types=6,
                    conditions=5, spans=8, lowerings=3, code=1, integers=2)
VERSION_AT, CHECKSUM_AT, LIBRARY_AT, SECTIONS_AT = 8, 16, 24, 168


class Image:
    def __init__(self, path):
        with open(path, "rb") as file:
            self.bytes = bytearray(file.read())

    def get(self, offset):
        return struct.unpack_from("<I", self.bytes, offset)[0]

    def set(self, offset, value):
        struct.pack_into("<I", self.bytes, offset, value)

    def range_at(self, section):
        return SECTIONS_AT + 8 * SECTIONS.index(section)

    def count(self, section):
        return self.get(self.range_at(section) + 4)

    def word_at(self, section, record, word=0):
        return self.get(self.range_at(section)) + 4 * (record * RECORD_WORDS[section] + word)

    def append(self, section, records):
        """Moves a section to the end of the file, with more records."""
        count = self.count(section)
        old = self.bytes[self.word_at(section, 0):self.word_at(section, count)]
        self.bytes += bytes(-len(self.bytes) % 8)
        self.set(self.range_at(section), len(self.bytes))
        self.set(self.range_at(section) + 4, count + len(records))
        self.bytes += old + b"".join(struct.pack(f"<{len(r)}I", *r) for r in records)

    def save(self, path):
        """Returns the checksum as a header spells it."""
        checksum = xxhash.xxh3_64_intdigest(self.bytes[LIBRARY_AT:])
        struct.pack_into("<Q", self.bytes, CHECKSUM_AT, checksum)
        with open(path, "wb") as file:
            file.write(self.bytes)
        return f"x{checksum:X}"
