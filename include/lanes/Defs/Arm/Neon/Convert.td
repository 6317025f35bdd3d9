// Reinterpretation, and conversion between sizes of float. Conversions to and from integers
// are in FloatCommon.td.

class Image<Term element> : If<(is element, p128), p128, Vec<element, W>>;
defvar Reinterpretable = Storable # [Provided<(is W, Q), [p128]>];

def : Family<"vreinterpret{W}_{U}_{T}", "View the same bits as another type."> {
  let For = [Each<W, Vectors>, Each<T, Reinterpretable>, Each<U, Reinterpretable>,
             Where<(isNot T, U)>];
  let Returns = Image<U>;
  let Takes = (args Image<T>:$a);
  let Lowering = (bitcast Result, $a);
}

// LLVM's conversions of halves work on their bits.
def : Neon<"vcvt{High}_{Long}_{T}", [f16, f32], Vectors, "Widen each float.", [ReadsHigh]> {
  let Returns = Long;
  let Takes = (args V:$a);
  let Lowering = (select (is T, f16), (Insn<"vcvthf2fp"> (bitcast Unsigned<Half>, (half $a))),
                                      (widen $a));
}

def : Narrowing<"vcvt{High}_{U}_{T}", [f32, f64], Vectors, (args Whole:$a),
                (select (is T, f32), (bitcast U, (Insn<"vcvtfp2hf", Unsigned<U>> $a)),
                                     (convert U, $a)),
                "Narrow each float.">;
def : Narrowing<"vcvtx{High}_{U}_{T}", [f64], VectorsAndScalar, (args Whole:$a),
                (If<(is W, Single), Call<"aarch64.sisd.fcvtxn">, Insn<"fcvtxn", U>> $a),
                "Narrow each float, rounding to odd.">;

//===--- Brain floats ---===//

class BrainConversion<string name, Term returns, dag operands, dag lowering, string summary>
    : Neon<name, [BF16], [Q], summary> {
  let Returns = returns;
  let Takes = operands;
  let Lowering = lowering;
}

defvar FourFloats = Vec<f32, Q>;
defvar FourBrains = Vec<bf16, D>;
def fromBrain
    : Of1<(bitcast Result, (shl (convert Unsigned<Result>,
                                         (bitcast LanesOf<u16, Result>, $x)), 16))>;
def toBrain : Of1<(convert FourBrains, $x)>;

def : BrainConversion<"vcvtah_f32_bf16", f32, (args bf16:$a), (fromBrain $a), "Widen a number.">;
def : BrainConversion<"vcvt_f32_bf16", FourFloats, (args FourBrains:$a), (fromBrain $a),
                      "Widen each lane.">;
def : BrainConversion<"vcvtq_low_f32_bf16", FourFloats, (args V:$a), (fromBrain (lowHalf $a)),
                      "Widen the lower lanes.">;
def : BrainConversion<"vcvtq_high_f32_bf16", FourFloats, (args V:$a), (fromBrain (highHalf $a)),
                      "Widen the upper lanes.">;
def : BrainConversion<"vcvth_bf16_f32", bf16, (args f32:$a), (convert bf16, $a),
                      "Narrow a number.">;
def : BrainConversion<"vcvt_bf16_f32", FourBrains, (args FourFloats:$a), (toBrain $a),
                      "Narrow each lane.">;
def : BrainConversion<"vcvtq_low_bf16_f32", V, (args FourFloats:$a),
                      (Concat<V> (toBrain $a), (zero FourBrains)),
                      "Narrow into the lower lanes and clear the rest.">;
def : BrainConversion<"vcvtq_high_bf16_f32", V, (args V:$r, FourFloats:$a),
                      (Concat<V> (lowHalf $r), (toBrain $a)), "Narrow into the upper lanes of r.">;
