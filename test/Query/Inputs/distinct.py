"""Finds intrinsics that read the same and are lowered differently, in `lanes-tblgen --dump`.

Two read the same if they have one summary and the same types in their prototypes.

usage: distinct.py SOURCE
"""
import collections
import pathlib
import re
import sys

from Support.run import run

ENTRY = re.compile(r"^(.*?)(\w+)\((.*)\)\n  summary: (.*)\n((?:  .*\n)*)", re.MULTILINE)
# OpenCL C has two names for these. Without what matches, they are one.
ALIAS = re.compile(r"(?<=^atom)ic|^work_group_(?=barrier)|^intel_(?=sub_group_(?!block))"
                   r"|(?<=block_read)_ui|(?<=block_write)_ui|^arm_(?=dot)")


def readings(dump):
    """For each way to read, the names that have each behaviour."""
    found = collections.defaultdict(lambda: collections.defaultdict(list))
    for returns, name, parameters, summary, rest in ENTRY.findall(dump):
        if summary == "A meaning.":
            continue
        types = re.sub(r"\w+(?=,|$)", "", parameters)
        steps = rest[rest.find("  lowering"):]
        for place, parameter in enumerate(re.findall(r"\w+(?=,|$)", parameters)):
            steps = re.sub(rf'(?<= ){parameter}(?=,|\n)', f"${place}", steps)
        # Nothing but its name tells what a call into a library does.
        behaviour = name if "left to the linker" in steps else steps
        found[summary, returns, types][behaviour].append(name)
    return found


def main(source, *chosen):
    include = pathlib.Path(source, "include")
    clashes, count = {}, 0
    for path in sorted(include.glob("lanes/Defs/**/*.td")):
        if path.stem != path.parent.name or path.stem not in (chosen or [path.stem]):
            continue
        found = readings(run(["lanes-tblgen", "--built-in", "--dump", "-I", include, path]))
        count += len(found)
        for (summary, _, _), behaviours in found.items():
            names = sorted({ALIAS.sub("", each[0]) for each in behaviours.values()})
            if len(names) > 1:
                clashes.setdefault(re.sub(r"\d+", "N", summary), []).append(names)
    for summary, groups in clashes.items():
        print(f"{len(groups)} times '{summary}':", *max(groups, key=len)[:8])
    print(f"{count} readings, {sum(map(len, clashes.values()))} of them ambiguous")
    return bool(clashes) or not count


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
