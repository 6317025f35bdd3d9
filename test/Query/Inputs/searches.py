"""Scores `lanes find`: a search passes if the wanted family is in its first five rows.

usage: searches.py FILE PERCENT
"""
import pathlib
import re
import sys

from Support.run import attempt

ROWS = 5


def read(path):
    lines = pathlib.Path(path).read_text().splitlines()
    return [line.split(" | ") for line in lines if line and not line.startswith("#")]


def first_rows(words, *options):
    """Guesses go to the standard error, and do not count."""
    return [row.split()[0] for row in
            attempt(["lanes", "find", words, *options]).stdout.splitlines()[:ROWS]]


def main(path, percent):
    searches, passed, first = read(path), 0, 0
    for words, wanted in searches:
        names = first_rows(words)
        hits = [bool(re.match(wanted, name)) for name in names]
        passed += any(hits)
        first += any(hits[:1])
        if not any(hits):
            print(f"missed '{words}':", *names)
    print(f"{passed} of {len(searches)} in the first {ROWS} rows, {first} in the first")
    return passed * 100 < len(searches) * int(percent)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
