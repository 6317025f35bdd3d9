"""Runs the programs that tests drive."""
import os
import resource
import shlex
import signal
import subprocess

CPU_SECONDS = 600
ENVIRONMENT = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}


class OutOfTime(Exception):
    """A program used up its CPU time, which a busy machine does not cause."""


def attempt(command, given="", seconds=CPU_SECONDS, cwd=None, binary=False):
    """The finished process, whatever its status. Its stdout is bytes if `binary`."""
    command = [str(word) for word in command]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, cwd=cwd, env=ENVIRONMENT) as process:
        resource.prlimit(process.pid, resource.RLIMIT_CPU, (seconds, seconds))
        out, errors = process.communicate(given.encode() if isinstance(given, str) else given)
    if process.returncode == -signal.SIGKILL:
        raise OutOfTime(f"killed, with {seconds} s allowed: {shlex.join(command)}")
    return subprocess.CompletedProcess(command, process.returncode,
                                       out if binary else out.decode(errors="replace"),
                                       errors.decode(errors="replace"))


def run(command, given="", **options):
    """What a program prints. It must succeed."""
    done = attempt(command, given, **options)
    if done.returncode:
        raise SystemExit(f"status {done.returncode}: {shlex.join(done.args)}\n{done.stderr[:4000]}")
    return done.stdout
