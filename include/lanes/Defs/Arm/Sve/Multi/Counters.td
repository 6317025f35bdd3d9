// Predicates as counters.

def asCounter : Fragment<(args $predicate), (SveCall<"convert.from.svbool", SvCount> $predicate)>;
def asPredicate : Fragment<(args $counter), (SveCall<"convert.to.svbool", SvBool> $counter)>;

// How many vectors a counter covers.
def CoveredVectors : SvImm<(oneOf 2, 4)>;

// The type of the two numbers that a test compares.
def Bound : Axis;

// Op compares a rising or falling number with a limit. LLVM names the unsigned tests apart.
class WhileTest<string name, string unsigned, string means> : Phrase<name, means> {
  Term InLLVM = If<(is Bound, s64), Word<name>, Word<unsigned>>;
}
defvar EachWhileTest = [
    Each<Bound, [s64, u64]>,
    Each<Op, [WhileTest<"lt", "lo", "rising op1 is below">,
              WhileTest<"le", "ls", "rising op1 is at most">,
              WhileTest<"gt", "hi", "falling op1 is above">,
              WhileTest<"ge", "hs", "falling op1 is at least">]>];

let Requires = SveCounters, Returns = SvCount in {
  def : Family<"svpfalse_c", "Make a counter with no active lane."> {
    let Takes = (args);
    let Lowering = (asCounter (zero SvBool));
  }

  def : BySize<"svptrue_c{T.Bits}", "Make a counter with all lanes active."> {
    let Takes = (args);
    let Lowering = (SveCall<"ptrue.c{T.Bits}">);
  }

  def : BySize<"svwhile{Op}_c{T.Bits}[_{Bound}]", "Count lanes while {Op.Means} op2.",
               EachWhileTest> {
    let Takes = (args Bound:$op1, Bound:$op2, CoveredVectors:$vl);
    let Lowering = (SveCall<"while{Op.InLLVM}.c{T.Bits}"> $op1, $op2, $vl);
  }

  def : BySize<"svpsel_lane_c{T.Bits}", "Give the counter if a lane of pm is active, else none."> {
    let Takes = (args SvCount:$pn, Governing:$pm, u32:$index);
    let Lowering = (asCounter (SveCall<"psel", SvBool> (asPredicate $pn), $pm, $index));
  }

  def : Family<"svreinterpret[_c]", "Read a predicate's bits as a counter."> {
    let Takes = (args SvBool:$pg);
    let Lowering = (asCounter $pg);
  }
}

let Requires = SveCounters in {
  def : Family<"svreinterpret[_b]", "Read a counter's bits as a predicate."> {
    let Returns = SvBool;
    let Takes = (args SvCount:$pn);
    let Lowering = (asPredicate $pn);
  }

  def : BySize<"svcntp_c{T.Bits}", "Give the number of active lanes in a counter."> {
    let Returns = u64;
    let Takes = (args SvCount:$pn, CoveredVectors:$vl);
    let Lowering = (SveCall<"cntp.c{T.Bits}"> $pn, $vl);
  }

  def : BySize<"svpext_lane_c{T.Bits}", "Give the predicate of one of a counter's vectors."> {
    let Returns = Governing;
    let Takes = (args SvCount:$pn, SvImm<(below 4)>:$imm_index);
    let Lowering = (SveCall<"pext"> $pn, $imm_index);
  }

  def : BySize<"svpext_lane_c{T.Bits}_x2", "Give the predicates of two of a counter's vectors."> {
    let Returns = Tuple<Governing, x2>;
    let Takes = (args SvCount:$pn, SvImm<(below 2)>:$imm_index);
    let Lowering = (SveCall<"pext.x2"> $pn, $imm_index);
  }
}
