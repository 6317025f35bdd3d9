"""Times LANES_CACHE beside stock Clang, and beside stock Clang with a hand-made PCH."""
import itertools
import os
import re
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path

from timing import Command, Job, cpu_ms, succeeds

Times = dict[str, float]

CACHED, PLAIN, STOCK, BY_HAND = "cached", "no cache", "clang-22", "clang-22, PCH"
SAMPLE = 60
HEADER_KINDS = {".c": "c-header", ".cc": "c++-header", ".cpp": "c++-header"}
# Comments and directives, up to the last include among them.
LEADING = re.compile(r"(?:\s|//.*\n|/\*(?:[^*]|\*(?!/))*\*/|#.*\n)*#\s*include.*\n")


def source_of(flags: list[str]) -> str:
    return [flag for flag in flags if Path(flag).suffix in HEADER_KINDS][-1]


def leading_includes(text: str) -> str:
    """As far as they close their conditionals."""
    while found := LEADING.match(text):
        if len(re.findall(r"^\s*#\s*if", found[0], re.M)) == found[0].count("endif"):
            return found[0]
        text = found[0][:-1]
    return ""


class CacheBench:
    def __init__(self, lanes: str, scratch: Path) -> None:
        self.lanes, self.scratch = lanes, scratch
        self.output = ["-o", str(scratch / "out")]
        self.numbers = itertools.count()
        self.empty_cache()

    def empty_cache(self) -> None:
        self.folder = str(self.scratch / f"cache{next(self.numbers)}")

    def time(self, name: str, command: Command) -> float:
        os.environ["LANES_CACHE"] = self.folder if name == CACHED else ""
        try:
            return cpu_ms([*command, *self.output])
        finally:
            del os.environ["LANES_CACHE"]

    def show_outcomes(self) -> None:
        report = subprocess.check_output([Path(self.lanes).with_name("lanes"), "cache"], text=True,
                                         env={**os.environ, "LANES_CACHE": self.folder})
        print(*("    " + line for line in report.splitlines()[1:]), sep="\n", flush=True)

    def by_hand(self, flags: list[str]) -> Command:
        """Stock Clang on the rest of the file, with its leading includes precompiled."""
        source = Path(source_of(flags))
        others = [flag for flag in flags if flag != source_of(flags)]
        stock = ["clang-22", *others, "-iquote", str(source.parent)]
        text = source.read_text()
        includes = leading_includes(text)
        header, rest = self.scratch / "includes.h", self.scratch / f"rest{source.suffix}"
        header.write_text(includes)
        rest.write_text(text[len(includes):])
        subprocess.run([*stock, "-x", HEADER_KINDS[source.suffix], header, "-o", f"{header}.pch"],
                       check=True)
        return [*stock, "-include-pch", f"{header}.pch", str(rest)]

    def warm_up(self, flags: list[str]) -> None:
        for _ in range(2):
            self.time(CACHED, [self.lanes, *flags])

    def race(self, flags: list[str], rounds: int) -> Times:
        commands = {CACHED: [self.lanes, *flags], PLAIN: [self.lanes, *flags],
                    STOCK: ["clang-22", *flags], BY_HAND: self.by_hand(flags)}
        runs = [{name: self.time(name, command) for name, command in commands.items()}
                for _ in range(rounds)]
        return {name: statistics.median(run[name] for run in runs) for name in commands}

    def warm(self, jobs: list[Job]) -> Times:
        """Gives the mean time of each compiler."""
        files = []
        for folder, flags in jobs:
            os.chdir(folder)
            if succeeds(["clang-22", *flags, *self.output]):
                self.warm_up(flags)
                files.append(self.race(flags, 3))
        print(f"the median of {len(files)} files, warm: times, and ratios file by file")
        for name in files[0]:
            print(f"  {name:<18}{statistics.median(each[name] for each in files):9.1f} ms"
                  f"{statistics.median(each[name] / each[CACHED] for each in files):7.2f}x")
        return {name: statistics.mean(each[name] for each in files) for name in files[0]}

    def edited(self, jobs: list[Job]) -> None:
        print("template-heavy files, warm, after an edit")
        ratios = defaultdict(list)
        for folder, flags in jobs:
            source = folder / source_of(flags)
            # The code that is edited belongs in the file, where the drivers share it as a .inc.
            text = re.sub(r'#include "(.*\.inc)"',
                          lambda found: source.with_name(found[1]).read_text(), source.read_text())
            copy = self.scratch / source.name
            flags = [*(flag for flag in flags if flag != source_of(flags)),
                     "-iquote", str(source.parent), str(copy)]
            copy.write_text(text)
            self.warm_up(flags)
            copy.write_text(text + "int edited(int x) { return x + 1; }\n")
            times = self.race(flags, 3)
            cached = times.pop(CACHED)
            for name, time in times.items():
                ratios[name].append(time / cached)
            print(f"  {source.name:<18}{cached:9.1f} ms ",
                  ", ".join(f"{name} {time / cached:.2f}x" for name, time in times.items()))
        print(f"  {'geometric mean':<31}", ", ".join(
            f"{name} {statistics.geometric_mean(each):.2f}x" for name, each in ratios.items()))

    def cold(self, title: str, jobs: list[Job], means: Times) -> None:
        """One build from an empty cache. The two take turns at going first."""
        self.empty_cache()
        totals = {CACHED: 0.0, PLAIN: 0.0}
        for number, (folder, flags) in enumerate(jobs):
            os.chdir(folder)
            for name in sorted(totals, reverse=number % 2 == 0):
                totals[name] += self.time(name, [self.lanes, *flags])
        print(f"{title}: {len(jobs)} compilations")
        # Stock Clang would take most of the run, and its time does not depend on the order.
        totals |= {f"{name} (estimate)": means[name] * len(jobs) for name in (STOCK, BY_HAND)}
        for name, total in totals.items():
            print(f"  {name:<26}{total / 1000:8.2f} s{total / totals[CACHED]:8.3f}x")
        self.show_outcomes()


def report_cache(lanes: str, scratch: Path, kernels: list[Job], templates: list[Job]) -> None:
    bench = CacheBench(lanes, scratch)
    sample = kernels[::max(1, len(kernels) // SAMPLE)]
    means = bench.warm(sample)
    bench.edited(templates)
    bench.show_outcomes()
    bench.cold("a build from an empty cache", kernels, means)
    bench.cold("a build where no two files share includes",
               [(folder, [*flags, f"-DUNSHARED={number}"])
                for number, (folder, flags) in enumerate(sample * 3)], means)
