// Tuples of predicates, and moves between predicates and vectors.

let Requires = Sve2p1OrSme2 in {
  let For = [EachGroupSize], Returns = Tuple<SvBool, N> in {
    def : Family<"svundef{N}_b", "Give an unspecified tuple of predicates."> {
      let Takes = (args);
      let Lowering = (undef Result);
    }

    def : Family<"svset{N}[_b]", "Replace one predicate of a tuple."> {
      let Takes = (args Result:$tuple, SvImm<(below N)>:$imm_index, SvBool:$x);
      let Lowering = (insert $tuple, $x, $imm_index);
    }
  }

  def : Family<"svcreate{N}[_b]", "Make a tuple of {N} predicates."> {
    let For = [EachGroupSize] # Numbered<SvBool, N>.Loops;
    let Returns = Tuple<SvBool, N>;
    let Takes = (args Members:$parts);
    let Lowering = (build Result, $parts);
  }

  def : Family<"svget{N}[_b]", "Take one predicate of a tuple."> {
    let For = [EachGroupSize];
    let Returns = SvBool;
    let Takes = (args Tuple<SvBool, N>:$tuple, SvImm<(below N)>:$imm_index);
    let Lowering = (extract $tuple, $imm_index);
  }

  def : BySize<"svwhile{Op}_b{T.Bits}[_{Bound}]_x2",
               "Activate the lanes of two predicates while {Op.Means} op2.", EachWhileTest> {
    let Returns = Tuple<Governing, x2>;
    let Takes = (args Bound:$op1, Bound:$op2);
    let Lowering = (SveCall<"while{Op.InLLVM}.x2"> $op1, $op2);
  }
}

def : BySize<"svpsel_lane_b{T.Bits}", "Give pn if a lane of pm is active, else no lanes."> {
  let Requires = Sve2p1OrSme;
  let Returns = SvBool;
  let Takes = (args SvBool:$pn, Governing:$pm, u32:$index);
  let Lowering = (SveCall<"psel"> $pn, $pm, $index);
}

def : BySize<"sv{Op}p_b{T.Bits}", "Give the index of the {Op} lane active in both, or -1.",
             [Each<Op, [Word<"first">, Word<"last">]>]> {
  let Requires = Sve2p2OrSme2p2;
  let Returns = s64;
  let Takes = (args Governing:$pg, Governing:$op);
  let Lowering = (SveCall<"{Op}p"> $pg, $op);
}

// A vector holds one packed predicate for each byte of its element.
defvar PackedPredicates = (div (bitsIn T), 8);

let Requires = Sve2p1OrSme2p1 in {
  def : Unary<"pmov", Ints, "pmov.to.pred.lane.zero", "Unpack the low bits as a predicate."> {
    let Returns = Governing;
  }

  def : SveFamily<"svpmov_lane[_{T}]", Ints, "Unpack one block of bits as a predicate."> {
    let Returns = Governing;
    let Takes = (args Sv<T>:$zn, SvImm<(below PackedPredicates)>:$imm_index);
    let Lowering = (SveCall<"pmov.to.pred.lane"> $zn, $imm_index);
  }

  def : SveFamily<"svpmov_{T}_z", Ints, "Pack a predicate into the low bits of a zero vector."> {
    let Takes = (args Governing:$pn);
    let Lowering = (SveCall<"pmov.to.vector.lane.zeroing"> $pn);
  }

  def : SveFamily<"svpmov_lane[_{T}]_m", WideInts, "Pack a predicate into one block of bits."> {
    let Takes = (args Result:$zd, Governing:$pn,
                      SvImm<(between 1, (sub PackedPredicates, 1))>:$imm_index);
    let Lowering = (SveCall<"pmov.to.vector.lane.merging"> $zd, $pn, $imm_index);
  }
}
