"""Differences from stock Clang, the exceptions that excuse them, and how they are shown.

A line of an exceptions file is `KIND PATTERN REASON`. The pattern is a regular expression
for whole names. A difference of the kinds `longer` and `compile` cannot be excused.
"""
import collections
import dataclasses
import re
import textwrap

from Differential.stock import stem

# The check that finds each kind of difference that an exception can excuse.
EXCUSABLE = {"missing": "names", "extra": "extras", "prototype": "prototypes", "macro": "macros",
             "immediate": "immediates", "feature": "features", "code": "assembly",
             "stock-fails": "assembly", "result": "results"}


@dataclasses.dataclass(frozen=True)
class Difference:
    kind: str
    name: str
    detail: object = ""  # Text, or a function that makes it when that takes work.


@dataclasses.dataclass
class Excuse:
    kind: str
    pattern: re.Pattern
    place: str

    def covers(self, name):
        return bool(self.pattern.fullmatch(name))


def read_exceptions(paths):
    found = []
    for path in paths:
        for number, line in enumerate(path.read_text().splitlines(), 1):
            fields = line.split(None, 2)
            if not fields or line.startswith("#"):
                continue
            if len(fields) < 3 or fields[0] not in EXCUSABLE:
                raise SystemExit(f"{path}:{number}: expected a kind ({', '.join(EXCUSABLE)}), "
                                 "a pattern and a reason")
            found.append(Excuse(fields[0], re.compile(fields[1]), f"{path.name}:{number}"))
    return found


def summarise(names):
    counts = collections.Counter(map(stem, names))
    example = {stem(name): name for name in names}
    words = [example[key] if count == 1 else f"{key}*{count}" for key, count in counts.items()]
    return textwrap.fill(" ".join(words[:600]) + " ..." * (len(words) > 600), 160,
                         initial_indent="  ", subsequent_indent="  ")


def show(differences, limit):
    """Shows the first difference of each family in full, then sums up the names."""
    by_kind = {}
    for each in differences:
        by_kind.setdefault(each.kind, []).append(each)
    for kind, group in by_kind.items():
        names = sorted({each.name for each in group})
        print(f"FAIL {kind}: {len(names)} names\n{summarise(names)}")
        examples = {re.sub(r"_[mxz]$|_n(?=_|$)|q(?=_|$)", "", stem(each.name)): each
                    for each in reversed(group) if each.detail}
        for each in list(examples.values())[::-1][:limit]:
            print(f"  {each.name}: {each.detail() if callable(each.detail) else each.detail}")
