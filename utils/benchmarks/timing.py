"""Times compilers side by side, by the CPU time of the whole process tree."""
import os
import shlex
import shutil
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Mapping, Sequence

Command = Sequence[str]
# A folder, and the arguments to compile one file there, without the output.
Job = tuple[Path, list[str]]


def cpu_ms(command: Command) -> float:
    # As in a clean build, there is no old output to replace.
    if "-o" in command:
        Path(command[command.index("-o") + 1]).unlink(missing_ok=True)
    quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
    program = shutil.which(command[0]) or command[0]
    child = os.posix_spawn(program, list(command), os.environ, file_actions=quiet)
    _, status, usage = os.wait4(child, 0)
    if status:
        sys.exit(f"failed: {shlex.join(command)}")
    return 1000 * float(usage.ru_utime + usage.ru_stime)


def race(commands: Mapping[str, Command], rounds: int) -> dict[str, float]:
    """The median of each. They take turns, so that noise falls on all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            times[name].append(cpu_ms(command))
    return {name: statistics.median(each) for name, each in times.items()}


def peak_mb(command: Command) -> float:
    # A child of this process would start with this process's own peak.
    run = subprocess.run(["/usr/bin/time", "-f", "%M", *command], check=True,
                         capture_output=True, text=True)
    return int(run.stderr.splitlines()[-1]) / 1024


def succeeds(command: Command) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def report(title: str, commands: Mapping[str, Command], rounds: int) -> dict[str, float]:
    """Prints a line for each command, compared with the first."""
    memory = {name: peak_mb(command) for name, command in commands.items()}
    times = race(commands, rounds)
    first = next(iter(times.values()))
    print(title)
    for name, time in times.items():
        print(f"  {name:<18}{time:9.2f} ms{time / first:7.1f}x{memory[name]:7.0f} MB", flush=True)
    return times
