// What the families of SME have in common.
//
// ZA is a square array of bytes. It is seen either as tiles, whose rows and
// columns are slices, or as vectors that instructions take in groups.

include "lanes/Defs/Arm/Sve/Multi/Operands.td"

def HasSme2p1 : Feature<"sme2p1">;
def HasF16F16 : Feature<"sme-f16f16">;
def HasF8F16 : Feature<"sme-f8f16">;

class WithZA<Term feature> : AllOf<[feature, Streaming, HasZA]>;
// These few instructions run in either mode.
def AnyModeWithZA : AllOf<[HasSme, HasZA]>;

class SmeCall<string intrinsic> : Call<"aarch64.sme." # intrinsic>;

class SmeFamily<string pattern, string summary, list<Loop> loops = []> : Family<pattern, summary> {
  list<Loop> Inner = [];
  let For = loops # Inner;
  let Requires = WithZA<HasSme2>;
  let Returns = Void;
}

// The bits in an element of ZA. There is one tile for each byte of them.
def Za : Axis;
def OfZaElements : Note<"An element of ZA has {Za} bits.">;
def Tile : SvImm<(below (div Za, 8))>;

// A slice is a row or a column.
def Direction : Axis;
class SliceDirection<string name, string llvm, string means> : Phrase<name, means> {
  string InLLVM = llvm;
}
def EachDirection : Each<Direction, [SliceDirection<"hor", "horiz", "row">,
                                     SliceDirection<"ver", "vert", "column">]>;

// Arithmetic that accumulates from vectors of one of `elements` into ZA elements
// of `width` bits. Where `mixed`, the second operand has the other signedness.
class Into<int width, list<Term> elements, bit mixed = false> : Count<width> {
  list<Term> From = elements;
  bit IsMixed = mixed;
}
class Into64<list<Term> ints, bit mixed = false>
    : Only<Into<64, ints, mixed>, Feature<"sme-i16i64">>;

defvar FloatsButF16 = [Only<Into<16, [bf16]>, Feature<"sme-b16b16">>, Into<32, [f32]>,
                       Only<Into<64, [f64]>, Feature<"sme-f64f64">>];
defvar SameSizeFloats = FloatsButF16 # [Only<Into<16, [f16]>, HasF16F16>];
defvar SameSizeInts = [Into<32, [s32, u32]>, Into64<[s64, u64]>];
def TwoWayFloats : Into<32, [f16, bf16]>;
def TwoWayInts : Into<32, [s16, u16]>;
def FourWayBytes : Into<32, [s8, u8]>;
def FourWayHalves : Into64<[s16, u16]>;
def MixedBytes : Into<32, [s8, u8], true>;
def MixedHalves : Into64<[s16, u16], true>;
def Fp8Into16 : Only<Into<16, [mf8]>, HasF8F16>;
def Fp8Into32 : Only<Into<32, [mf8]>, Feature<"sme-f8f32">>;

// What follows from Za, which is one of those, and from the first operand's element T.
def OtherSignedness : If<(is T, SignedInts), Unsigned<T>, Signed<T>>;
def SecondElement : If<(seq Field<Za, "IsMixed">), OtherSignedness, T>;
// How many elements T fit in one of ZA.
def Ways : Eval<(div Za, (bitsIn T))>;
// "su" or "us" where the operands differ.
def MixedSigns : If<(is T, SecondElement), Word<"">, Word<"{T.Sign}{SecondElement.Sign}">>;
def SignInLLVM : If<(is T, Ints), If<(is T, SecondElement), Word<"{T.Sign}">, MixedSigns>,
                    Word<"f">>;
def OfMixedSigns : NoteIf<(isNot T, SecondElement), "zm has the other sign than zn.">;
defvar IsFp8 = (is T, mf8);
def FpmSuffix : If<IsFp8, Word<"_fpm">, Word<"">>;

// A family that adds to ZA. It takes `Operands`, and the mode if they are FP8,
// which it sets before the `Instruction`.
class Accumulating<string pattern, list<Term> kinds, string summary, list<Loop> loops = []>
    : SmeFamily<pattern # "{FpmSuffix}", summary,
                [Each<Za, kinds>, Each<T, [Field<Za, "From">]>, Let<Sign, SignInLLVM>] # loops #
                    [OfZaElements, OfMixedSigns]> {
  dag Operands;
  dag Instruction;
  let Takes = !con(Operands, (args If<IsFp8, Fp8Mode, Nothing>:$fpm));
  let Lowering = (seq (select IsFp8, (setFp8Mode $fpm), (args)), Instruction);
}
