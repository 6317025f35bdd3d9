// Arithmetic within one lane.

// Floating point. As in <math.h>, a suffix gives the precision.

def Double : Named<"", f64>;
def Single32 : Named<"f", f32>;
def Half16 : Named<"h", Half, Halves>;
def Brain16 : Named<"_bf16", bf16, Feature<"bf16-trans-insts">>;
defvar Precisions = [Double, Single32, Half16];

def Real : Axis;
class Math<string name, string summary, list<Term> precisions, dag takes = (args Real:$x),
           Term returns = Real, Term needs = Always>
    : Value<name # "{T}", summary, returns, takes, AllOf<[NeedsOf<T>, needs]>, name> {
  let For = [Each<T, precisions>, Let<Real, TypeOf<T>>];
}
defvar ThreeReals = (args Real:$a, Real:$b, Real:$c);

def : Math<"rcp", "An approximate reciprocal", Precisions # [Brain16]>;
def : Math<"sqrt", "An approximate square root", Precisions # [Brain16]>;
def : Math<"rsq", "An approximate reciprocal square root", Precisions # [Brain16]>;
def : Math<"rsq_clamp", "A reciprocal square root that stays finite", [Double, Single32]>;
def : Math<"sin", "The sine of an angle in turns", [Single32, Half16, Brain16]>;
def : Math<"cos", "The cosine of an angle in turns", [Single32, Half16, Brain16]>;
def : Math<"tanh", "The hyperbolic tangent",
           [Only<Single32, Feature<"tanh-insts">>, Only<Half16, Feature<"tanh-insts">>, Brain16]>;
def : Math<"exp2", "Two to a power, without denormals", [Single32, Brain16]>;
def : Math<"log", "The base-2 logarithm, without denormals", [Single32, Brain16]>;
def : Math<"log_clamp", "A base-2 logarithm that stays finite", [Single32], needs = Before<Gfx8>>;
def : Math<"fract", "The fractional part", Precisions>;
def : Math<"fmed3", "The median of three", [Single32, Only<Half16, Gfx9>], ThreeReals>;

def : Math<"frexp_mant", "The mantissa, from 0.5 up to 1", Precisions>;
def : Math<"frexp_exp", "The exponent that goes with frexp_mant", Precisions,
           returns = If<(is T, Half16), s16, Int>>;
def : Math<"ldexp", "Multiplies by a power of two", Precisions, (args Real:$x, Int:$exponent)> {
  let Lowering = (Call<"ldexp"> $x, (convert If<(is T, Half16), s16, Int>, $exponent));
}
def : Math<"class", "Whether a number is in any of the classes of a mask", Precisions,
           (args Real:$x, Int:$classes), Bool>;
def : Math<"trig_preop", "A segment of 2/pi, for range reduction",
           [Double, Only<Single32, Never<"a 32-bit v_trig_preop">>], (args Real:$x, Int:$segment)>;

// The steps of a division.
def : Math<"div_scale", "Scales an operand of a division into a safe range", [Double, Single32],
           (args Real:$numerator, Real:$denominator, Flag:$of_numerator, Ptr<Bool>:$scaled)> {
  let Attributes = [];
  let Lowering = (seq
      (Amdgcn<"div_scale", Struct<[Real, Bool]>> $numerator, $denominator, $of_numerator):$both,
      (extract $both, 0):$result,
      (store (convert u8, (asUnsigned (extract $both, 1))), $scaled),
      $result);
}
def : Math<"div_fmas", "A fused multiply-add that undoes div_scale", [Double, Single32],
           !con(ThreeReals, (args Bool:$scaled))>;
def : Math<"div_fixup", "Mends the special cases of a quotient", Precisions,
           (args Real:$quotient, Real:$denominator, Real:$numerator)>;

defvar ThreeFloats = (args f32:$x, f32:$y, f32:$z);
def : Value<"cube{Op}", "A step from a direction to a cube map's face and coordinates", f32,
            ThreeFloats, Feature<"cube-insts">> {
  let For = [OneOfNoted<Op, [["id", "It gives the face."], ["ma", "It gives twice the major axis."],
                             ["sc", "It gives s, unscaled."], ["tc", "It gives t, unscaled."]]>];
}

// Direct3D 9's rules, under which zero times anything is zero.
def : Value<"fmul_legacy", "Multiplies; zero times anything is zero", f32, (args f32:$x, f32:$y)>;
def : Value<"fma_legacy", "A fused multiply-add; zero times anything is zero", f32, ThreeFloats,
            Gfx1030>;
def : Value<"{Op}_legacy", "As {Op}f, but gives zero in place of infinity", f32, (args f32:$x),
            Before<Gfx8>> {
  let For = [OneOfNames<Op, ["rcp", "rsq"]>];
}
def : Value<"fmad_ftz", "An unfused multiply-add that flushes denormals", f32, ThreeFloats,
            Feature<"mad-mac-f32-insts">>;

// Bits and bytes.

class OfThreeWords<string name, string summary, Term needs = Always>
    : Value<name, summary, u32, (args u32:$a, u32:$b, u32:$c), needs>;

def : OfThreeWords<"alignbit", "32 bits of a:b, from bit c up"> {
  let Lowering = (Call<"fshr"> $all);
}
def : OfThreeWords<"alignbyte", "32 bits of a:b, from byte c up">;
def : OfThreeWords<"ubfe", "The c bits of a from bit b up, zero-extended">;
def : OfThreeWords<"sbfe", "The c bits of a from bit b up, sign-extended">;
def : OfThreeWords<"perm", "The bytes of a:b that the bytes of c select", Gfx8>;
def : OfThreeWords<"lerp", "The average of each byte of a and b, rounded as c says",
                   Feature<"lerp-inst">>;
