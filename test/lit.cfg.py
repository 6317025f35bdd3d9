# flake8: noqa: F821 (lit provides config and lit_config)
import os
import shlex
import subprocess

import lit.formats

config.name = "Lanes"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".cl", ".hip", ".td", ".ll", ".test"]
config.excludes = ["Inputs", "Support"]
config.test_source_root = os.path.join(config.lanes_source, "test")
config.test_exec_root = os.path.join(config.lanes_build, "test")

tools = os.path.join(config.lanes_build, "bin")
# Some distributions keep FileCheck and its like apart.
llvm_folders = [config.llvm_tools, os.path.join(config.llvm_tools, "../libexec/llvm")]
config.environment["PATH"] = os.pathsep.join([tools, *llvm_folders, "/usr/bin", "/bin"])
config.environment["PYTHONPATH"] = config.test_source_root
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

# Long sweeps take a seeded sample, unless lit is given --param full.
is_full = "full" in lit_config.params
if is_full:
    config.available_features.add("full")

# Each commit takes another sample. Outside a checkout there is no commit, and the seed is 0.
commit = subprocess.run(["git", "-C", config.lanes_source, "rev-parse", "HEAD"],
                        capture_output=True, text=True).stdout
seed = os.environ.get("LANES_SEED") or str(int("0" + commit[:7], 16))
config.environment["LANES_SEED"] = seed
lit_config.note(f"LANES_SEED={seed}")

plugin_config = os.path.join(config.lanes_build, "share/lanes/lanes.cfg")
config.substitutions += [
    ("%{plugin}", "clang-22 --config=" + shlex.quote(plugin_config)),
    ("%{arm}", "--target=aarch64-linux-gnu"),
    ("%{qemu}", "qemu-aarch64 -L /usr/aarch64-linux-gnu"),
    ("%{build}", shlex.quote(config.lanes_build)),
    ("%{source}", shlex.quote(config.lanes_source)),
    ("%{seed}", seed),
    ("%{extent}", "--full" if is_full else ""),
]
