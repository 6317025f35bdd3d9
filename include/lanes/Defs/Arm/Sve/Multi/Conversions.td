// Conversions from elements U to elements T that take or give several vectors.

class MultiConversion<string stem, list<Term> results, list<Term> sources, string intrinsic,
                      string summary>
    : MultiFamily<"sv" # stem # "_{T}[_{U}_x{N}]", results, summary, [Each<U, sources>]> {
  let Takes = (args Vectors<U>:$zn);
  let Lowering = (SveCall<intrinsic # ".x{N}"> (spread $zn));
}

def : MultiConversion<"cvt", [f32], [s32, u32], "{U.Sign}cvtf", "Convert {N} vectors to floats.">;
def : MultiConversion<"cvt", [s32, u32], [f32], "fcvtz{T.Sign}",
                      "Convert {N} vectors to integers, rounding toward zero.">;

// Widening: half as many vectors go in as come out.
let Takes = (args Vectors<U, Eval<(div N, 2)>>:$zn) in {
  def : MultiConversion<"unpk", WideInts, [Narrow<T>], "{Sign}unpk", "Widen into {N} vectors.">;

  def : MultiConversion<"cvt{Op}", [f32], [f16], "fcvt{Op}.widen", "Widen {Op.Means}."> {
    let Outer = [Each<Op, [Phrase<"", "the low and the high half">,
                           Phrase<"l", "the even and the odd lanes">]>];
    let Inner = [Where<(eq N, 2)>];
    let Requires = WhileStreaming<[Feature<"sme-f16f16">]>;
  }
}

// Narrowing: N vectors fill one. The axis Op tells in which order.
def Interleaved : Phrase<"n", "interleaving them">;
def EachPacking : Each<Op, [Phrase<"", "one after the other">, Interleaved]>;
def IfFillsOne : Where<(eq (bitsIn U), (mul N, (bitsIn T)))>;

def : MultiConversion<"cvt{Op}", [f16, bf16], [f32], "{T.Sign}cvt{Op}",
                      "Narrow {N} vectors, {Op.Means}."> {
  let Inner = [IfFillsOne, EachPacking];
  let Returns = Sv<T>;
}

// "u" where signed lanes become unsigned ones.
def ToUnsigned : Axis;

class SaturatingPack<string pattern, string summary>
    : MultiFamily<pattern, [s8, s16, u8, u16], summary,
                  [Each<U, IntsFrom32>, IfFillsOne, EachPacking,
                   Where<(or (is U, SignedInts), (is T, UnsignedInts))>,
                   Let<ToUnsigned, If<(is "{T.Sign}", "{U.Sign}"), Word<"">, Word<"u">>>]> {
  let Requires = If<(and (is Op, Interleaved), (eq N, 2)), Sve2p1OrSme2, Sme2Only>;
  let Returns = Sv<T>;
}

def : SaturatingPack<"svqcvt{Op}_{T}[_{U}_x{N}]", "Saturate and narrow {N} vectors, {Op.Means}."> {
  let Takes = (args Vectors<U>:$zn);
  let Lowering = (SveCall<"{U.Sign}qcvt{ToUnsigned}{Op}.x{N}"> (spread $zn));
}

def : SaturatingPack<"svqrshr{ToUnsigned}{Op}[_n]_{T}[_{U}_x{N}]",
                     "Shift right with rounding, saturate and narrow {N} vectors, {Op.Means}."> {
  let Takes = (args Vectors<U>:$zn, RightShift<If<(eq N, 2), T, U>, u64>:$imm);
  let Lowering = (SveCall<"{U.Sign}qrshr{ToUnsigned}{Op}.x{N}"> (spread $zn), $imm);
}

// SVE2.2 gives zeroing forms to the conversions of odd lanes.
let Requires = Sve2p2OrSme2p2 in {
  def : Conversion<"cvtlt", [f32, f64], [Narrow<T>], "fcvtlt{TypePair}", "Widen the odd lanes.",
                   Let<Form, Zeroing>>;

  def : SveFamily<"svcvt{Op}nt_{T}[_{U}]_z", [f16, bf16, f32],
                  "Narrow into the odd lanes{Op.Means}. "
                "Inactive odd lanes become zero.",
                  [Let<U, Wide<T>>, Each<Op, [Phrase<"", "">, Phrase<"x", ", rounding to odd">]>,
                   Where<(or (is "{Op}", ""), (is T, f32))>]> {
    let Takes = (args Result:$even, SvPred<U>:$pg, Sv<U>:$op);
    let Lowering = (SveCall<"fcvt{Op}nt.z.{T}{U}"> $even, $pg, $op);
  }
}
