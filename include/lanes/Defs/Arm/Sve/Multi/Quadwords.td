// Operations on each 128-bit segment by itself, and reductions across segments.

class SegmentReduction<string stem, list<Term> elements, string intrinsic, string what>
    : SveFamily<"sv" # stem # "qv[_{T}]", elements,
                "Reduce the segments to one, by " # what # " of the active lanes."> {
  let Returns = Vec<T, Q>;
  let Takes = (args Governing:$pg, Sv<T>:$op);
  let Lowering = (SveCall<intrinsic # "qv"> $pg, $op);
}

let Requires = Sve2p1OrSme2p1 in {
  def : SegmentReduction<"add", Numbers, "{Fp}add", "the sum">;

  let Outer = [Each<Op, [Phrase<"and", "AND">, Phrase<"or", "OR">, Phrase<"eor", "XOR">]>] in
  def : SegmentReduction<"{Op}", Ints, "{Op}", "the {Op.Means}">;

  let Outer = [Each<Op, [Phrase<"max", "largest">, Phrase<"min", "smallest">]>] in {
    def : SegmentReduction<"{Op}", Numbers, "{Sign}{Op}", "the {Op.Means}">;
    def : SegmentReduction<"{Op}nm", Floats, "f{Op}nm", "the {Op.Means} number">;
  }

  let Outer = [Each<Op, [Phrase<"zipq1", "Interleave the low halves">,
                         Phrase<"zipq2", "Interleave the high halves">,
                         Phrase<"uzpq1", "Join the even lanes">,
                         Phrase<"uzpq2", "Join the odd lanes">]>] in
  def : VectorBinary<"{Op}", SveStorage, "{Op}", "{Op.Means} of each pair of segments.">;

  def : VectorBinary<"tblq", SveStorage, "tblq", "Look lanes up in their segment, or give zero.",
                     Unsigned<T>>;
  def : VectorTernary<"tbxq", SveStorage, "tbxq",
                      "Look lanes up in their segment, or keep those of op1.", T, Unsigned<T>>;

  def : SveFamily<"svdup_laneq[_{T}]", SveStorage, "Fill each segment with one of its lanes."> {
    let Takes = (args Result:$op, SvLane<T>:$imm_index);
    let Lowering = (SveCall<"dup.laneq"> $op, $imm_index);
  }

  def : SveFamily<"svextq[_{T}]", SveStorage, "Take a window from each pair of segments."> {
    let Takes = (args Result:$op1, Result:$op2, LaneOf<Result, s32>:$imm);
    let Lowering = (SveCall<"extq"> $op1, $op2, $imm);
  }
}
