// The matrix multiply-adds of gfx11 and later: D = A * B + C, where C is 16 x 16.

// A multiplication of depth `k`: the formats of its sum and of its factors.
class Product<string sumName, Term sum, Factor format, int k, list<Loop> loops = [],
              Factor formatOfB = format> {
  string Name = sumName # "_16x16x" # k # "_" # format.Name;
  Term Sum = sum;
  Factor OfA = format;
  Factor OfB = formatOfB;
  int Depth = k;
  list<Loop> Loops = loops;
  bit IsInteger = !eq(sumName, "i32");
  bit IsNarrow = !or(!eq(sumName, "f16"), !eq(sumName, "bf16"));
}

// Half-precision factors, summed in either precision.
def AHalf : Axis;
def BHalf : Axis;
def CHalf : Axis;
class HalfProducts<list<Term> halves, Term brain, int k> {
  defvar A = Factor<"f16", AHalf>;
  defvar B = Factor<"f16", BHalf>;
  defvar Brain = Factor<"bf16", brain>;
  defvar factors = [Each<AHalf, halves>, Each<BHalf, halves>];
  list<Product> All = [Product<"f32", f32, A, k, factors, B>, Product<"f32", f32, Brain, k>,
                       Product<"f16", CHalf, A, k, factors # [Each<CHalf, halves>], B>,
                       Product<"bf16", brain, Brain, k>];
}
class Int8Product<int k> : Product<"i32", Int, Factor<"iu8", Int, 4>, k>;
class Int4Product<int k> : Product<"i32", Int, Factor<"iu4", Int, 8>, k>;
class Float8Product<string sumName, Term sum, int k, list<Loop> loops = []>
    : Product<sumName, sum, Float8s, k, !listconcat(loops, EachFloat8Pair)>;

// What one lane holds of a factor: its share of the values, but at least a register.
class Share<Factor format, int values>
    : Factors<format, !if(!lt(values, format.Per), format.Per, values)>;

// A and B. Integers say whether they are signed.
class Operands<Product p, int aValues, int bValues> : Group<"", !if(p.IsInteger,
    (args Flag:$a_signed, Share<p.OfA, aValues>:$a, Flag:$b_signed, Share<p.OfB, bValues>:$b),
    (args Share<p.OfA, aValues>:$a, Share<p.OfB, bValues>:$b))>;

def Sums : Axis;
class MatrixOperation<string stem, string suffix, Product p, int sums, dag takes, Term needs>
    : Value<stem # "_" # p.Name # suffix,
            !if(!eq(stem, "wmma"), "A matrix multiply-add",
                                   "A matrix multiply-add with a sparse A"),
            Sums, takes, needs, stem # "_" # p.Name> {
  let For = !listconcat(p.Loops, [Let<Sums, Pack<p.Sum, sums>>]);
}
class ClampIfInteger<Product p> : Group<"", !if(p.IsInteger, (args Flag:$clamp), (args))>;
class HalfIfNarrow<Product p> : Group<"", !if(p.IsNarrow, (args Flag:$high_half), (args))>;

foreach lanes = [32, 64] in {
  defvar wave = WaveSize<lanes>;
  defvar sums = !div(256, lanes);
  defvar suffix = "_" # wave.Name;

  // gfx11 repeats A and B in every 16 lanes, and gives a 16-bit sum half of a register.
  defvar gfx11 = AllOf<[Until<Gfx11, Gfx12>, wave]>;
  defvar halves = HalfProducts<[f16], s16, 16>;
  foreach p = halves.All # [Int8Product<16>, Int4Product<16>] in {
    defvar takes = (args Operands<p, 16, 16>:$ab, Sums:$c, HalfIfNarrow<p>:$half,
                         ClampIfInteger<p>:$clamping);
    defvar count = !if(p.IsNarrow, !mul(sums, 2), sums);
    def : MatrixOperation<"wmma", suffix, p, count, takes, gfx11>;
    if p.IsNarrow then
      def : MatrixOperation<"wmma", "_tied" # suffix, p, count, takes, gfx11> {
        let Summary = "A matrix multiply-add that keeps the other half of each register of C";
        let Lowering = (Amdgcn<"wmma_" # p.Name # "_tied"> $all);
      }
  }

  defvar gfx12 = AllOf<[Until<Gfx12, Gfx1250>, wave]>;
  foreach p = halves.All # [Int8Product<16>, Int4Product<16>, Int4Product<32>,
                            Float8Product<"f32", f32, 16>] in {
    defvar values = !div(!mul(16, p.Depth), lanes);
    def : MatrixOperation<"wmma", suffix # "_gfx12", p, sums,
                          (args Operands<p, values, values>:$ab, Sums:$c,
                                ClampIfInteger<p>:$clamping), gfx12> {
      // The intrinsic still has gfx11's choice of half.
      let Lowering = (Amdgcn<"wmma_" # p.Name> $all, !if(p.IsNarrow, (args 0), (args)));
    }
  }
  foreach p = HalfProducts<EitherHalf, s16, 32>.All #
              [Int8Product<32>, Int4Product<32>, Int4Product<64>, Float8Product<"f32", f32, 32>] in {
    defvar values = !div(!mul(16, p.Depth), lanes);
    def : MatrixOperation<"swmmac", suffix, p, sums,
                          (args Operands<p, !div(values, 2), values>:$ab, Sums:$c, Int:$indices,
                                ClampIfInteger<p>:$clamping), gfx12>;
  }
}

