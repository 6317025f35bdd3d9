"""Puts thousands of questions to a compiler in one file, a line for each."""
import re

from Support.run import CPU_SECONDS, attempt

FLAGS = ["-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking",
         "-fmacro-backtrace-limit=1", "-fno-crash-diagnostics"]


class Failure(str):
    """The message of a compiler that gave no output for a function."""


class Compiler:
    functions_a_file = 4000

    def __init__(self, command, first_line=""):
        self.command = [*command, *FLAGS]
        self.first_line = first_line
        self.seconds = CPU_SECONDS

    def run(self, flags, lines, binary=False):
        """Compiles C, unless `flags` name another language."""
        return attempt([*self.command, "-xc", *flags, "-"],
                       "\n".join([self.first_line, *lines, ""]), self.seconds, binary=binary)

    @staticmethod
    def errors_by_index(messages):
        errors = {}
        for line, message in re.findall(r"^<stdin>:(\d+):\d+: error: (.*)", messages, re.M):
            errors.setdefault(int(line) - 2, message)
        return errors

    def line_errors(self, flags, lines):
        """For each line, its first error or None. Any other failure ends the test."""
        result = self.run(flags, lines)
        errors = self.errors_by_index(result.stderr)
        if (result.returncode not in (0, 1) or "PLEASE" in result.stderr or -1 in errors
                or result.returncode and not errors):
            raise SystemExit(f"{self.command[0]} fails:\n{result.stderr[-2000:]}")
        return [errors.get(index) for index in range(len(lines))]

    def build(self, flags, functions, vet=lambda output: {}):
        """Compiles `functions`, a map from names to lines, going round the ones that fail.

        A line calls its function FUNCTION. `vet` may refuse some functions of an output, with a map
        from names to reasons. Returns the outputs as bytes, and a Failure for each name left out.
        """
        outputs, failures = [], {}
        names = list(functions)
        batches = [names[start:start + self.functions_a_file]
                   for start in range(0, len(names), self.functions_a_file)]
        while batches:
            batch = batches.pop()
            result = self.run(["-o", "-", *flags],
                              [functions[name].replace("FUNCTION", name) for name in batch], True)
            bad = self.blame(batch, result.stderr) if result.returncode else vet(result.stdout)
            if not bad and not result.returncode:
                outputs.append(result.stdout)
                continue
            failures.update((name, Failure(error)) for name, error in bad.items())
            rest = [name for name in batch if name not in bad]
            # Work before a crash is lost, so smaller files make the next crash cheaper.
            cut = len(rest) // 2 if len(bad) <= 1 else 0
            if len(bad) == 1:
                cut = batch.index(*bad) or cut
            batches += [part for part in (rest[:cut], rest[cut:]) if part]
        return outputs, failures

    def blame(self, batch, messages):
        """The functions that `messages` are about, if they say, with the reason for each."""
        located = {batch[index]: error for index, error in self.errors_by_index(messages).items()
                   if index >= 0}
        reason = next(iter(re.findall(r"(?:error|ERROR): (.*)", messages)), "crash")[:200]
        suspects = batch if len(batch) == 1 else re.findall(
            r"(?:function:?|for declaration) [\"'@]*(\w+)", messages)
        return located or {name: reason for name in suspects if name in batch}
