// Shifts that keep the size of lanes.

class Shift<string name, list<Term> elements, string means> : Phrase<name, means> {
  list<Term> Elements = elements;
}

let Outer = [Each<Op, [Shift<"lsl", Ints, "left">, Shift<"lsr", UnsignedInts, "right">,
                       Shift<"asr", SignedInts, "right, keeping the sign,">]>] in {
  defvar Shifted = [Field<Op, "Elements">];
  def : Arithmetic<"{Op}", Shifted, "{Op}", "Shift {Op.Means} by op2.", Unsigned<T>>;
  let Inner = [Where<(lt (bitsIn T), 64)>] in
  def : PredicatedBinary<"{Op}_wide", Shifted, "{Op}.wide",
                         "Shift {Op.Means} by the 64-bit lane of op2 that overlaps.", second = u64>;
}

class PredicatedShift<string stem, list<Term> elements, string intrinsic, Term amount,
                      string summary>
    : SveFamily<"sv" # stem # "[_n_{T}]{Form}", elements, summary, [EachPredication]> {
  let Takes = (args Governing:$pg, Sv<T>:$op1, amount:$imm2);
  let Lowering = (SveCall<intrinsic> $pg, (mergedInto $pg, $op1), $imm2);
}

class ShiftInto<string stem, string intrinsic, Term amount, string summary>
    : SveFamily<"sv" # stem # "[_n_{T}]", Ints, summary> {
  let Takes = (args Result:$op1, Result:$op2, amount:$imm3);
  let Lowering = (SveCall<intrinsic> $op1, $op2, $imm3);
}

def LeftAmount : LeftShift<T, u64>;
def RightAmount : RightShift<T, u64>;

def : PredicatedShift<"asrd", SignedInts, "asrd", RightAmount,
                      "Divide by a power of two, rounding toward zero.">;

let Requires = Sve2OrSme in {
  let Outer = [Each<Op, [Phrase<"qshl", "saturation">, Phrase<"rshl", "rounding">,
                         Phrase<"qrshl", "saturation and rounding">]>] in
  def : Arithmetic<"{Op}", Ints, "{Sign}{Op}",
                   "Shift left, or right if op2 is negative, with {Op.Means}.", Signed<T>>;

  def : PredicatedShift<"rshr", Ints, "{Sign}rshr", RightAmount, "Shift right with rounding.">;
  let Returns = Sv<Unsigned<T>> in
  def : PredicatedShift<"qshlu", SignedInts, "sqshlu", LeftAmount,
                        "Shift left, saturating to an unsigned value.">;

  def : ShiftInto<"sli", "sli", LeftAmount, "Shift op2 left, and fill in from op1.">;
  def : ShiftInto<"sri", "sri", RightAmount, "Shift op2 right, and fill in from op1.">;
  def : ShiftInto<"sra", "{Sign}sra", RightAmount, "Shift op2 right, and add op1.">;
  def : ShiftInto<"rsra", "{Sign}rsra", RightAmount, "Shift op2 right with rounding, and add op1.">;
  def : ShiftInto<"xar", "xar", RightAmount, "Rotate op1 ^ op2 right.">;
}
