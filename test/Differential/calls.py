"""Calls of intrinsics, and the functions that they are made from, as C source."""
import dataclasses
import re

EXTENSION_NAMES = {"fullfp16": "fp16", "neon": "simd"}
MODES = {"normal": "", "streaming": " __arm_streaming", "compatible": " __arm_streaming_compatible"}


@dataclasses.dataclass(frozen=True)
class Caller:
    features: tuple
    without: tuple = ()
    mode: str = "normal"
    state: str = ""
    has_everything: bool = False

    def target(self):
        version, extensions = 0, ""
        for feature in self.features + self.without:
            is_off = feature in self.without
            if architecture := re.fullmatch(r"v8\.(\d)a", feature):
                version = int(architecture[1]) - is_off
            else:
                extensions += "+" + "no" * is_off + EXTENSION_NAMES.get(feature, feature)
        return "arch=armv8" + f".{version}" * bool(version) + "-a" + extensions

    def declare(self, signature):
        state = f' __arm_inout("{self.state}")' * bool(self.state)
        return f'__attribute__((target("{self.target()}"))) {signature}{MODES[self.mode]}{state}'

    def __str__(self):
        features = ("all but " + "+".join(self.without) if self.has_everything
                    else "+".join(self.features) or "no features")
        return f"{features} in a {self.mode} caller" + f" with {self.state}" * bool(self.state)


def caller_with(features, mode, state):
    """Adds the features that the mode and the state themselves need."""
    implied = ["sme"] * (mode == "streaming" or state == "za") + ["sme2"] * (state == "zt0")
    return Caller(tuple(dict.fromkeys([*features, *implied])), (), mode, state)


def smallest_caller(intrinsic):
    """A caller with no more than the intrinsic needs."""
    features = min(intrinsic.needs, key=lambda term: (
        any(each.startswith(("sme", "ssve")) for each in term), len(term)))
    mode = "streaming" if intrinsic.is_streaming else "normal"
    return caller_with(features, mode, intrinsic.state)


@dataclasses.dataclass(frozen=True)
class Call:
    intrinsic: object
    constants: tuple  # One for each immediate.
    spelling: str = ""

    def text(self, argument):
        """`argument` spells a value, given its position and type."""
        constants = dict(zip(self.intrinsic.immediates, self.constants))
        arguments = [str(constants[index]) if index in constants else argument(index, kind)
                     for index, kind in enumerate(self.intrinsic.parameters)]
        return f"{self.spelling or self.intrinsic.name}({', '.join(arguments)})"

    def statement(self):
        """The call, in a function that has a pointer p."""
        return self.text(lambda index, kind: f"*({kind} *)p") + ";"

    def function(self):
        """A function named FUNCTION that passes its parameters on."""
        intrinsic = self.intrinsic
        parameters = ", ".join(f"{kind} a{index}" for index, kind in enumerate(intrinsic.parameters)
                               if index not in intrinsic.immediates)
        head = smallest_caller(intrinsic).declare(
            f"{intrinsic.returns} FUNCTION({parameters or 'void'})")
        return f"{head} {{ return {self.text(lambda index, kind: f'a{index}')}; }}"

    def __str__(self):
        return self.text(lambda index, kind: "_")
