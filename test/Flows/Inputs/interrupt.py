"""interrupt.py SIGNAL FOLDER COMMAND...

Signals a compilation, as a terminal would, while it waits for the header pipe.h with its output
open in FOLDER. Succeeds if the compilation fails and leaves the folder empty.
"""
import os
import signal
import subprocess
import sys

name, folder, *command = sys.argv[1:]
signal.alarm(120)
signal.signal(signal.SIGINT, signal.default_int_handler)  # So that no child inherits "ignore".
os.mkfifo("pipe.h")
compiler = subprocess.Popen(command, start_new_session=True, stdout=subprocess.PIPE)
with open("pipe.h", "w"):
    assert os.listdir(folder), "the output is not open yet"
    os.killpg(compiler.pid, signal.Signals["SIG" + name])
    compiler.communicate()  # Returns when the last job has closed the pipe.
os.remove("pipe.h")
assert compiler.returncode, "the compilation succeeded"
assert not os.listdir(folder), os.listdir(folder)
