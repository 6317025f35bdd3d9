"""with-distccd.py BUILD COMMAND...

Runs a compiler command through a distcc daemon of its own, and writes distccd.log.
"""
import os
import pathlib
import shutil
import socket
import subprocess
import sys
import tempfile

build, compiler, *arguments = sys.argv[1:]
with socket.socket() as probe:
    probe.bind(("127.0.0.1", 0))
    port = probe.getsockname()[1]

# A daemon started by root becomes another user, who may not be able to read the build.
with tempfile.TemporaryDirectory(dir="/tmp") as folder:
    os.chmod(folder, 0o755)
    for part in ("lib/lanes", "share"):
        shutil.copytree(f"{build}/{part}", f"{folder}/{part}")
    os.mkdir(f"{folder}/bin")
    shutil.copy(f"{build}/bin/lanes-clang", f"{folder}/bin")
    compiler, *arguments = (each.replace(build, folder)
                            for each in [shutil.which(compiler), *arguments])
    allowed = pathlib.Path(folder, "compilers")
    allowed.write_text(compiler + "\n")
    daemon = subprocess.Popen(
        ["distccd", "--daemon", "--no-detach", "--listen=127.0.0.1", "--allow=127.0.0.1/32",
         f"--port={port}", "--jobs=1", "--log-stderr", "--log-level=info"],
        env={**os.environ, "DISTCC_CMDLIST": str(allowed), "TMPDIR": "/tmp"},
        stderr=subprocess.PIPE, text=True)
    try:
        if not any("listening on" in line for line in daemon.stderr):
            sys.exit("distccd did not start")
        status = subprocess.call(
            ["distcc", compiler, *arguments], timeout=120,
            env={**os.environ, "DISTCC_HOSTS": f"127.0.0.1:{port}", "DISTCC_FALLBACK": "0",
                 "DISTCC_DIR": folder})
        if not status:
            summary = next(line for line in daemon.stderr if "dcc_job_summary" in line)
            pathlib.Path("distccd.log").write_text(summary)
    finally:
        daemon.terminate()
        daemon.wait()
sys.exit(status)
