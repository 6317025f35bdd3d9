"""Compares what Arm intrinsics give natively with what their instructions give under QEMU.

A configuration is a level, a processor and a vector length. By default one member of each
family runs in one configuration. With --full, every call runs in each. With --only, every call that
matches runs in each configuration that is named, or else at -O2 on x86-64-v3.
"""
import argparse
import collections
import itertools
import pathlib
import re
import shlex
import sys
import time

sys.path[0] = str(pathlib.Path(__file__).resolve().parents[1])
sys.dont_write_bytecode = True

from Differential import immediates, report, stock  # noqa: E402
from Differential.calls import smallest_caller  # noqa: E402
from Differential.compiler import ArmCompiler  # noqa: E402
from Meanings import cases, machines  # noqa: E402
from Meanings.explain import explain  # noqa: E402
from Support.compiler import Failure  # noqa: E402
from Support.seeds import SEED, seeded  # noqa: E402

HERE = pathlib.Path(__file__).resolve().parent
LATER_SVE = {"sve2p1", "sve2p2", "sve-aes2", "sve-bfscale", "sve-f16f32mm", "sme2", "fp8"}
EXCEPTIONS = report.read_exceptions([HERE / "exceptions.txt", HERE / "gcc-exceptions.txt",
                                     HERE.parent / "Differential/neon-exceptions.txt"])


def is_excused(name, kind, file="exceptions.txt"):
    return any(each.kind == kind and each.place.startswith(file) and each.covers(name)
               for each in EXCEPTIONS)


def needs_meaning(intrinsic):
    """SME, the multi-vector forms and fp8 arithmetic have none."""
    return not (intrinsic.is_streaming or intrinsic.state or intrinsic.is_external
                or {"fpm_t", "svcount_t"} & {intrinsic.returns, *intrinsic.parameters}
                or LATER_SVE & set(smallest_caller(intrinsic).features))


def qemu_is_right_at(intrinsic, bits):
    if bits > 1024:  # QEMU 7.2 then saturates these as if they were signed.
        return not re.match("svqxtn[bt]_u64", intrinsic.name)
    # A product of matrices of doubles needs 256 bits, which QEMU does not always check.
    return bits > 128 or "f64mm" not in smallest_caller(intrinsic).features


def plan(intrinsics, configurations, options):
    """The intrinsics to run in each configuration."""
    if options.cover == "every":
        return dict.fromkeys(configurations, intrinsics)
    random = seeded("plan", options.seed)
    families = collections.defaultdict(list)
    for each in random.sample(intrinsics, len(intrinsics)):
        families[cases.family(each.name)].append(each)
    work = {each: [] for each in configurations}
    for members in families.values():
        if options.cover == "sample":
            # Long vectors take the most time to compile.
            weights = [1 / each.bits ** 0.75 for each in configurations]
            work[random.choices(configurations, weights)[0]].append(members[0])
            continue
        for configuration, member in zip(configurations, itertools.cycle(members)):
            work[configuration].append(member)
    return work


