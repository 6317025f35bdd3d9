"""The seed of every sample. lit takes it from the commit, unless LANES_SEED is set."""
import os
import random

SEED = int(os.environ.get("LANES_SEED", 1))


def seeded(*topic):
    """Random numbers that follow from the seed and `topic`."""
    return random.Random(repr((SEED, topic)))
