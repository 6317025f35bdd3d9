// SVE2.3 and the matrix products of its time, which LLVM 22 can only assemble.
//
// No constraint asks for consecutive registers, so a tuple goes in z0 and z1.

def HasSve2p3 : Feature<"sve2p3">;

// A family with operands of elements U, which are T unless `loops` say otherwise.
class Assembled<string pattern, list<Term> elements, string summary, list<Loop> loops = []>
    : SveFamily<pattern, elements, summary, [Let<U, T>] # loops>, Recent {
  let Requires = SveWithEither<"sve2p3", "sme2p3">;
}
def FromNarrow : Let<U, Narrow<T>>;

// Sums and differences of neighbouring lanes.

def : Assembled<"sv{Op}[_{T}]", Ints, "{Op.Means}.",
    [Each<Op, [Phrase<"addqp", "In each 128 bits, add the pairs of zn, then those of zm">,
               Phrase<"addsubp", "Add each pair of zn, and subtract within each pair of zm">]>]> {
  let Takes = (args Result:$zn, Result:$zm);
  let Lowering = (Asm<"{Op} $0.{T.Size}, $1.{T.Size}, $2.{T.Size}", "=w,w,w"> $zn, $zm);
}

def : Assembled<"svsubp[_{T}]{Form}", Ints, "Subtract within each pair of lanes.", [EachUnzeroed]> {
  let Takes = (args SvBool:$pg, Result:$zdn, Result:$zm);
  let Lowering = (Asm<"subp $0.{T.Size}, $1/m, $0.{T.Size}, $3.{T.Size}", "=w,@3Upl,0,w">
                      $pg, $zdn, $zm);
}

// Sums that grow in their first operand.

class Accumulator<string pattern, list<Term> elements, string mnemonic, string summary,
                  list<Loop> loops> : Assembled<pattern, elements, summary, loops> {
  let Takes = (args Result:$zda, Sv<U>:$zn, SvOrScalar<U>:$zm);
  let Lowering = (Asm<mnemonic # " $0.{T.Size}, $2.{U.Size}, $3.{U.Size}", "=w,0,w,w">
                      $zda, $zn, (splat Sv<U>, $zm));
}

def : Accumulator<"svabal[{Last}_{T}]", WideInts, "{Sign}abal",
                  "Add the absolute differences of two narrow lanes.", [FromNarrow, EachLast]>;
def : Accumulator<"svdot[{Last}_{T}_{U}]", [s16, u16], "{Sign}dot",
                  "Add the dot products of pairs of lanes.", [FromNarrow, EachLast]>;

def : Assembled<"svdot_lane[_{T}_{U}]", [s16, u16], "Add the dot products with one pair of lanes.",
                [FromNarrow]> {
  let Takes = (args Result:$zda, Sv<U>:$zn, Sv<U>:$zm, SvLane<T>:$imm_index);
  // The indexed register is one of z0 to z7.
  let Lowering = (Asm<"{Sign}dot $0.h, $2.b, $3.b[$4]", "=w,0,w,y,i"> $zda, $zn, $zm, $imm_index);
}

def : Accumulator<"svmmla[_{T}]", [Only<f16, AllOf<[Feature<"sve2p2">, Feature<"f16mm">]>>,
                                   Only<bf16, Feature<"sve-b16mm">>],
                  "{T.Sign}mmla", "Add the product of zn and zm to each 2 by 2 matrix.",
                  [Let<Last, VectorLast>]> {
  let Requires = SveOnly;
}

// Conversions.

def TopInMnemonic : If<(is Side, TopSide), Word<"lt">, Word<"">>;
def : Assembled<"svcvt{Side}_{T}[_{U}]", Floats, "Convert the {Side.Means} integers.",
                [Each<U, [Narrow<Signed<T>>, Narrow<Unsigned<T>>]>, EachSide]> {
  let Takes = (args Sv<U>:$zn);
  let Lowering = (Asm<"{U.Sign}cvtf{TopInMnemonic} $0.{T.Size}, $1.{U.Size}", "=w,w"> $zn);
}

// An instruction whose first source is a pair, followed by any `more` operands.
class OfPair<string mnemonic, string more = "", string constraints = "">
    : Asm<mnemonic # " $0.{T.Size}, {$1.{U.Size}, $2.{U.Size}}" # more,
          "=w,{z0},{z1}" # constraints>;

def : Assembled<"svcvtn_{T}[_{U}_x2]", [s8, s16, s32, u8, u16, u32],
                "Convert two vectors to narrow integers toward zero, interleaving them.",
                [Let<U, Float<Wide<T>>>]> {
  let Takes = (args Vectors<U, x2>:$zn);
  let Lowering = (OfPair<"fcvtz{Sign}n"> (spread $zn));
}

// The rounding shifts to 16 bits are older, and in Conversions.td.
class PairShift<string stem, list<Term> elements, Term source, string summary>
    : Assembled<"svq{Rounds}" # stem # "[_n]_{T}[_{U}_x2]", elements,
                "Shift two vectors right{Rounds.Means}, " # summary # " and interleave them.",
                [Let<U, source>, EachRounding,
                 Where<(or (is "{Rounds}", ""), (eq (bitsIn T), 8))>]> {
  let Takes = (args Vectors<U, x2>:$zn, RightShift<T, u64>:$imm);
  let Lowering = (OfPair<"{U.Sign}q{Rounds}" # stem, ", $3", ",i"> (spread $zn), $imm);
}
def : PairShift<"shrn", [s8, s16, u8, u16], Wide<T>, "saturate">;
def : PairShift<"shrun", [u8, u16], Signed<Wide<T>>, "saturate to unsigned values">;

// Tables of 64 entries.

def : Assembled<"svluti6[_{T}_x2]", [s8, u8, mf8],
                "Look up lanes by 6-bit indices. Vectors must have 256 bits or more."> {
  let Requires = OutsideStreaming<[HasSve2p3]>;
  let Takes = (args Vectors<T, x2>:$table, Sv<u8>:$indices);
  let Lowering = (OfPair<"luti6", ", $3", ",w"> (spread $table), $indices);
}

def : Assembled<"svluti6_lane[_{T}_x2]", Halfwords,
                "Look up lanes by 6-bit indices. Vectors must have 512 bits or more."> {
  let Takes = (args Vectors<T, x2>:$table, Sv<u8>:$indices, SvImm<(below 2)>:$imm_idx);
  let Lowering = (OfPair<"luti6", ", $3[$4]", ",w,i"> (spread $table), $indices, $imm_idx);
}
