// SIDE by SIDE intrinsics, where the benchmark puts a number for SIDE.
include "lanes/Lanes.td"
def : Library<"pack">;
defvar Counts = !foreach(n, !range(SIDE), Count<n>);
def : Family<"multiply_{U}_add_{V}", "Multiply by {U}, add {V} and shift."> {
  let For = [Each<U, Counts>, Each<V, Counts>];
  let Returns = s32;
  let Takes = (args s32:$a, LeftShift<s32>:$n);
  let Lowering = (shl (add (mul $a, U), V), $n);
}
