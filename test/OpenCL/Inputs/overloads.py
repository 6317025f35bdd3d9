"""usage: overloads.py HEADERS TARGET STANDARD... [--extensions=LIST]

Checks every overload of stock's opencl-c.h against Lanes's lazy declarations and its header.
"""
import re
import sys

from stock_header import (AMDGCN, ARM, PRAGMAS, SUB_GROUP_EXTENSIONS, WHOLE_HEADER, calls,
                          compile_text, declaration, overloads, remaining_calls)

# On amdgcn, only these may be left to a library.
LIBRARY = re.compile(
    r"a?(sin|cos|tan)(h|pi)?|atan2(pi)?|cbrt|erfc?|exp(2|10|m1)?|log(2|10|1p)?|[lt]gamma(_r)?"
    r"|fmod|rem(ainder|quo)|hypot|nextafter|pow[nr]?|rootn|sincos|half_(sin|cos|tan|powr)"
    r"|\w+_event\w*(?<!events)|enqueue_marker|get_default_queue|is_valid_reserve_id")


def check_by_address(flags, chosen):
    """Taking the address of an overloaded function succeeds only for an exact type."""
    lines = [f"{{ {each.returns} (*p)({', '.join(each.takes) or 'void'}) = {each.name}; }}"
             for each in chosen]
    compile_text(["lanes-clang"], [*flags, "-fsyntax-only", "-Werror", "-Wno-deprecated"],
                 PRAGMAS + "#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable\n"
                 "void f(void) {\n" + "\n".join(lines) + "}\n")


def check_by_call(flags, chosen):
    """A call of an exact overload converts no argument and no result."""
    lines = [PRAGMAS]
    for number, each in enumerate(chosen):
        names = [f"a{index}" for index in range(len(each.takes))]
        lines.append(f"void probe{number}({', '.join(map(declaration, each.takes, names))}) {{ "
                     + f"{each.returns} result = " * (each.returns != "void")
                     + f"{each.name}({', '.join(names)}); }}")
    tree = compile_text(["lanes-clang"], [*flags, "-w", "-fsyntax-only", "-Xclang", "-ast-dump",
                                          "-Xclang", "-ast-dump-filter=probe"], "\n".join(lines))
    bodies = re.split(r"^Dumping probe\d+:", tree, flags=re.M)[1:]
    conversion = re.compile(r"ImplicitCastExpr.* <(?!LValueToRValue|FunctionToPointerDecay)\w+>")
    expect_empty("calls convert", [each for each, body in zip(chosen, bodies, strict=True)
                                   if conversion.search(body)])


def declarations(ir):
    """Each remaining call's prototype with its attributes."""
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", ir, re.M))
    return {f"{head} {groups[group]}"
            for head, group in re.findall(r"^declare (.*@_Z.*) (#\d+)$", ir, re.M)}


def expect_empty(what, found):
    if found:
        raise SystemExit(f"{len(found)} {what}:\n" + "\n".join(sorted(map(str, found))[:30]))


def is_mistake(overload):
    return "block_write" in overload.name and "read_only" in overload.takes[0]


def check(headers, flags):
    chosen = [each for each in overloads(flags) if not is_mistake(each)]
    source = calls(chosen)
    to_ir = [*flags, "-w", "-S", "-emit-llvm", "-O0"]
    stock = declarations(compile_text(["clang-22"], to_ir + WHOLE_HEADER, source))
    header = declarations(compile_text(
        ["clang-22"], [*to_ir, "-cl-no-stdinc", "-include", headers + "/opencl-c.h"], source))
    expect_empty("declarations differ through the header", stock ^ header)

    ir = compile_text(["lanes-clang"], to_ir, source)
    lazy = declarations(ir)
    if flags[0].startswith("--target=spir"):
        expect_empty("declarations differ", stock ^ lazy)
    else:
        expect_empty("calls are not stock's", lazy - stock)
        expect_empty("functions are not lowered",
                     {name for name in remaining_calls(ir).values() if not LIBRARY.fullmatch(name)})
    # Clang crashes on a pointer to a function where there is no generic address space.
    macros = compile_text(["clang-22"], [*flags, "-E", "-dM"], "")
    has_generic = "#define __opencl_c_generic_address_space " in macros
    (check_by_address if has_generic else check_by_call)(flags, chosen)
    print(f"{' '.join(flags[:-len(ARM)])}: {len(chosen)} overloads, {len(lazy)} left as calls")


def main(headers, target, *rest):
    flags = [*AMDGCN, *SUB_GROUP_EXTENSIONS] if target == "amdgcn" else ["--target=" + target]
    for option in rest:
        if option.startswith("--extensions="):
            flags = [*flags, "-Xclang", "-cl-ext=" + option.partition("=")[2]]
    for standard in rest:
        if not standard.startswith("--"):
            check(headers, [*flags, "-cl-std=" + standard, *ARM])


main(*sys.argv[1:])
