"""Runs stock Clang, lanes-clang and the plugin alike, and compares all that they leave."""
import difflib
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

INPUTS = Path(__file__).resolve().parent
# The one header that the plugin's configuration reads, as an item of any list of headers.
PLUGIN_START = re.compile(rb' *"?[^\s"]*/lanes/plugin_start\.h(",| \\\n|\n)')


class Compilers:
    """Each is run by the name `clang` in one folder, so that messages and objects can be equal."""

    def __init__(self, build, scratch):
        self.build, self.scratch = Path(build).resolve(), Path(scratch)
        self.stock = Path(shutil.which("clang-22")).resolve()
        self.lanes = self.build / "bin/lanes-clang"
        self.plugin = f"--config={self.build}/share/lanes/lanes.cfg"
        self.work = self.scratch / "work"
        self.compared = self.failures = 0

    def observe(self, program, flags, script):
        """The status, the output and the files of a shell script that calls $CC."""
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.work.mkdir(parents=True)
        (self.scratch / "bin").mkdir()
        (self.scratch / "bin/clang").symlink_to(program)
        done = subprocess.run(
            ["bash", "-c", script], cwd=self.work, capture_output=True, stdin=subprocess.DEVNULL,
            env={**os.environ, "CC": f"{self.scratch}/bin/clang {flags}", "IN": str(INPUTS),
                 "PROGRAM": str(program), "TMPDIR": str(self.work), "SOURCE_DATE_EPOCH": "0",
                 "LLVM_DISABLE_SYMBOLIZATION": "1"})
        seen = {"status": b"%d" % done.returncode, "stdout": done.stdout, "stderr": done.stderr}
        seen |= {str(path.relative_to(self.work)): path.read_bytes()
                 for path in self.work.rglob("*") if path.is_file()}
        # A message may name the program itself.
        return {name: data.replace(bytes(program), b"PROGRAM") for name, data in seen.items()}

    def compare(self, script, sign, with_plugin=True):
        """`sign` must match what stock leaves, which shows that the script did its work."""
        wanted = self.observe(self.stock, "", script)
        whole = b"\n".join(name.encode() + b"=" + data for name, data in wanted.items())
        if not re.search(sign.encode(), whole, re.S):
            self.fail(f"stock Clang leaves no {sign!r}", script, wanted["stderr"].decode()[:2000])
        ours = [("lanes-clang", self.lanes, "")]
        ours += [("the plugin", self.stock, shlex.quote(self.plugin))] * with_plugin
        for who, program, flags in ours:
            got = self.observe(program, flags, script)
            if flags:
                got = {name: PLUGIN_START.sub(b"", data) for name, data in got.items()}
            self.compared += 1
            for name in sorted(wanted.keys() | got.keys()):
                if wanted.get(name) != got.get(name):
                    self.fail(f"{who} differs in {name}", script, difference(
                        wanted.get(name, b"(none)"), got.get(name, b"(none)")))

    def fail(self, what, script, detail):
        self.failures += 1
        print(f"{what}: {script}\n{detail}")

    def finish(self):
        print(f"{self.compared} comparisons, {self.failures} differences")
        sys.exit(self.failures > 0 or not self.compared)


def difference(wanted, got):
    if b"\0" in wanted:
        return f"{len(wanted)} bytes, and {len(got)}"
    lines = (each.decode(errors="replace").splitlines() for each in (wanted, got))
    return "\n".join(line[:300] for line in list(difflib.unified_diff(*lines, n=0))[2:14])
