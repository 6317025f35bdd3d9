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


def answer(words, *options):
    """The names in the first rows, and whether those are only the nearest to an empty result."""
    done = attempt(["lanes", "find", words, *options])
    rows = done.stderr.splitlines()[1:] if done.returncode else done.stdout.splitlines()
    return [row.split()[0] for row in rows[:ROWS]], bool(done.returncode)


def first_rows(words, *options):
    return answer(words, *options)[0]


def main(path, percent):
    searches, passed, first, suggested = read(path), 0, 0, 0
    for words, wanted in searches:
        names, is_guess = answer(words)
        hits = [bool(re.match(wanted, name)) for name in names]
        passed += any(hits) and not is_guess
        first += any(hits[:1]) and not is_guess
        suggested += any(hits) and is_guess
        if not any(hits):
            print(f"missed '{words}':", *names)
    print(f"{passed} of {len(searches)} in the first {ROWS} rows, {first} in the first; "
          f"{suggested} more among the suggestions")
    return passed * 100 < len(searches) * int(percent)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
