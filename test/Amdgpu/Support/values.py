"""A set of values, read from the words of an error message."""

import re


class ValueSet:
    def __init__(self, words):
        self.strings = re.findall(r'"[^"]*"', words)
        self.ranges, self.masks = [], []
        for item in [] if self.strings else re.split(r", | or ", words):
            numbers = [int(n, 0) for n in re.findall(r"0x\w+|-?\d+", item)]
            if item.startswith("any bits"):
                self.masks += numbers
            else:
                self.ranges.append(range(numbers[0], numbers[:2][-1] + 1, *numbers[2:]))
        bounds = [n for r in self.ranges for n in (r[0], r[-1])]
        self.ends = self.strings or sorted(set(bounds + self.masks + [0] * bool(self.masks)))

    def __contains__(self, number):
        return any(number in r for r in self.ranges) or any(number & ~m == 0 for m in self.masks)

    def just_outside(self):
        if self.strings:
            return ['"planet"']
        near = {end + step for end in self.ends for step in (-1, 1)}
        near |= {1 << bit for bit in range(33) if self.masks}
        return sorted(number for number in near if number not in self)

    def telling(self):
        """The ends, and each single bit: enough to show a field that is too narrow."""
        bits = [1 << bit for bit in range(32) if not self.strings and 1 << bit in self]
        return list(dict.fromkeys(self.ends + bits))


def first_values(builtin):
    """Immediates for a call where no GPU says which are allowed."""
    return tuple(ValueSet(p.values.split(" (with")[0]).ends[0] for p in builtin.immediates)