// gfx1250, which has only wave32.

def Gfx1250Wave32 : AllOf<[Gfx1250, Wave32]>;
// 1 negates C, 2 takes its magnitude and 3 does both.
def ModifiedSum : Group<"", (args BitField<2, s16>:$c_modifier, Sums:$c)>;
// A promise that the next instruction has the same A or B.
def Reuse : Group<"", (args Flag:$reuse_a, Flag:$reuse_b)>;
def Clamping : Axis;
def OptionalClamp : Each<Clamping, [Nothing, Group<"", (args Flag:$clamp)>]>;

class Negatable<Product p, int aValues, int bValues> : Group<"",
    (args Flag:$negate_a, Share<p.OfA, aValues>:$a, Flag:$negate_b, Share<p.OfB, bValues>:$b)>;
class Wmma1250<Product p, dag takes> : MatrixOperation<"wmma", "", p, 8, takes, Gfx1250Wave32>;
class Swmmac1250<Product p, Term ab, Term clamping = Nothing>
    : MatrixOperation<"swmmac", "", p, 8,
                      (args ab:$ab, Sums:$c, Int:$indices, Reuse:$reuse, clamping:$clamping),
                      Gfx1250Wave32>;
class ClampIfGiven<string name> {
  dag Lowering = (Amdgcn<name> $all, (select (is Clamping, Nothing), 0, (args)));
}
// bf16 factors and an f32 C.
class MixedProduct<int k> : Product<"bf16f32", f32, Factor<"bf16", bf16>, k>;

foreach p = HalfProducts<EitherHalf, bf16, 32>.All #
            [Product<"f32", f32, Factor<"f32", f32>, 4>] in {
  defvar values = !div(p.Depth, 2);
  def : Wmma1250<p, (args Negatable<p, values, values>:$ab, ModifiedSum:$sum, Reuse:$reuse)>;
}
def : Wmma1250<MixedProduct<32>,
               (args Negatable<MixedProduct<32>, 16, 16>:$ab, ModifiedSum:$sum, Reuse:$reuse)> {
  let Returns = Pack<bf16, 8>;
}
foreach p = HalfProducts<EitherHalf, bf16, 64>.All # [MixedProduct<64>] in
  def : Swmmac1250<p, Negatable<p, 16, 32>>;

foreach sum = [Named<"f32", f32>, Named<"f16", CHalf>] in {
  defvar loops = !if(!eq(sum.Name, "f16"), [Each<CHalf, EitherHalf>], []<Loop>);
  foreach k = [64, 128] in {
    defvar p = Float8Product<sum.Name, sum.Of, k, loops>;
    def : Wmma1250<p, (args Operands<p, !div(k, 2), !div(k, 2)>:$ab, ModifiedSum:$sum,
                            Reuse:$reuse)>;
  }
  defvar sparse = Float8Product<sum.Name, sum.Of, 128, loops>;
  def : Swmmac1250<sparse, Operands<sparse, 32, 64>>;
}

let For = [Let<Sums, Pack<Int, 8>>, OptionalClamp] in {
  def : Wmma1250<Int8Product<64>, (args Operands<Int8Product<64>, 32, 32>:$ab, Sums:$c,
                                        Reuse:$reuse, Clamping:$clamping)>,
        ClampIfGiven<"wmma_i32_16x16x64_iu8">;
  def : Swmmac1250<Int8Product<128>, Operands<Int8Product<128>, 32, 64>, Clamping>,
        ClampIfGiven<"swmmac_i32_16x16x128_iu8">;
}

// 8-, 6- and 4-bit floats, with a scale for every 32 or 16 values, or with none.

// A scale is in E8M0, E5M3 or E4M3 format.
def ScaleFormat : Encoded<Int, (below 3)>;
class Scales<string name, Term t> : Group<name,
    (args BitField<1>:$a_scale_row, ScaleFormat:$a_scale_format, t:$a_scales,
          BitField<1>:$b_scale_row, ScaleFormat:$b_scale_format, t:$b_scales, Reuse:$reuse)>;

class SmallFloatWmma<string shape, int sums, dag ab> {
  string Name = shape;
  Term Sum = Pack<f32, sums>;
  dag AB = ab;
}
foreach p = [SmallFloatWmma<"16x16x128_f8f6f4", 8,
                            (args SmallFloatFormat:$a_format, Pack<Int, 16>:$a,
                                  SmallFloatFormat:$b_format, Pack<Int, 16>:$b)>,
             SmallFloatWmma<"32x16x128_f4", 16, (args Pack<Int, 16>:$a, Pack<Int, 8>:$b)>] in
  foreach scales = [Nothing, Scales<"_scale", Int>, Scales<"_scale16", Long>] in
    def : Value<"wmma" # scales.Name # "_f32_" # p.Name, "A matrix multiply-add of small floats",
                Sums, !con(p.AB, (args ModifiedSum:$sum, scales:$scales)), Gfx1250Wave32> {
      let For = [Let<Sums, p.Sum>];
    }
