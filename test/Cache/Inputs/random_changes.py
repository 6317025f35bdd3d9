#!/usr/bin/python3
"""Changes a small tree at random. After each change, parallel jobs compile it with a shared cache
while others are killed, and each that finishes must give what no cache gives."""
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cached import command, compare, outcomes, results
from Support.seeds import seeded

RANDOM = seeded("cache")
HEADERS = ["a", "b", "c"]
# In the order of search. Only the last has every header, and the others may not exist.
FOLDERS = ["one", "two", "early", "late"]
SOURCES = ["one/p.c", "one/q.c", "two/r.c", "two/s.cpp"]
# Each $ becomes a digit, and each @ the header's name.
HARMLESS = [
    "static inline int @_$(int x) { return x * $ + __LINE__; }",
    "#undef SHARED\n#define SHARED $",
    '#if __has_include("maybe.h")\n#undef SHARED\n#define SHARED 7$\n#endif',
    "enum { @_count_$ = __COUNTER__ };",
    "#pragma pack(push, 1)\nstruct @_$ { char c; int i; };\n#pragma pack(pop)",
    "int @_table_$[] = {$, __INCLUDE_LEVEL__};",
    '#include "c.h"',
]
TROUBLESOME = [
    "#warning @ $", "#error @ $", "#pragma pack(2)", "static int @_unused_$(void) { return $; }",
    "int @_code_$(void) { return $; }", "const char *@_base_$ = __BASE_FILE__;",
    '#pragma push_macro("SHARED")\n#undef SHARED\n#define SHARED 9$',
    "#pragma GCC visibility push(hidden)",
]
INCLUDES = ['#include "a.h"\n#include <b.h>\n',
            '#define SHARED 3\n#include <a.h>\n#include "b.h"\n']
COMMENTS = ["", "// One.\n", "/* Two\n   lines. */\n\n", "\ufeff", "/* a /* b */\n"]
BODY = """#include "c.h"
#pragma GCC diagnostic ignored "-Wignored-pragmas"
#pragma pop_macro("SHARED")
#ifndef SHARED
#define SHARED 0
#endif
struct padded { char c; int i; };
int f(void) { return a() + b() * SHARED + c() * FLAG + __COUNTER__ + __LINE__ + %d; }
unsigned long size = sizeof(struct padded);
"""


def write_header(path, trouble=0.5):
    name = path.stem
    lines = RANDOM.sample(HARMLESS, 2) + RANDOM.sample(TROUBLESOME, RANDOM.random() < trouble)
    text = "".join(line.replace("@", name).replace("$", str(digit)) + "\n"
                   for digit, line in enumerate(lines))
    text += f"static inline int {name}(void) {{ return 1{RANDOM.randrange(10)}; }}\n"
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    path.write_text(f"#ifndef {name}_H\n#define {name}_H\n{text}#endif\n")


def write_source(path):
    path.parent.mkdir(exist_ok=True)
    # The pragma ends the leading includes.
    path.write_text(RANDOM.choice(COMMENTS) + RANDOM.choice(INCLUDES) + "#pragma region\n" +
                    BODY % RANDOM.randrange(10), encoding="utf-8")


def any_header(folders=FOLDERS):
    return Path(RANDOM.choice(folders), RANDOM.choice(HEADERS) + ".h")


def edit_by_stealth(_):
    path = RANDOM.choice(sorted(Path().glob("*/[abc].h")))
    before = path.stat()
    start, mark, rest = path.read_text().rpartition("return 1")
    path.write_text(start + mark + str((int(rest[0]) + 1) % 10) + rest[1:])
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def link_header(_):
    path = any_header(FOLDERS[:-1])
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(f"../late/{path.name}")


def toggle_optional_header(_):
    path = Path("late/maybe.h")
    path.unlink() if path.exists() else path.touch()


def change_flags(flags):
    flags[:] = [f"-DFLAG={RANDOM.randrange(2)}", RANDOM.choice(["-O0", "-O1"]),
                RANDOM.choice(["-Wall", "-Wall", "-Werror", "-w"])]


def damage_entries(_):
    place, divisor = RANDOM.random(), RANDOM.choice([1, 2])
    for path in Path("cache").glob("llvmcache-*"):
        data = bytearray(path.read_bytes() or b"?")
        data[int(place * len(data))] ^= 1
        path.write_bytes(data[:len(data) // divisor])


CHANGES = [
    edit_by_stealth, edit_by_stealth, link_header, toggle_optional_header, change_flags,
    damage_entries,
    lambda _: write_header(any_header()),
    lambda _: write_header(any_header(FOLDERS[-1:])),
    lambda _: any_header(FOLDERS[:-1]).unlink(missing_ok=True),
    lambda _: shutil.rmtree("early", ignore_errors=True),
    lambda _: write_source(Path(RANDOM.choice(SOURCES))),
]


def kill_after(arguments, name, seconds):
    with subprocess.Popen(command(arguments, name, "cache"), stderr=subprocess.DEVNULL) as process:
        time.sleep(seconds)
        process.kill()


def edit_during_jobs(flags):
    """What these jobs give is open, but they must leave no entry that is wrong later."""
    for _ in range(3):
        edit_by_stealth(flags)
        processes = [subprocess.Popen(command(job, f"racing{number}", "cache"),
                                      stderr=subprocess.DEVNULL)
                     for number, job in enumerate(list(jobs_for(flags).values()) * 2)]
        time.sleep(RANDOM.random() / 10)
        edit_by_stealth(flags)
        for process in processes:
            process.wait()


def jobs_for(flags):
    return {source: ["-Iearly", "-Ilate", *flags, source] for source in SOURCES}


def compile_tree(flags, pool):
    jobs = jobs_for(flags)
    plain = {source: results(job, "plain") for source, job in jobs.items()}
    running, killed = [], []
    for number, source in enumerate(RANDOM.sample(SOURCES * 3, 3 * len(SOURCES))):
        if RANDOM.random() < 0.2:
            killed.append(pool.submit(kill_after, jobs[source], f"killed{number}",
                                      RANDOM.random() / 40))
        running.append((source, pool.submit(results, jobs[source], f"job{number}", "cache")))
    for source, job in running:
        compare(jobs[source], job.result(), plain[source])
    for job in killed:
        job.result()


def main():
    flags = []
    change_flags(flags)
    with ThreadPoolExecutor(3) as pool:
        for step in range(200 if "--full" in sys.argv else 24):
            # Troublesome headers would pile up.
            if step % 8 == 0:
                for name in HEADERS:
                    for folder in FOLDERS:
                        Path(folder, f"{name}.h").unlink(missing_ok=True)
                    write_header(Path("late", f"{name}.h"), trouble=0)
                for source in SOURCES:
                    write_source(Path(source))
            else:
                RANDOM.choice([*CHANGES, edit_during_jobs])(flags)
            compile_tree(flags, pool)
    counts = outcomes("cache")
    print(*counts.items(), sep="\n")
    if not counts["hit"]:
        sys.exit("the cache took no part")


if __name__ == "__main__":
    main()
