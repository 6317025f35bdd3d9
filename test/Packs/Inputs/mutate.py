"""mutate.py PACK SOURCE FOLDER [--full]: whatever is in a pack, the compiler does not crash."""

import os
import re
import sys

from image import RECORD_WORDS, Image
from Support.run import attempt
from Support.seeds import seeded

pack, source, folder = sys.argv[1:4]
with open(pack.replace(".lanes", ".h")) as file:
    header = file.read()
mutant = os.path.join(folder, "mutant.lanes")
outcomes = set()
for seed in range(1500 if "--full" in sys.argv else 120):
    choice = seeded(seed)
    image = Image(pack)
    section = choice.choice(["code", "types", "parameters"] * 2 + list(RECORD_WORDS))
    place = image.word_at(section, choice.randrange(image.count(section)),
                          choice.randrange(RECORD_WORDS[section]))
    image.set(place, choice.choice([choice.randrange(16),
                                    image.get(place) ^ 1 << choice.randrange(32)]))
    with open(os.path.join(folder, "every.h"), "w") as file:
        file.write(re.sub(r"(?<=lanes_pack __lanes_every )\w+", image.save(mutant), header))
    result = attempt(
        ["lanes-clang", "--target=aarch64-linux-gnu", "-ffreestanding", "-march=armv9-a",
         "-S", "-emit-llvm", "-o", os.devnull, "-fno-crash-diagnostics", "-I", folder,
         "-fplugin-arg-lanes-pack=" + mutant, source])
    if result.returncode not in (0, 1) or "PLEASE submit" in result.stderr:
        sys.exit(f"seed {seed} ({section}) crashes the compiler:\n{result.stderr}")
    outcomes.add("accepted" if not result.returncode else
                 "refused" if "cannot load" in result.stderr else "an error")
assert len(outcomes) == 3, outcomes
