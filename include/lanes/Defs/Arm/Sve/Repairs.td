// Families that are lowered so as to avoid a fault of LLVM 22's.

// A predicate by way of an empty statement, so that LLVM cannot tell that it is all true.
def hidden : Fragment<(args $pg), (bitcast Governing, (Asm<"", "=@3Upl,0", SvBool> $pg))>;

// Where it sees that all lanes are active, LLVM gives zero.
def : Reduction<"eorv", Ints, "eorv", "Combine the active lanes with ^."> {
  let Takes = (args SvBool:$pg, Sv<T>:$op);
  let Lowering = (SveCall<"eorv"> (hidden $pg), $op);
}

// Where inactive lanes do not matter, LLVM swaps operands as if there were a reversed instruction,
// and bf16 has none. So these always merge.
def : PredicatedBinary<"sub", SveBFloat, "fsub", "Subtract."> {
  let Takes = (args SvBool:$pg, Result:$op1, SvOrScalar<T>:$op2);
  let Lowering = (seq (splat Result, $op2):$last, (hidden $pg):$active,
                      (SveCall<"fsub"> $active, (mergedInto $active, $op1), $last));
}

let Outer = [Each<Op, [Phrase<"mla", "+">, Phrase<"mls", "-">]>] in
def : Accumulation<"{Op}", SveBFloat, "Compute op1 {Op.Means} op2 * op3."> {
  let Takes = (args SvBool:$pg, Result:$op1, Result:$op2, SvOrScalar<T>:$op3);
  let Lowering = (seq (splat Result, $op3):$last, (hidden $pg):$active,
                      (SveCall<"f{Op}"> $active, (mergedInto $active, $op1), $op2, $last));
}
