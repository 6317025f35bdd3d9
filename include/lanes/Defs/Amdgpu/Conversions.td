// Conversions and packing. A name gives the result's format, then the source's.

def ByteSelect : StrictField<2>;

// Packing two values into one register.

class PackTwo<string name, string summary, Term to, Term from, Term needs = Always>
    : Value<"cvt_" # name, summary, Vec<to, x2>, (args from:$low, from:$high), needs>;

def : PackTwo<"pkrtz", "Packs two floats as halves, rounding toward zero", Half, f32>;
let For = [Each<T, [I16, U16]>] in {
  def : PackTwo<"pknorm_{T}", "Packs two floats as normalised integers", TypeOf<T>, f32,
                Feature<"cvt-pknorm-vop2-insts">>;
  def : PackTwo<"pk_{T}", "Packs two integers, saturating", TypeOf<T>, Wide<TypeOf<T>>>;
}
def : Value<"cvt_pk_u8_f32", "Converts a float into one byte of `old`", u32,
            (args f32:$x, u32:$byte, u32:$old)>;
def : Value<"cvt_off_f32_i4", "A 4-bit integer as sixteenths", f32, (args Int:$x)>;
let For = [OneOfNoted<Form, [["i", "The results are signed."],
                             ["u", "The results are unsigned."]]>] in {
  def : Value<"ashr_pk_{Form}8_i32", "Shifts two integers right and packs them, saturating", u16,
              (args u32:$low, u32:$high, u32:$shift), Feature<"ashr-pk-insts">>;
  def : Value<"sat_pk4_{Form}4_{Form}8", "Packs four bytes as nibbles, saturating", u16,
              (args u32:$bytes), Gfx1250>;
}

// 16-bit floats with stochastic rounding.

