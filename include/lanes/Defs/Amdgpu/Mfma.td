// The matrix multiply-adds of the data-centre GPUs: D = A * B + C, spread over 64 lanes.
//
// A shape m x m x k multiplies an m x k matrix by a k x m one, in `blocks` independent
// copies. The number of registers in each operand follows from that.

// A format of A and B. `per` of its values travel in one `Carrier`.
class Factor<string name, Term carrier, int per = 1> : Term<name> {
  Term Carrier = carrier;
  int Per = per;
}
class Factors<Factor format, int values> : Pack<format.Carrier, !div(values, format.Per)>;

class Shape<int m, int k, int blocks = 1> {
  string Name = m # "x" # m # "x" # k;
  int Inputs = !div(!mul(m, k, blocks), 64);
  int Sums = !div(!mul(m, m, blocks), 64);
}
// The two shapes that take `inputs` values from each lane, in one block.
class Whole<int inputs> {
  list<Shape> Shapes = [Shape<32, !mul(inputs, 2)>, Shape<16, !mul(inputs, 4)>];
}
// The shapes that take as many, in several blocks.
class Blocked<int inputs> {
  list<Shape> Shapes = [Shape<32, inputs, 2>, Shape<16, inputs, 4>, Shape<4, inputs, 16>];
}
class EveryShape<int inputs> { list<Shape> Shapes = Whole<inputs>.Shapes # Blocked<inputs>.Shapes; }

// cbsz and abid broadcast one block of A to others. blgp permutes the lanes of B; for f64
// from gfx942 on, it negates A, B and C instead.
def Broadcast : Group<"", (args BitField<3>:$cbsz, BitField<4>:$abid)>;

multiclass Mfma<Term sum, Factor format, list<Shape> shapes, Term needs, list<Loop> loops = []> {
  foreach shape = shapes in {
    defvar In = Factors<format, shape.Inputs>;
    defvar Out = Pack<sum, shape.Sums>;
    def : Value<"mfma_{T.Mangled}_" # shape.Name # format.Name, "A matrix multiply-add", Out,
                (args In:$a, In:$b, Out:$c, Broadcast:$broadcast, BitField<3>:$blgp), needs> {
      let For = [Let<T, sum>] # loops;
    }
  }
}

def UntilGfx942 : Until<Gfx908, Gfx942>;
def Float8Matrices : Feature<"fp8-insts">;

defm : Mfma<f32, Factor<"f32", f32>, EveryShape<1>.Shapes, Gfx908>;
defm : Mfma<f32, Factor<"f16", f16>, EveryShape<4>.Shapes, Gfx908>;
defm : Mfma<f32, Factor<"bf16", s16>, EveryShape<2>.Shapes, UntilGfx942>;
defm : Mfma<Int, Factor<"i8", Int, 4>, Blocked<4>.Shapes, Gfx908>;
defm : Mfma<Int, Factor<"i8", Int, 4>, Whole<4>.Shapes, UntilGfx942>;

defm : Mfma<f32, Factor<"bf16_1k", s16>, EveryShape<4>.Shapes, Gfx90a>;
defm : Mfma<f64, Factor<"f64", f64>, [Shape<16, 4>, Shape<4, 4, 4>], Gfx90a>;

defm : Mfma<Int, Factor<"_i8", s64, 8>, Whole<8>.Shapes, Gfx942>;
defm : Mfma<f32, Factor<"_xf32", f32>, Whole<2>.Shapes, Feature<"xf32-insts">>;
defm : Mfma<f32, Factor<"_{AFormat}_{BFormat}", s64, 8>, Whole<8>.Shapes, Float8Matrices,
            EachFloat8Pair>;

defm : Mfma<f32, Factor<"_f16", f16>, Whole<8>.Shapes, Gfx950>;
defm : Mfma<f32, Factor<"_bf16", bf16>, Whole<8>.Shapes, Gfx950>;
defm : Mfma<Int, Factor<"_i8", Int, 4>, Whole<16>.Shapes, Gfx950>;

// fp8, bf8, fp6, bf6 or fp4.
def SmallFloatFormat : Imm<Int, (below 5)>;

foreach shape = Whole<32>.Shapes in
  def : Value<"mfma_scale_f32_" # shape.Name # "_f8f6f4",
              "A matrix multiply-add of scaled 8-, 6- or 4-bit floats", T,
              (args Pack<Int, 8>:$a, Pack<Int, 8>:$b, T:$c,
                    SmallFloatFormat:$a_format, SmallFloatFormat:$b_format,
                    ByteSelect:$a_scale_byte, Int:$a_scales,
                    ByteSelect:$b_scale_byte, Int:$b_scales), Gfx950> {
    let For = [Let<T, Pack<f32, shape.Sums>>];
  }

// A sparse A holds two of every four values, and `indices` says which.
multiclass Smfmac<Term sum, Factor format, int inputs, Term needs, list<Loop> loops = []> {
  foreach shape = Whole<inputs>.Shapes in {
    defvar Out = Pack<sum, shape.Sums>;
    def : Value<"smfmac_{T.Mangled}_" # shape.Name # "_" # format.Name,
                "A matrix multiply-add with a sparse A", Out,
                (args Factors<format, !div(inputs, 2)>:$a, Factors<format, inputs>:$b, Out:$c,
                      Int:$indices, Broadcast:$broadcast), needs> {
      let For = [Let<T, sum>] # loops;
    }
  }
}

def Bytes : Factor<"i8", Int, 4>;
def Float8s : Factor<"{AFormat}_{BFormat}", Int, 4>;

defm : Smfmac<f32, Factor<"f16", f16>, 8, Gfx942>;
defm : Smfmac<f32, Factor<"bf16", s16>, 8, Gfx942>;
defm : Smfmac<Int, Bytes, 16, Gfx942>;
defm : Smfmac<f32, Float8s, 16, Float8Matrices, EachFloat8Pair>;

defm : Smfmac<f32, Factor<"f16", f16>, 16, Gfx950>;
defm : Smfmac<f32, Factor<"bf16", bf16>, 16, Gfx950>;
defm : Smfmac<Int, Bytes, 32, Gfx950>;
defm : Smfmac<f32, Float8s, 32, Gfx950, EachFloat8Pair>;
