"""Checks that the base header has stock's macros, with the same types and values."""
import re

from stock_header import AMDGCN, PRAGMAS, SUB_GROUP_EXTENSIONS, compile_text

NOT_NUMBERS = re.compile(r"_.*|as_.*|kernel_exec|ATOMIC_VAR_INIT|NULL|CLK_NULL_(EVENT|RESERVE_ID)")
ENUMERATORS = ("memory_order_relaxed memory_order_acquire memory_order_release "
               "memory_order_acq_rel memory_order_seq_cst memory_scope_work_item "
               "memory_scope_sub_group memory_scope_work_group memory_scope_device "
               "memory_scope_all_svm_devices sizeof(ndrange_t)").split()


def macros(compiler, flags):
    return set(re.findall(r"#define (\w+)", compile_text([compiler], [*flags, "-E", "-dM"], "")))


for target in AMDGCN, ["--target=spir64"], ["--target=spir"]:
    for standard in "CL1.0", "CL1.2", "CL2.0", "CL3.0", "clc++2021":
        flags = [*target, "-cl-std=" + standard]
        names = macros("clang-22", [*flags, *SUB_GROUP_EXTENSIONS])
        assert len(names) > 400 and "as_float4" in names
        different = {name for name in names ^ macros("lanes-clang", flags) if "LANES" not in name}
        assert not different, (flags, different)
        values = sorted(name for name in macros("clang-22", flags)
                        if not NOT_NUMBERS.fullmatch(name))
        values += ENUMERATORS if standard > "CL2" else []
        source = PRAGMAS + "void f(void) {\n" + "\n".join(
            f"volatile __typeof__({name}) v{i} = {name}; volatile int s{i} = 0 * {name} - 1 < 0;"
            for i, name in enumerate(values)) + "}"
        stock, ours = (
            re.findall(r"store volatile (.*), ptr",
                       compile_text([compiler], [*flags, "-O1", "-S", "-emit-llvm"], source))
            for compiler in ("clang-22", "lanes-clang"))
        assert len(stock) == len(ours) == 2 * len(values)
        for index, pair in enumerate(zip(stock, ours)):
            assert pair[0] == pair[1], (flags, values[index // 2], pair)
