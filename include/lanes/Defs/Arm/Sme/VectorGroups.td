// Arithmetic on groups of ZA's vectors: a name ending in vgWxN works on N groups of W.

def EachSum : Each<Op, [Phrase<"add", "Add">, Phrase<"sub", "Subtract">]>;

def : Accumulating<"sv{Op}_za{Za}[_{T}]_vg1x{N}",
                   SameSizeInts # FloatsButF16 #
                       [Only<Into<16, [f16]>, AnyOf<[HasF16F16, HasF8F16]>>],
                   "{Op.Means} {N} vectors in ZA.", [EachSum, EachGroupSize]> {
  let Operands = (args u32:$slice, Vectors<T>:$zn);
  let Instruction = (SmeCall<"{Op}.za{Za}.vg1x{N}"> $slice, (spread $zn));
}

def : Accumulating<"sv{Op}_write[{Form}]_za{Za}[_{T}]_vg1x{N}", SameSizeInts,
                   "{Op.Means} {N} vectors and {Form.Means}, and write the results to ZA.",
                   [EachSum, EachGroupSize, EachPartner]> {
  let Operands = (args u32:$slice, Vectors<T>:$zn, Partners<T>:$zm);
  let Instruction = (SmeCall<"{Op}.write{Form.InLLVM}.za.vg1x{N}">
                         $slice, (spread $zn), (spread $zm));
}

// Products have two more kinds of partner: one lane of each segment, and, where
// N is 1, a vector that the name does not call single.
def LanePartner : Partner<"_lane", ".lane", x1, "a part of each segment of one vector">;
def LonePartner : Partner<"", ".single", x1, "one vector">;
def EachFactor : Each<Form, [If<(eq N, 1), LonePartner, Eval<(args OwnPartner, SinglePartner)>>,
                             LanePartner]>;

def Factor : Axis;    // The partner, in the name of the intrinsic.
def Fp8Factor : Axis; // The same, in LLVM's name for an FP8 product.

// Between operands of one shape, signed times unsigned is the reverse, swapped.
defvar IsSwapped = (and (is "{Mix}", "su"), (is Form, [OwnPartner, LonePartner]));

// The immediate of a _lane form picks `indexed` bits from each 128.
class GroupProduct<string stem, string vectors, list<Term> kinds, string intrinsic, Term indexed,
                   string summary, list<Loop> loops>
    : Accumulating<"sv{Mix}" # stem # "{Factor}_za{Za}[_{T}]_vg" # vectors # "x{N}", kinds, summary,
                   loops # [
        Let<Factor, If<(is Form, SinglePartner), Word<"[{Form}]">, Form>>,
        Let<Fp8Factor, If<(is Form, OwnPartner), Word<".multi">,
                          If<(is Form, LonePartner), Word<"">, Word<"{Form.InLLVM}">>>>,
        Let<Sign, If<IsSwapped, Word<"us">, Sign>>]> {
  Term First = Vectors<T>;
  Term Second = Partners<U>;
  let Operands = (args u32:$slice, First:$zn, Second:$zm,
                       If<(is Form, LanePartner), SvImm<(below (div 128, indexed))>,
                          Nothing>:$imm_index);
  let Instruction = (SmeCall<intrinsic # ".vg" # vectors # "x{N}">
                         $slice, (spread (select IsSwapped, $zm, $zn)),
                         (spread (select IsSwapped, $zn, $zm)), $imm_index);
}

def AddProduct : Phrase<"mla", "Add">;

class GroupMultiply<list<Term> kinds, string intrinsic>
    : GroupProduct<"{Op}", "{Ways}", kinds, intrinsic, Eval<(bitsIn T)>,
                   "{Op.Means} the lane-wise products with {Form.Means}.",
                   [Each<Op, [AddProduct, Phrase<"mls", "Subtract">]>,
                    Where<(or (is Op, AddProduct), (and (is T, U), (not IsFp8)))>,
                    Each<N, [x1, x2, x4]>, Where<(gt (mul N, Ways), 1)>, EachFactor]>;

def : GroupMultiply<SameSizeFloats, "f{Op}{Form.InLLVM}">;
def : GroupMultiply<[TwoWayFloats, TwoWayInts], "{Sign}{Op}l{Form.InLLVM}">;
def : GroupMultiply<[FourWayBytes, FourWayHalves, MixedBytes], "{Sign}{Op}.za{Za}{Form.InLLVM}">;
def : GroupMultiply<[Fp8Into16], "fp8.fmlal{Fp8Factor}.za16">;
def : GroupMultiply<[Fp8Into32], "fp8.fmlall{Fp8Factor}.za32">;

defvar DotKinds = [TwoWayFloats, TwoWayInts, FourWayBytes, FourWayHalves, MixedBytes];

class GroupDot<list<Term> kinds, string intrinsic>
    : GroupProduct<"dot", "1", kinds, intrinsic # ".za{Za}", Za,
                   "Add the dot products of {Ways} lanes with {Form.Means}.",
                   [EachGroupSize, EachFactor]>;

def : GroupDot<DotKinds, "{Sign}dot{Form.InLLVM}">;
def : GroupDot<[Fp8Into16, Fp8Into32], "fp8.fdot{Fp8Factor}">;

// A vertical dot product takes one lane from each vector of zn.
class VerticalDot<string stem, list<Term> kinds, string prefix>
    : GroupProduct<stem, "1", kinds, prefix # stem # ".lane.za{Za}", Za,
                   "Add the dot products across the vectors of zn with {Form.Means}.",
                   [Let<N, Ways>, Let<Form, LanePartner>]> {
  // Clang declares zm like zn even where the signs are mixed.
  let Second = Sv<T>;
}

def : VerticalDot<"vdot", DotKinds, "{Sign}">;
def : VerticalDot<"vdot", [Fp8Into16], "fp8.f">;
// These meet the bottom or the top pair of each four lanes of zm.
foreach side = ["b", "t"] in
  def : VerticalDot<"vdot" # side, [Fp8Into32], "fp8.f"> { let First = Vectors<T, x2>; }
