// Conversions of elements U to elements T.

// Where the sizes differ, each narrow value sits in a wide lane.
def WiderLanes : SvPred<If<(gt (bitsIn U), (bitsIn T)), U, T>>;

// LLVM's name holds both types, unless they are of one size.
def TypePair : Axis;
def LetTypePair : Let<TypePair, If<(eq (bitsIn T), (bitsIn U)), Word<"">,
                                   Word<".{T.Mangled}{U.Mangled}">>>;

class Conversion<string stem, list<Term> elements, list<Term> sources, string intrinsic,
                 string summary, Loop forms = EachPredication>
    : SveFamily<"sv" # stem # "_{T}[_{U}]{Form}", elements, summary,
                [Each<U, sources>, Where<(isNot U, T)>, LetTypePair, forms]> {
  let Takes = (args InactiveParameter:$inactive, WiderLanes:$pg, Sv<U>:$op);
  let Lowering = (SveCall<intrinsic> (inactiveLanes $inactive), $pg, $op);
}

def : Conversion<"cvt", Floats, Floats, "fcvt{TypePair}", "Convert to another precision.">;

defvar ToInteger = "Convert to an integer, rounding toward zero.";
def : Conversion<"cvt", IntsFrom32, Floats, "fcvtz{Sign}{TypePair}", ToInteger>;
def : Conversion<"cvt", [s16, u16], [f16], "fcvtz{Sign}", ToInteger>;
def : Conversion<"cvt", Floats, IntsFrom32, "{U.Sign}cvtf{TypePair}", "Convert an integer.">;
def : Conversion<"cvt", [f16], [s16, u16], "{U.Sign}cvtf", "Convert an integer.">;

// The even lanes come from the first operand, so _x is another name for _m.
// As such it is a macro, for which programs can test with #ifdef.
def MacroIfAlias : If<(is Form, DontCare), Word<"macro">, Word<"">>;
class ConversionToOdd<string stem, list<Term> elements, string intrinsic, string summary>
    : Conversion<stem # "nt", elements, [Wide<T>], intrinsic, summary, EachUnzeroed> {
  let Takes = (args Result:$even, WiderLanes:$pg, Sv<U>:$op);
  let Lowering = (SveCall<intrinsic> $even, $pg, $op);
  let Attributes = ["{MacroIfAlias}"];
}

let Requires = SveBFloat16 in {
  def : Conversion<"cvt", [bf16], [f32], "fcvt.bf16f32.v2", "Round to bfloat16.">;
  def : ConversionToOdd<"cvt", [bf16], "fcvtnt.bf16f32.v2", "Round to bfloat16, into odd lanes.">;
}

let Requires = Sve2OrSme in {
  def : Conversion<"cvtlt", [f32, f64], [Narrow<T>], "fcvtlt{TypePair}", "Widen the odd lanes.",
                   EachUnzeroed>;
  def : ConversionToOdd<"cvt", [f16, f32], "fcvtnt{TypePair}", "Narrow into the odd lanes.">;
  def : Conversion<"cvtx", [f32], [f64], "fcvtx{TypePair}", "Narrow, rounding to odd.">;
  def : ConversionToOdd<"cvtx", [f32], "fcvtxnt{TypePair}",
                        "Narrow into the odd lanes, rounding to odd.">;
}
