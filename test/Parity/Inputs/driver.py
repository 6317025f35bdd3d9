"""usage: driver.py BUILD SCRATCH. Compares the driver's flags and variables."""
import sys

from compilers import Compilers

SMALL = "--target=aarch64-linux-gnu -c $IN/small.c"
CRASH = "echo '#pragma clang __debug {}' > bad.c; $CC -c bad.c {} 2>&1 | grep '^clang: e'"
# The reproducers have random names, and hold the compiler's own command.
REPRODUCERS = "; echo ${PIPESTATUS[0]}; ls *-*.* | sed 's/-....../-/'; rm -f *-*.*"
CL = "--driver-mode=cl --target=aarch64-windows-msvc /Brepro /X /c"

# A script, and a pattern for what stock Clang leaves.
BOTH = [
    (f"CCC_OVERRIDE_OPTIONS='+-O2 x-g s/-Wnone/-Wall/' $CC -g -Wnone {SMALL}", "Deleting.*unused"),
    (f"CC_LOG_DIAGNOSTICS=1 CC_LOG_DIAGNOSTICS_FILE=log $CC -Wall {SMALL}", "log=<dict>"),
    (f"CC_PRINT_HEADERS=1 $CC {SMALL}", "stderr=/.*stddef.h"),
    (f"CC_PRINT_HEADERS=1 CC_PRINT_HEADERS_FILE=log $CC {SMALL}", "log=/.*stddef.h"),
    *((f"CC_PRINT_HEADERS_FORMAT={kind} {choice and 'CC_PRINT_HEADERS_FILTERING=' + choice} "
       f"$CC {SMALL}", sign) for kind, choice, sign in [
        ("json", "only-direct-system", '"includes"'), ("textual", "none", "stddef.h"),
        ("json", "none", "combination"), ("json", "", "requires"), ("json", "x", "invalid"),
        ("xml", "", "invalid")]),
    (f"CC_PRINT_OPTIONS=1 CC_PRINT_OPTIONS_FILE=log $CC {SMALL}; head -1 log; rm log", "Logging"),
    (f"CC_PRINT_PROC_STAT=1 $CC {SMALL} | grep -o output=small.o", "output="),
    (f"CC_PRINT_INTERNAL_STAT=1 CC_PRINT_INTERNAL_STAT_FILE=log $CC {SMALL}; head -1 log; rm log",
     "stdout={"),
    (f"$CC {SMALL} -Wall -lm --serialize-diagnostics out.dia", "out.dia=.*-lm"),
    (f"$CC {SMALL} -gen-reproducer 2>&1 | grep error:" + REPRODUCERS, "small-.sh"),
    (f"FORCE_CLANG_DIAGNOSTICS_CRASH=1 $CC {SMALL} 2>&1 | grep error:" + REPRODUCERS,
     "small-.sh"),
    (f"$CC {SMALL} -gen-reproducer=error -Dint=+ 2>&1 | grep ^clang:.e" + REPRODUCERS,
     "small-.sh"),
    (f"$CC {SMALL} -gen-reproducer=sometimes", "Unknown value"),
    (CRASH.format("crash", "") + REPRODUCERS, "bad-.sh"),
    (CRASH.format("llvm_fatal_error", "-gen-reproducer=off") + "; echo ${PIPESTATUS[0]}",
     "stdout=.*70"),
    (f"$CC {SMALL} -O2 -mllvm -arm-implicit-it=always", "small.o=.ELF"),
    (f"$CC {SMALL} -O2 -mllvm -polly -mllvm -x86-asm-syntax=intel", "small.o=.ELF"),
    (f"$CC {SMALL} -O2 -mllvm -regalloc=pbqp -mllvm -unroll-count=3", "small.o=.ELF"),
    (f"$CC {SMALL} -mllvm -no-such-option", "Unknown command line"),
    (f"$CC {SMALL} -mllvm --version", "LLVM version"),
    (f"$CC {SMALL} -mllvm --help-hidden | wc -l", r"stdout=\d{4}"),
    (f"$CC {SMALL} -mcpu=help 2>&1 | grep -v ^Configuration", "neoverse"),
    (f"$CC {SMALL} -Xclang -analyzer-checker-help", "core.DivideZero"),
    (f"$CC {SMALL} -fno-integrated-cc1 -MD", "small.d=small.o"),
    (f"$CC {SMALL} -fsyntax-only -Xclang -code-completion-at=$IN/small.c:5:14 | sort", "values"),
    (f"$CC {SMALL} -fno-such-flag -o no/folder.o", "unknown argument"),
    ("$CC --target=riscv64 -c $IN/small.c @<(printf -- '-DM%d=%01000d ' {1..6000})",
     "small.o=.ELF"),
    ("(ulimit -Ss 512; { echo 'int f(int x) { return x'; yes +x | head -2000; echo ';}'; } | "
     "$CC -xc -c - -o deep.o)", "deep.o=.ELF"),
    *((f"(ulimit -v {size}; $CC -O2 {SMALL})", "small.o=.ELF")
      for size in (600000, 1300000, 17100000)),
    *((f"$CC {flag}", sign) for flag, sign in [
        ("-print-targets", "riscv64"), ("-dumpversion --version", "22"), ("-dumpmachine", "linux"),
        ("-print-resource-dir", "clang/22"), ("-print-search-dirs", "programs"),
        ("--help", "OVERVIEW"), ("missing.c", "no such file")]),
]

# The plugin's flags cannot stand in these.
LANES_CLANG = [
    ("$CC", "no input files"),
    ("$CC -v", "clang version"),
    ("$CC --version | head -4", "clang version 22"),
    ("$CC -cc1 -version", "LLVM version"),
    ("$CC -cc1nothing", "unknown integrated tool"),
    (f"echo 'int x = A + B;' > a.c; CL='/DA#1 /DB=7' _CL_='/UB /DB#2' $CC {CL} a.c", "a.obj="),
    ("ln -s $PROGRAM riscv64-linux-gnu-clang++; ./riscv64* -dumpmachine; rm riscv64*", "=riscv64"),
    ("mkdir -p kit/bin kit/lib/clang; ln -s $($CC -print-resource-dir) kit/lib/clang; "
     "ln -s $PROGRAM kit/bin/clang; "
     f"kit/bin/clang -no-canonical-prefixes -MD {SMALL}; rm -r kit", " kit/lib/clang/22/include"),
]

compilers = Compilers(*sys.argv[1:3])
for row in BOTH:
    compilers.compare(*row)
for row in LANES_CLANG:
    compilers.compare(*row, with_plugin=False)
compilers.finish()
