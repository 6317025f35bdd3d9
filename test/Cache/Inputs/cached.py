#!/usr/bin/python3
"""cached.py COUNT ARGUMENT...: compiles COUNT times with the cache in ./cache, and prints what
became of each. Each must give the object, messages, status and dependencies that no cache gives."""
import re
import sys
from collections import Counter
from pathlib import Path

from Support.run import attempt, run


def command(arguments, name, folder=""):
    return ["env", f"LANES_CACHE={folder}", "lanes-clang", "-c", "-o", f"{name}.o",
            "-MD", "-MF", f"{name}.d", "-MT", "target", *arguments]


def results(arguments, name, folder="", cwd=Path()):
    outputs = {"object": cwd / f"{name}.o", "dependencies": cwd / f"{name}.d"}
    for output in outputs.values():
        output.unlink(missing_ok=True)
    done = attempt(command(arguments, name, folder), cwd=cwd)
    return {"status": done.returncode, "messages": done.stderr, "output": done.stdout,
            **{what: path.exists() and path.read_bytes() for what, path in outputs.items()}}


def compare(arguments, cached, plain):
    for what in plain:
        if cached[what] != plain[what]:
            shown = "" if what == "object" else f":\n{cached[what]}\nand without it:\n{plain[what]}"
            sys.exit(f"{' '.join(arguments)}: the cache changes the {what}{shown}")


def outcomes(folder):
    report = run(["env", f"LANES_CACHE={folder}", "lanes", "cache"])
    return Counter({"hit": int(re.search(r"^Hits +(\d+)", report, re.M)[1]),
                    **{reason: int(count) for count, reason in
                       re.findall(r"^ *(\d+)  (.*) \(last: ", report, re.M)}})


def main(count, *arguments):
    plain = results(arguments, "out")
    for _ in range(int(count)):
        before = outcomes("cache")
        compare(arguments, results(arguments, "out", "cache"), plain)
        print(*(outcomes("cache") - before))
    print(plain["messages"], end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
