"""Reads each formula of a reference as Python, and applies it to its worked example.

Python's integers have no width, so a formula that depends on one is passed over.

usage: formulas.py FOLDER
"""
import math
import pathlib
import re
import sys

from examples import Case, element_of, encode, load

NEEDS_A_WIDTH = re.compile(r"signed\(|bits\(|bytes|.narrow\(|<<.*(>>|==)|zeros|rint|round|/ "
                           r"|for each|memory|popcount")
LINE = re.compile(r"result(?:\[(\d)\](?=\[))?(?:\[(.*?)\])? = (.*?)(?:, for i < (\d+))?")
SAME = {name: lambda x: x for name in ("widen", "narrow")}
FUNCTIONS = {**SAME, "fma": lambda a, b, c: a * b + c, "isnan": math.isnan, "integer": int,
             "inf": math.inf, "copysign": math.copysign, "sqrt": math.sqrt,
             **{f.__name__: lambda x, f=f: math.copysign(f(x), x)
                for f in (math.floor, math.ceil, math.trunc)}}


def as_python(text):
    """Turns each `a ? b : c` round, from the innermost brackets out."""
    def choice(part):
        return re.sub(r"^(.*?) \? (.*?) : (.*)$", r"(\2) if (\1) else (\3)", part)
    levels = [""]
    for letter in re.sub("!(?!=)", "~", text):
        if letter in ")]":
            inner = ", ".join(map(choice, levels.pop().split("\0")))
            levels[-1] += inner + letter
        else:
            levels[-1] += "\0" if letter == "," else letter
        if letter in "([":
            levels.append("")
    return choice(levels[0])


def values_of(kind, text):
    number = float if "float" in kind and "mfloat" not in kind else int
    parts = [[number(lane) for lane in part.split(", ") if lane] for part in text.split("; ")]
    is_scalar = "*" not in kind and not re.search(r"\bsv[^p]|\dx\d", kind)
    return parts[0][0] if is_scalar else parts if len(parts) > 1 else parts[0]


def agrees(case, formula):
    element, size = element_of(case.kind)
    lowest = -(256 ** size // 2) if element == "int" else 0
    names = {**FUNCTIONS, "saturate": lambda x: min(max(x, lowest), lowest + 256 ** size - 1),
             **{name: values_of(kind, given["value"])
                for (kind, name), given in zip(case.parameters, case.example["arguments"])}}
    wanted = [part.split(", ") for part in case.example["results"][0]["value"].split("; ")]
    unseen = {(part, lane) for part, lanes in enumerate(wanted) for lane in range(len(lanes))}
    for line in filter(None, map(LINE.fullmatch, formula)):
        part, place, rule, count = int(line[1] or 0), line[2] or "0", as_python(line[3]), line[4]
        for names["i"] in range(int(count or len(wanted[part])) if "i" in place else 1):
            lane = eval(place, names)
            if lane >= len(wanted[part]):
                break
            unseen.remove((part, lane))
            if wanted[part][lane] in ("?", "nan"):
                continue
            value = eval(rule, names)
            if "float" not in element:
                value = int(value) & (1 if "bool" in case.kind else -1)
            kind = case.kind.replace("svbool", "uint8")
            if encode(kind, str(value), 0) != encode(kind, wanted[part][lane], 0):
                return False
    return not unseen


def main(folder):
    readable = [(Case(*each), each[3]["formula"]) for each in load(pathlib.Path(folder))
                if "formula" in each[3]
                and not NEEDS_A_WIDTH.search(each[3]["formula"][0].replace("= narrow(", "= (")
                                             + "".join(each[3]["formula"][1:]))]
    wrong = [(case, formula) for case, formula in readable if not agrees(case, formula)]
    for case, formula in wrong:
        print(case.name, formula, case.example)
    print(f"{len(readable) - len(wrong)} of {len(readable)} formulas give their examples")
    return bool(wrong) or not readable


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
