"""lit formats."""
import pathlib
import re

import lit.formats
import lit.TestRunner


class BothCompilers(lit.formats.ShTest):
    """Runs a test in an empty folder with lanes-clang as %{lanes}, and then with the plugin.

    %{cc} and %{cxx} are the same compiler for AArch64. A test that names none runs once.
    """

    def execute(self, test, lit_config):
        runs_twice = re.search(r"%\{(lanes|cc|cxx)\}",
                               pathlib.Path(test.getSourcePath()).read_text())
        for compiler in ["lanes-clang"] + ["%{plugin}"] * bool(runs_twice):
            substitutions = [("%{cxx}", "%{cc} --driver-mode=g++"),
                             ("%{cc}", "%{lanes} %{arm}"), ("%{lanes}", compiler)]
            result = lit.TestRunner.executeShTest(
                test, lit_config, True, substitutions, ["rm -rf %t && mkdir -p %t && cd %t"])
            if result.code.isFailure:
                break
        return result