def : Value<"cvt_sr_{T}_f32", "Rounds stochastically into one half of `old`", Pack<T, 2>,
            (args Pack<T, 2>:$old, f32:$x, u32:$seed, Flag:$to_high),
            Feature<"f32-to-f16bf16-cvt-sr-insts">> {
  let For = [Each<T, [f16, bf16]>];
}
def : Value<"cvt_sr_pk_{T}_f32", "Packs two floats, rounding stochastically", Pack<T, 2>,
            (args f32:$low, f32:$high, Int:$seed), Gfx1250> {
  let For = [Each<T, LaterHalf # [bf16]>];
}

// 8-bit floats.

class FloatFormats<list<string> names>
    : OneOfNoted<Form, !foreach(name, names, [name, "The narrow format is " # name # "."])>;
def EachFloat8 : FloatFormats<["fp8", "bf8"]>;

multiclass Float8AndFloat<list<Loop> formats, string variant, string feature> {
  let For = formats, Requires = Feature<feature> in {
    def : Value<"cvt_f32_{Form}" # variant, "Widens one byte of x", f32,
                (args Int:$x, ByteSelect:$byte)>;
    def : Value<"cvt_pk_{Form}_f32" # variant, "Narrows two floats into one half of `old`", Int,
                (args f32:$low, f32:$high, Int:$old, Flag:$to_high)>;
    def : Value<"cvt_sr_{Form}_f32" # variant, "Rounds stochastically into one byte of `old`", Int,
                (args f32:$x, Int:$seed, Int:$old, ByteSelect:$byte)>;
  }
}
defm : Float8AndFloat<[EachFloat8], "", "fp8-conversion-insts">;
defm : Float8AndFloat<[Let<Form, NotedWord<"fp8", "The narrow format is E5M3.">>], "_e5m3",
                      "fp8e5m3-insts">;

let For = [EachFloat8] in {
  def : Value<"cvt_pk_f32_{Form}", "Widens two bytes of x", Pack<f32, 2>,
              (args Int:$x, Flag:$from_high), Feature<"fp8-conversion-insts">>;
  let Requires = Gfx1250 in {
    def : Value<"cvt_f16_{Form}", "Widens one byte of x", Half, (args Int:$x, ByteSelect:$byte)>;
    let For = [EachFloat8, Each<T, LaterHalf>] in
    def : Value<"cvt_pk_f16_{Form}", "Widens two bytes", Pack<T, 2>, (args s16:$x)>;
    let For = [EachFloat8, Each<T, EitherHalf>] in
    def : Value<"cvt_pk_{Form}_f16", "Narrows two halves", s16, (args Pack<T, 2>:$x)>;
    def : Value<"cvt_sr_{Form}_f16", "Rounds stochastically into one byte of `old`", Int,
                (args Half:$x, Int:$seed, u32:$old, ByteSelect:$byte)>;
  }
}

// gfx950's scaled conversions of one or two values.

class Scaled<string name, string summary, Term returns, dag takes, list<Term> wide>
    : Value<"cvt_scalef32_" # name, summary, returns, takes, Feature<"{Form}-cvt-scale-insts">> {
  let For = [EachFloat8, Each<T, wide>];
}
class ScaledFp4<string name, string summary, Term returns, dag takes, list<Term> wide>
    : Value<"cvt_scalef32_" # name, summary, returns, takes, Feature<"fp4-cvt-scale-insts">> {
  let For = [Each<T, wide>];
}
defvar WideFloats = [f32, f16, bf16];
def TwoWide : Pack<T, 2>;
// Two floats are two operands; two halves share a register.
def WidePair : If<(is T, f32), Group<"", (args f32:$low, f32:$high)>, TwoWide>;

def : Scaled<"f32_{Form}", "Widens and scales one byte of x", f32,
             (args Int:$x, f32:$scale, ByteSelect:$byte), [f32]>;
def : Scaled<"f16_{Form}", "Widens and scales one byte of x into one half of `old`", TwoWide,
             (args TwoWide:$old, Int:$x, f32:$scale, ByteSelect:$byte, Flag:$to_high), [f16]>;
def : Scaled<"pk_{T}_{Form}", "Widens and scales two bytes of x", TwoWide,
             (args u32:$x, f32:$scale, Flag:$from_high), WideFloats>;
def : Scaled<"pk_{Form}_{T}", "Scales and narrows two values into one half of `old`", Pack<s16, 2>,
             (args Pack<s16, 2>:$old, WidePair:$x, f32:$scale, Flag:$to_high), WideFloats>;
def : Scaled<"sr_{Form}_{T}", "Scales and rounds stochastically into one byte of `old`", Int,
             (args Int:$old, T:$x, u32:$seed, f32:$scale, ByteSelect:$byte), WideFloats>;

def : ScaledFp4<"pk_{T}_fp4", "Widens and scales the two values in one byte of x", TwoWide,
                (args u32:$x, f32:$scale, ByteSelect:$byte), WideFloats>;
def : ScaledFp4<"pk_fp4_{T}", "Scales and narrows two values into one byte of `old`", u32,
                (args u32:$old, WidePair:$x, f32:$scale, ByteSelect:$byte), WideFloats>;
def : ScaledFp4<"sr_pk_fp4_{T}", "Scales two values and rounds stochastically into one byte", u32,
                (args u32:$old, TwoWide:$x, u32:$seed, f32:$scale, ByteSelect:$byte), WideFloats>;

// Scaled conversions of a block of `count` values, packed into words at `bits` each.

class Block<int count, int width> {
  string Size = "pk" # count;
  Term Unpacked = Pack<T, count>;
  Term Packed = Pack<u32, !div(!mul(count, width), 32)>;
  Loop Formats = FloatFormats<!if(!eq(width, 4), ["fp4"], ["fp" # width, "bf" # width])>;
}
class OnBlock<string name, string summary, Term returns, dag takes, Block block, list<Term> wide,
              Term needs> : Value<name, summary, returns, takes, needs> {
  let For = [block.Formats, Each<T, wide>];
}
class NarrowBlock<Block block, list<Term> wide, Term needs>
    : OnBlock<"cvt_scalef32_" # block.Size # "_{Form}_{T}", "Scales and narrows a block of values",
              block.Packed, (args block.Unpacked:$x, f32:$scale), block, wide, needs>;
class RoundBlock<Block block, list<Term> wide, Term needs>
    : OnBlock<"cvt_scalef32_sr_" # block.Size # "_{Form}_{T}",
              "Scales a block of values and rounds stochastically", block.Packed,
              (args block.Unpacked:$x, u32:$seed, f32:$scale), block, wide, needs>;

defvar Sixes = Block<32, 6>;
def NarrowsToSixes : Feature<"f16bf16-to-fp6bf6-cvt-scale-insts">;
def : NarrowBlock<Sixes, [f16, bf16], NarrowsToSixes>;
def : RoundBlock<Sixes, WideFloats, NarrowsToSixes>;
def : OnBlock<"cvt_scalef32_2xpk16_{Form}_{T}", "Scales, narrows and interleaves two blocks",
              Sixes.Packed, (args Pack<T, 16>:$even, Pack<T, 16>:$odd, f32:$scale), Sixes, [f32],
              Gfx950>;
def : OnBlock<"cvt_scalef32_pk32_{T}_{Form}", "Widens and scales a block of values",
              Sixes.Unpacked, (args Sixes.Packed:$x, f32:$scale), Sixes, WideFloats,
              Feature<"fp6bf6-cvt-scale-insts">>;

foreach block = [Block<8, 4>, Block<16, 6>, Block<8, 8>] in {
  defvar wide = [f32, bf16] # EitherHalf;
  def : NarrowBlock<block, wide, Gfx1250>;
  def : RoundBlock<block, wide, Gfx1250>;
  def : OnBlock<"cvt_scale_" # block.Size # "_{T}_{Form}",
                "Widens a block of values, with scales that other lanes may hold", block.Unpacked,
                (args block.Packed:$x, u32:$scales, BitField<4, u32>:$scale_select), block,
                [f32, bf16] # LaterHalf, Gfx1250>;
}
