// Comparisons of lanes, which give predicates.

// LLVM calls a relation `unsigned` when it holds between unsigned numbers.
class Relation<string name, string unsigned, string symbol> : Phrase<name, symbol> {
  string IfUnsigned = unsigned;
}
def SveEq : Relation<"eq", "eq", "==">;
def SveNe : Relation<"ne", "ne", "!=">;
def SveGe : Relation<"ge", "hs", ">=">;
def SveGt : Relation<"gt", "hi", ">">;
def SveLe : Relation<"le", "ls", "<=">;
def SveLt : Relation<"lt", "lo", "<">;
defvar SveOrderings = [SveGe, SveGt, SveLe, SveLt];

def Tested : Axis;
class LetTested<Term relation>
    : Let<Tested, If<(is T, UnsignedInts), Field<relation, "IfUnsigned">, relation>>;

class Comparison<string stem, list<Term> elements, string intrinsic, string summary,
                 Term second = T>
    : SveFamily<"sv" # stem # "[{Last}_{T}]", elements, summary, [EachLast]> {
  let Returns = Governing;
  let Takes = (args Governing:$pg, Sv<T>:$op1, SvOrScalar<second>:$op2);
  let Lowering = (SveCall<intrinsic> $pg, $op1, (splat Sv<second>, $op2));
}

// Between lanes of one size the instructions have no < or <=: the operands swap,
// and the Encoded relation is the mirror image of Op.
def Encoded : Axis;
class MirroredComparison<string stem, list<Term> elements, list<Term> relations, string intrinsic,
                         string summary>
    : Comparison<stem # "{Op}", elements, intrinsic, summary> {
  let Outer = [Each<Op, relations>,
               Let<Encoded, If<(is Op, SveLe), SveGe, If<(is Op, SveLt), SveGt, Op>>>];
  let Inner = [LetTested<Encoded>];
  let Lowering = (seq (splat Sv<T>, $op2):$second,
                      (SveCall<intrinsic # "{Tested}"> $pg,
                          (select (is Op, Encoded), (args $op1, $second), (args $second, $op1))));
}

def : MirroredComparison<"cmp", Numbers, [SveEq, SveNe] # SveOrderings, "{Fp}cmp",
                         "Test op1 {Op.Means} op2.">;
def : MirroredComparison<"ac", Floats, SveOrderings, "fac", "Test |op1| {Op.Means} |op2|.">;
def : Comparison<"cmpuo", Floats, "fcmpuo", "Test whether either is a NaN.">;

def : Comparison<"cmp{Op}_wide", [s8, s16, s32, u8, u16, u32], "cmp{Tested}.wide",
                 "Test op1 {Op.Means} the 64-bit lane of op2 that overlaps it.", Doubleword> {
  let Outer = [Each<Op, [SveEq, SveNe] # SveOrderings>];
  let Inner = [Where<(or (is T, SignedInts), (is Op, SveOrderings))>, LetTested<Op>];
}

let Requires = Sve2Only in {
  def : SveFamily<"sv{Op}[_{T}]", [s8, s16, u8, u16],
                  "Test whether op1 equals {Op.Means} lane in the same 128 bits of op2.",
                  [Each<Op, [Phrase<"match", "any">, Phrase<"nmatch", "no">]>]> {
    let Returns = Governing;
    let Takes = (args Governing:$pg, Sv<T>:$op1, Sv<T>:$op2);
    let Lowering = (SveCall<"{Op}"> $pg, $op1, $op2);
  }

  def : SveFamily<"svhistcnt[_{T}]_z", IntsFrom32,
                  "Count the lanes of op2, up to this one, that equal op1."> {
    let Returns = Sv<Unsigned<T>>;
    let Takes = (args Governing:$pg, Sv<T>:$op1, Sv<T>:$op2);
    let Lowering = (SveCall<"histcnt"> $pg, $op1, $op2);
  }

  let Returns = Sv<u8> in
  def : VectorBinary<"histseg", [s8, u8], "histseg",
                     "Count the lanes in the same 128 bits of op2 that equal op1.">;
}