class Sweep:
    def __init__(self, header, options):
        self.header, self.options = header, options
        self.stock = ArmCompiler(["clang-22"], header, options.cache)
        self.lanes = [str(options.build / "bin/lanes-clang"), *shlex.split(options.flags)]
        everything, = self.stock.memo.ask(pathlib.Path(stock.__file__).read_text(), [header],
                                          lambda _: [stock.read_intrinsics(header)])
        self.intrinsics = [
            each for each in everything
            if (options.later or needs_meaning(each)) and not each.name.startswith("svundef")
            and not each.is_streaming and re.search(options.only or "", each.name)
            and not (options.skip and re.search(options.skip, each.name))]
        self.found = collections.defaultdict(dict)  # By kind, a detail for each name.
        self.agreed, self.beyond_qemu = set(), set()

    def calls(self, intrinsics):
        verdicts = immediates.survey(self.stock, intrinsics)
        for each in intrinsics:
            if is_excused(each.name, "immediate", "neon"):
                verdicts[each] = immediates.common_verdicts(
                    ArmCompiler(self.lanes[:1], self.header), each, verdicts[each])
        return {each: cases.calls_of(each, verdicts[each]) for each in intrinsics}

    def arm(self, bits):
        return machines.Arm(["clang-22", "-O2"], self.header, self.options.qemu, bits,
                            self.options.seed, self.stock.memo)

    def compare(self, configuration, chosen, expected):
        host = machines.Host(self.lanes, self.header, configuration, self.options.seed,
                             self.stock.memo)
        wrong = []
        for case, ours in zip(chosen, host.checksums(chosen)):
            theirs, where = expected[case], f"{case.call} at {configuration}"
            if isinstance(ours, Failure):
                kind = "no meaning" if "no meaning" in ours else "compile"
                self.found[kind].setdefault(case.name, f"{where}: {ours}")
            elif theirs == machines.CANNOT_RUN or isinstance(theirs, Failure):
                self.beyond_qemu.add(case.call.intrinsic)
            elif ours == theirs != "crash":
                self.agreed.add(case.name)
            elif not is_excused(case.name, "result") and case.name not in self.found["result"]:
                self.found["result"][case.name] = where
                wrong.append(case)
        self.explain(wrong, self.arm(configuration.bits), host)

    def explain(self, wrong, oracle, tested):
        shown = list({cases.family(case.name): case for case in wrong[::-1]}.values())[::-1]
        if shown := shown[:self.options.show]:
            for case, theirs, ours in zip(shown, oracle.rounds(shown), tested.rounds(shown)):
                self.found["result"][case.name] += ": " + explain(case, theirs, ours)

    def run(self, configurations):
        work = plan(self.intrinsics, configurations, self.options)
        calls = self.calls(list(dict.fromkeys(itertools.chain(*work.values()))))
        random = seeded("calls", self.options.seed)
        chosen = {configuration: [cases.Case(call, configuration.bits)
                                  for each in members
                                  for call in (calls[each] if self.options.cover == "every"
                                               else [random.choice(calls[each])])
                                  if qemu_is_right_at(each, configuration.bits)]
                  for configuration, members in work.items() if members}
        expected = {}
        for bits in {each.bits for each in chosen}:
            wanted = list(dict.fromkeys(case for case in itertools.chain(*chosen.values())
                                        if case.bits == bits))
            expected.update(zip(wanted, self.arm(bits).checksums(wanted)))
        for configuration, some in chosen.items():
            start = time.monotonic()
            self.compare(configuration, some, expected)
            print(f"{self.header} at {configuration}: {len(some)} calls in "
                  f"{time.monotonic() - start:.1f} s", flush=True)

    def report(self):
        """Whether all is well."""
        faulty = {name for names in self.found.values() for name in names}
        features = collections.Counter("+".join(smallest_caller(each).features)
                                       for each in self.beyond_qemu)
        print(f"{self.header}: {len(self.intrinsics)} intrinsics; agree: "
              f"{len(self.agreed - faulty)}; beyond QEMU: "
              + (", ".join(f"{count} {what}" for what, count in features.most_common()) or "0"))
        for kind, names in self.found.items():
            if names:
                print(f"FAIL {kind}: {len(names)} names\n{report.summarise(sorted(names))}")
            details = {cases.family(name): text for name, text in list(names.items())[::-1]
                       if kind != "result" or "\n" in text}
            for text in list(details.values())[::-1][:self.options.show]:
                print(f"  {text}")
        return not faulty


def parse_options(description=__doc__, switches=()):
    def listed(convert):
        return lambda text: [convert(each) for each in text.split(",")]
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    for name, meaning in switches:
        add(name, action="store_true", help=meaning)
    add("headers", nargs="+", choices=["neon", "fp16", "sve", "bridge"])
    add("--build", type=pathlib.Path, default=HERE.parents[1] / "build")
    add("--only", metavar="REGEX", help="take the full names that match")
    add("--skip", metavar="REGEX", help="leave out the full names that match")
    add("--later", action="store_true", help="take also what needs no meaning, such as SVE2.1")
    add("--levels", type=listed(str), help="such as O0,O2")
    add("--cpus", type=listed(str), help="some of " + ",".join(machines.PROCESSORS))
    add("--bits", type=listed(int), help="such as 128,512")
    add("--cover", choices=["sample", "families", "every"],
        help="'families' is one member of each in each configuration")
    add("--full", dest="cover", action="store_const", const="every")
    add("--qemu", default="qemu-aarch64")
    add("--seed", type=int, default=SEED)
    add("--cache", metavar="FOLDER", help="keep the answers of QEMU and stock Clang here")
    add("--flags", default="", help="more flags for lanes-clang")
    add("--show", type=int, default=6, metavar="N", help="examples for each kind of fault")
    options = parser.parse_args()
    is_narrow = bool(options.only) and not options.cover
    options.cover = options.cover or ("every" if is_narrow else "sample")
    options.levels = options.levels or ["O2", "O0"][:2 - is_narrow]
    options.cpus = options.cpus or ["x86-64-v3", "x86-64"][:2 - is_narrow]
    options.bits = sorted(options.bits or ([256] if is_narrow else [128, 512, 2048]))
    return options


def check_headers(options, check):
    """Has `check` run a sweep of each header, and gives the exit status."""
    passes, count = True, 0
    for name in options.headers:
        sweep = Sweep(stock.HEADERS[name], options)
        check(sweep, [128] if name in ("neon", "fp16") else options.bits)
        passes &= sweep.report()
        count += len(sweep.agreed)
    print("PASS" if passes and count else "FAIL")
    return not (passes and count)


def main():
    options = parse_options()
    return check_headers(options, lambda sweep, lengths: sweep.run(
        [machines.Configuration(level, cpu, bits)
         for bits in lengths for level in options.levels for cpu in options.cpus]))


if __name__ == "__main__":
    sys.exit(main())