def : Value<"sffbh", "The first bit from the top that differs from the sign", Int, (args Int:$x)>;
def : Value<"bitop3_b{T.Bits}", "Any bitwise function of three operands, by its truth table", T,
            (args T:$a, T:$b, T:$c, BitField<8, u32>:$table), Feature<"bitop3-insts">, "bitop3"> {
  let For = [Each<T, [s16, Int]>];
}
def : Value<"prng_b32", "The next state of a random-number generator", u32, (args u32:$state),
            Feature<"prng-inst">>;

foreach entry = [4, 6, 8] in
  def : Value<"perm_pk16_b" # entry # "_u4", "Looks up sixteen 4-bit indices in a table",
              Pack<u32, !div(entry, 2)>,
              (args !if(!eq(entry, 8), ULong, u32):$table_high,
                    !if(!eq(entry, 4), u32, ULong):$table_low, Pack<u32, 2>:$indices),
              Feature<"tensor-cvt-lut-insts">>;

// Integers. Builtins write `i` for signed.

def I16 : Named<"i16", s16>;
def U16 : Named<"u16", u16>;
def I32 : Named<"i32", Int>;
def U32 : Named<"u32", u32>;

def : Value<"{Op}_{T}", "Half of the product of two 24-bit integers", TypeOf<T>,
            (args TypeOf<T>:$a, TypeOf<T>:$b)> {
  let For = [OneOfNoted<Op, [["mul", "It is the low half."], ["mulhi", "It is the high half."]]>,
             Each<T, [Named<"i24", Int>, Named<"u24", u32>]>];
}

class AddThenLimit<string prefix, list<Term> types, int lanes, string feature>
    : Value<prefix # "add_{Op}_{T}", "The {Op} of a + b and c", U,
            (args U:$a, U:$b, U:$c, Flag:$clamp), Feature<feature>> {
  let For = [OneOfNames<Op, ["min", "max"]>, Each<T, types>, Let<U, Pack<TypeOf<T>, lanes>>];
}
def : AddThenLimit<"", [I32, U32], 1, "add-min-max-insts">;
def : AddThenLimit<"pk_", [I16, U16], 2, "pk-add-min-max-insts">;

// Sums of absolute differences. The masked ones skip the zero bytes of b.

foreach parts = [["u8", "bytes"], ["hi_u8", "bytes, and the sum is shifted left by 16"],
                 ["u16", "16-bit halves"]] in
  def : OfThreeWords<"sad_" # parts[0],
                     "Adds the absolute differences of a and b to c. They are of " # parts[1] # ".",
                     Feature<"sad-insts">>;
def : OfThreeWords<"msad_u8", "Adds the masked absolute differences of a and b to c">;

class QuadSad<string name, Term sums, Term needs>
    : Value<name, "Four sums of absolute differences, over a sliding window of a", sums,
            (args u64:$a, u32:$b, sums:$c), needs> {
  let For = [NoteIf<(is !substr(name, 0, 1), "m"), "It skips the zero bytes of b.">];
}
def : QuadSad<"qsad_pk_u16_u8", u64, Feature<"qsad-insts">>;
def : QuadSad<"mqsad_pk_u16_u8", u64, Always>;
def : QuadSad<"mqsad_u32_u8", Pack<u32, 4>, Gfx7>;

// Dot products.

class DotLevel<int n> : Feature<"dot" # n # "-insts">;
class Dot<string name, Term sum, Term factors, int level, Term clamp = Flag>
    : Value<name, "Adds the dot product of a and b to c", sum,
            (args factors:$a, factors:$b, sum:$c, clamp:$clamp), DotLevel<level>>;

def : Dot<"sdot2", Int, Pack<s16, 2>, 2>;
def : Dot<"udot2", u32, Pack<u16, 2>, 2>;
let For = [Each<N, [x4, x8]>, Note<"Each word holds {N} factors.">] in {
  def : Dot<"sdot{N}", Int, Int, 1>;
  def : Dot<"udot{N}", u32, u32, 7>;
  def : Value<"sudot{N}", "Adds the dot product of a and b, each signed or not, to c", Int,
              (args Flag:$a_signed, Int:$a, Flag:$b_signed, Int:$b, Int:$c, Flag:$clamp),
              DotLevel<8>>;
}
def : Dot<"dot4_f32_{AFormat}_{BFormat}", f32, u32, 11, Nothing> { let For = EachFloat8Pair; }
def : Dot<"fdot2", f32, Pack<f16, 2>, 10>;
def : Dot<"fdot2_f16_f16", f16, Pack<f16, 2>, 9, Nothing>;
def : Dot<"fdot2c_f32_bf16", f32, Pack<bf16, 2>, 13> {
  // LLVM selects v_dot2c for this intrinsic, and nothing for the one named after it.
  let Lowering = (Amdgcn<"fdot2_f32_bf16"> $all);
}

// These two are older than __bf16, and take its bits as `short`.
def asBrainPair : Fragment<(args $x), (bitcast Pack<bf16, 2>, $x)>;
def : Dot<"fdot2_f32_bf16", f32, Pack<s16, 2>, 12> {
  let Lowering = (Amdgcn<"fdot2_f32_bf16"> (asBrainPair $a), (asBrainPair $b), $c, $clamp);
}
def : Dot<"fdot2_bf16_bf16", s16, Pack<s16, 2>, 9, Nothing> {
  let Lowering = (bitcast s16, (Amdgcn<"fdot2_bf16_bf16", bf16>
      (asBrainPair $a), (asBrainPair $b), (bitcast bf16, $c)));
}
