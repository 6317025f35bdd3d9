"""Names, prototypes and macros."""
import re

from Differential.report import Difference


def declared_names(compiler, names):
    errors = compiler.declaration_errors([f"namespace probe {{ using ::{name}; }}"
                                          for name in names])
    return {name for name, error in zip(names, errors) if not error}


def candidate_names(images):
    """Whatever looks like an intrinsic in our tables. The compilers say which are declared."""
    return {name.decode() for image in images
            for name in re.findall(rb"(?<=\0)(?:s?v|__arm_)\w+(?=\0)", image.read_bytes())}


def check_names(sweep):
    wanted = sweep.names()
    found = declared_names(sweep.lanes, wanted)
    yield from (Difference("missing", name) for name in wanted if name not in found)
    sweep.count("names", len(wanted))


def check_extras(sweep):
    candidates = sorted(filter(sweep.wants, candidate_names(sweep.images)))
    ours = sorted(declared_names(sweep.lanes, candidates))
    known = declared_names(sweep.stock, ours) | sweep.stock.macros(ours)
    yield from (Difference("extra", name) for name in ours if name not in known)


def prototype_errors(sweep):
    """Yields each intrinsic that is declared, but not with the prototype of stock Clang."""
    forms = [(intrinsic, name, f"{intrinsic.returns} (*)({', '.join(intrinsic.parameters)})"
              + " __arm_streaming_compatible" * intrinsic.is_external)
             for intrinsic in sweep.selected for name in intrinsic.spellings]
    errors = sweep.lanes.declaration_errors(
        [f"static_assert(sizeof(static_cast<{kind}>(&{name})));" for _, name, kind in forms])
    for (intrinsic, name, kind), error in zip(forms, errors):
        if error:
            yield intrinsic, f"{name} should be {kind}: {error}"


def check_prototypes(sweep):
    yield from (Difference("prototype", intrinsic.name, error)
                for intrinsic, error in sweep.wrong_prototypes
                if intrinsic.name in sweep.declared)
    sweep.count("prototypes", sum(len(each.spellings) for each in sweep.present))


def check_macros(sweep):
    names = [name for name in sweep.names() if name in sweep.declared]
    theirs = sweep.stock.macros(names)
    for name in sorted(theirs ^ sweep.lanes.macros(names)):
        yield Difference("macro", name, f"#ifdef should be {str(name in theirs).lower()}")
    sweep.count("macros", len(theirs))
