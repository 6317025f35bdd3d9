"""What stock Clang says about each Arm intrinsic, read from its installed headers.

The tables in clang/Basic only choose which calls are worth trying. Every verdict on a call
comes from running the compiler.
"""
import dataclasses
import functools
import pathlib
import re

from Support.run import run

HEADERS = {"neon": "arm_neon.h", "fp16": "arm_fp16.h", "bf16": "arm_bf16.h", "sve": "arm_sve.h",
           "sme": "arm_sme.h", "bridge": "arm_neon_sve_bridge.h"}
TYPE_SUFFIX = re.compile(r"_(?:[supfbc]|bf|mf)(?:8|16|32|64|128)(?=_|$)")


@dataclasses.dataclass(frozen=True)
class Intrinsic:
    name: str
    returns: str
    parameters: tuple
    immediates: tuple = ()  # Positions among the parameters.
    needs: tuple = ((),)  # Alternatives, each a tuple of features.
    is_streaming: bool = False
    state: str = ""
    overloaded: str = ""
    is_external: bool = False  # A function of the run-time library.

    @property
    def spellings(self):
        return [self.name] + [self.overloaded] * bool(self.overloaded)


def stem(name):
    """The family of a name: what is left without its element types."""
    return TYPE_SUFFIX.sub("", name)


def alternatives(expression):
    """Turns 'a,(b|c)' into ((a, b), (a, c))."""
    tokens = re.findall(r"[^,|()]+|.", expression)[::-1]

    def either():
        terms = both()
        while tokens and tokens.pop() == "|":
            terms += both()
        return terms

    def both():
        token = tokens.pop()
        terms = either() if token == "(" else [{token}]
        if tokens and tokens[-1] == ",":
            tokens.pop()
            rest = both()
            return [left | right for left in terms for right in rest]
        return terms

    return tuple(dict.fromkeys(tuple(sorted(term)) for term in either()))


@functools.cache
def table(*names):
    folder = run(["llvm-config-22", "--includedir"]).strip()
    return "".join(pathlib.Path(folder, "clang/Basic", name).read_text() for name in names)


def builtin_features():
    text = table("arm_neon.inc", "arm_fp16.inc", "arm_sve_builtins.inc", "arm_sme_builtins.inc")
    return dict(re.findall(r"StrOffsets\{\d+ /\* (\w+) \*/.*/\* (\S+) \*/\}", text)
                + re.findall(r'sve_(\w+),.*"(\S+)"\)', table("BuiltinsAArch64NeonSVEBridge.def")))


def switch_arms(*names):
    """Maps each builtin in a generated switch to the statements of its arm."""
    arms = re.findall(r"((?:case .*:\n)+)((?:(?!case ).*\n)+)", table(*names))
    return {builtin: body for labels, body in arms
            for builtin in re.findall(r"BI__builtin_s[vm]e_(\w+)", labels)}


def own_text(header):
    """The header as AArch64 sees it, with its macros and without what it includes."""
    text = run(["clang-22", "--target=aarch64-linux-gnu", "-ffreestanding", "-E", "-dD", "-xc",
                "-"], f"#include <{header}>")
    parts = re.split(r'^# \d+ "(.*)".*\n', text, flags=re.M)
    return "".join(body for path, body in zip(parts[1::2], parts[2::2])
                   if path.endswith("/" + header))


def parameter_types(text):
    types = [re.sub(r"\s*\b(__p\w+|op|dest|src|[nsc])$", "", each.strip())
             for each in text.split(",")]
    return tuple(each.replace("_Bool", "bool") for each in types if each not in ("", "void"))


def macro_signature(name, arguments, body):
    """A macro copies each value into a typed local. The rest are pointers and immediates."""
    returns = re.search(r"(\w+) __ret\w*;", body)
    copies = {argument: kind for kind, argument in re.findall(r"(\w+) __\w+ = (__p\w+);", body)}
    types = [copies.get(argument, "int") for argument in arguments.split(", ")]
    if name.startswith(("vld", "vst")):
        element = re.match(r"[a-z]+\d+", returns[1] if returns else types[1])[0]
        types[0] = f"{element}_t {'const ' * name.startswith('vld')}*"
    return returns[1] if returns else "void", tuple(types)


def read_neon(text):
    found = {}
    for target, returns, name, parameters, body in re.findall(
            r'target\("(.*)"\)\)\) (\w+) (\w+)\((.*)\) \{\n((?:.+\n)*?)\}', text):
        found[name] = (returns, parameter_types(parameters), body, target.split(","))
    for name, arguments, body in re.findall(r"#define (\w+)\((.*?)\) (.*)", text):
        found[name] = (*macro_signature(name, arguments.replace(",", ", "), body), body, [])
    builtins = builtin_features()

    def features(name):
        _, _, body, target = found[name]
        needed = set(target)
        for callee in set(re.findall(r"(\w+)\(", body)) - {name}:
            if callee in found:
                needed |= features(callee)
            elif callee.startswith("__builtin_neon_"):
                needed |= set(builtins.get(callee[len("__builtin_neon_"):], "neon").split(","))
        return needed

    return [Intrinsic(name, returns, types,
                      tuple(index for index, each in enumerate(types) if each == "int"),
                      (tuple(sorted(features(name))),))
            for name, (returns, types, _, _) in found.items() if name.startswith("v")]


def read_scalable(text):
    features = builtin_features()
    checks = switch_arms("arm_sve_sema_rangechecks.inc", "arm_sme_sema_rangechecks.inc")
    modes = switch_arms("arm_sve_streaming_attrs.inc", "arm_sme_streaming_attrs.inc")
    states = switch_arms("arm_sme_builtins_za_state.inc")
    declared = {}
    for builtin, returns, name, parameters in re.findall(
            r"alias\(__builtin_s[vm]e_(\w+)\)\)\)\s+(\w+) (\w+)\((.*)\);", text):
        declared.setdefault(builtin, []).append((name, returns, parameters))
    found = {}
    for builtin, forms in declared.items():
        (name, returns, parameters), *others = sorted(forms, key=lambda form: -len(form[0]))
        state = re.search(r"(ZA|ZT0);", states.get(builtin, ""))
        found[name] = Intrinsic(
            name, returns.replace("_Bool", "bool"), parameter_types(parameters),
            tuple(sorted(map(int, set(re.findall(r"\((\d+),", checks.get(builtin, "")))))),
            alternatives(features[builtin]),
            "= ArmStreaming;" in modes.get(builtin, ""), state[1].lower() if state else "",
            others[0][0] if others and others[0][0] != name else "")
    aliases = {target: name for name, target in re.findall(r"#define (sv\w+) (sv\w+)", text)}
    for target, name in aliases.items():
        if target in found:
            found[name] = dataclasses.replace(found[target], name=name,
                                              overloaded=aliases[found[target].overloaded])
    for returns, name, parameters, end in re.findall(
            r"(\w+ \*?)(\w+)\(([^()]*)\) __arm_streaming_compatible(;| \{| __arm_out)", text):
        found[name] = Intrinsic(name, returns.strip().replace("_Bool", "bool"),
                                parameter_types(parameters), is_external=end == ";",
                                **{"needs": (("sme",),), "state": "za"} if "out" in end else {})
    return list(found.values())


def read_intrinsics(header):
    text = own_text(header)
    return read_scalable(text) if "builtin_alias" in text else read_neon(text)
