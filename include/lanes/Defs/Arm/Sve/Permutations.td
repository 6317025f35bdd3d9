// Filling vectors, and moving lanes about.

def : SveFamily<"svdup[_n]_{T}", SveData, "Put a scalar in every lane."> {
  let Takes = (args T:$op);
  let Lowering = (SveCall<"dup.x"> $op);
}

def : SveFamily<"svdup[_n]_{T}{Form}", SveData, "Put a scalar in every active lane.",
                [EachPredication]> {
  let Takes = (args InactiveParameter:$inactive, Governing:$pg, T:$op);
  let Lowering = (SveCall<"dup"> (inactiveLanes $inactive), $pg, $op);
}

def : SveFamily<"svdup_lane[_{T}]", SveData, "Put one lane, or zero past the end, in every lane."> {
  let Takes = (args Result:$data, Unsigned<T>:$index);
  let Lowering = (SveCall<"tbl"> $data, (splat Sv<Unsigned<T>>, $index));
}

def : SveFamily<"svdupq_lane[_{T}]", SveData, "Repeat one group of 128 bits."> {
  let Takes = (args Result:$data, u64:$index);
  let Lowering = (SveCall<"dupq.lane"> $data, $index);
}

def QuadwordLanes : Eval<(lanesIn Sv<T>)>;
def repeatQuadword : Fragment<(args $first), (SveCall<"dupq.lane", Sv<T>> $first, 0)>;
// LLVM does best with lanes that meet in a NEON vector, but without NEON it
// cannot compile one.
def viaNeon : Fragment<(args Rest:$members),
    (Call<"vector.insert", Sv<T>> (poison Sv<T>), (build Vec<T, Q>, $members), 0)>;
def WithoutNeon : NoneOf<[Feature<"neon", "simd">]>;

def : SveFamily<"svdupq[_n]_{T}", SveData, "Repeat 128 bits of scalars.",
                Numbered<T, QuadwordLanes>.Loops> {
  let Takes = (args Members:$lanes);
  let Variants = [On<WithoutNeon, (repeatQuadword (build Result, $lanes))>];
  let Lowering = (repeatQuadword (viaNeon $lanes));
}

def : SveFamily<"svindex_{T}", Ints, "Count from base in steps."> {
  let Takes = (args T:$base, T:$step);
  let Lowering = (SveCall<"index"> $base, $step);
}

def : SveFamily<"svinsr[_n_{T}]", SveData, "Move every lane up by one, and put op2 in the first."> {
  let Takes = (args Result:$op1, T:$op2);
  let Lowering = (SveCall<"insr"> $op1, $op2);
}

def : SveFamily<"svext[_{T}]", SveData, "Take consecutive lanes of op1 and op2, from lane imm3."> {
  let Takes = (args Result:$op1, Result:$op2, SvImm<(below (div 2048, (bitsIn T)))>:$imm3);
  let Lowering = (SveCall<"ext"> $op1, $op2, $imm3);
}

def : Unary<"rev", SveData, "", "Reverse the lanes."> {
  let Lowering = (Call<"vector.reverse"> $op);
}

def : SveFamily<"sv{Op}[_{T}]", SveData, "Take {Op.Means}.", [Each<Op, [
    Phrase<"sel", "op1 in active lanes and op2 in the others">,
    Phrase<"splice", "op1 from its first active lane to its last, then op2">]>]> {
  let Takes = (args Governing:$pg, Result:$op1, Result:$op2);
  let Lowering = (SveCall<"{Op}"> $pg, $op1, $op2);
}

def : SveFamily<"svcompact[_{T}]", NumbersFrom32, "Move the active lanes to the front."> {
  let Requires = EitherMode<[HasSve], [Feature<"sme2p2">]>;
  let Takes = (args Governing:$pg, Result:$op);
  let Lowering = (SveCall<"compact"> $pg, $op);
}

def EachInterleaving : Each<Op, [
    Phrase<"zip1", "Interleave the low halves">, Phrase<"zip2", "Interleave the high halves">,
    Phrase<"uzp1", "Join the even members">, Phrase<"uzp2", "Join the odd members">,
    Phrase<"trn1", "Interleave the even members">, Phrase<"trn2", "Interleave the odd members">]>;
def SveF64mm : OutsideStreaming<[HasSve, Feature<"f64mm">]>;

let Outer = [EachInterleaving] in {
  def : VectorBinary<"{Op}", SveData, "{Op}", "{Op.Means} of two vectors.">;
  let Requires = SveF64mm in
  def : VectorBinary<"{Op}q", SveData, "{Op}q", "{Op.Means} of two vectors of 128-bit lanes.">;
}

def EachUnpackedHalf : Each<Op, [Phrase<"lo", "low">, Phrase<"hi", "high">]>;

def : Unary<"unpk{Op}", WideInts, "{Sign}unpk{Op}", "Widen the {Op.Means} half."> {
  let Outer = [EachUnpackedHalf];
  let Takes = (args Sv<Narrow<T>>:$op);
}

def : VectorBinary<"tbl", SveData, "tbl", "Look up lanes of op1; an index past it gives zero.",
                   Unsigned<T>>;

let Requires = Sve2OrSme in {
  def : SveFamily<"svtbl2[_{T}]", SveData, "Look up lanes of two vectors."> {
    let Takes = (args Tuple<Result, x2>:$data, Sv<Unsigned<T>>:$indices);
    let Lowering = (SveCall<"tbl2"> (spread $data), $indices);
  }
  def : VectorTernary<"tbx", SveData, "tbx", "Look up lanes of op2; an index past it gives op1.",
                      T, Unsigned<T>>;
}

// The indices are packed, N bits each, and the immediate picks a segment of them.
class PackedLookUp<string pattern, list<Term> elements, list<Term> widths, Term table,
                   string intrinsic>
    : SveFamily<pattern, elements, "Look up lanes by {N}-bit indices.", [Each<N, widths>]> {
  let Requires = Sve2OrSme2With<Feature<"lut">>;
  let Takes = (args table:$table, Sv<u8>:$indices, SvImm<(below (div (bitsIn T), N))>:$imm_idx);
  let Lowering = (SveCall<intrinsic> (select (is table, Result), $table, (spread $table)), $indices,
                                     $imm_idx);
}

defvar Halfwords = [s16, u16, f16, bf16];
def : PackedLookUp<"svluti{N}_lane[_{T}]", [s8, u8] # Halfwords, [x2, x4], Result, "luti{N}.lane">;
def : PackedLookUp<"svluti4_lane[_{T}_x2]", Halfwords, [x4], Tuple<Result, x2>, "luti4.lane.x2">;
