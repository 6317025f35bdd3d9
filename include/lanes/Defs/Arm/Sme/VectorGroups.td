// Arithmetic on groups of ZA's vectors: a name ending in vgWxN works on N groups of W.

def EachSum : Each<Op, [Phrase<"add", "Add">, Phrase<"sub", "Subtract">]>;

def : Accumulating<"sv{Op}_za{Za}[_{T}]_vg1x{N}",
                   SameSizeInts # FloatsButF16 #
                       [Only<Into<16, [f16]>, AnyOf<[HasF16F16, HasF8F16]>>],
                   "{Op.Means} {N} vectors in ZA.", [EachSum, EachGroupSize]> {
  let Operands = (args u32:$slice, Vectors<T>:$zn);
  let Instruction = (SmeCall<"{Op}.za{Za}.vg1x{N}"> $slice, (spread $zn));
}

def : Accumulating<"sv{Op}_write[{Pairing}]_za{Za}[_{T}]_vg1x{N}", SameSizeInts,
                   "{Op.Means} {N} vectors and {Pairing.Means}, and write the results to ZA.",
                   [EachSum, EachGroupSize, EachPartner]> {
  let Operands = (args u32:$slice, Vectors<T>:$zn, Partners<T>:$zm);
  let Instruction = (SmeCall<"{Op}.write{Pairing.InLLVM}.za.vg1x{N}">
                         $slice, (spread $zn), (spread $zm));
}

// The second factor of a product. Beside a Partner's names it has LLVM's for an FP8 product.
class Factor<string name, string llvm, string fp8, Term count, string means>
    : Partner<name, llvm, count, means> {
  string InLLVMFp8 = fp8;
}
def OwnFactor : Factor<"", "", ".multi", N, "another {N}">;
def SingleFactor : Factor<"[_single]", ".single", ".single", x1, "one vector">;
// Where N is 1, the name does not call the other vector single.
def LoneFactor : Factor<"", ".single", "", x1, "one vector">;
def LaneFactor : Factor<"_lane", ".lane", ".lane", x1, "a part of each segment of one vector">;
def EachFactor : Each<Pairing, [If<(eq N, 1), LoneFactor, Eval<(args OwnFactor, SingleFactor)>>,
                                LaneFactor]>;

// Between operands of one shape, signed times unsigned is the reverse, swapped.
defvar IsSwapped = (and (is "{MixedSigns}", "su"), (is Pairing, [OwnFactor, LoneFactor]));
def SwapSigns : Let<Sign, If<IsSwapped, Word<"us">, Sign>>;

// The immediate of a _lane form picks so many bits from each 128.
class PartIndex<Term partBits>
    : If<(is Pairing, LaneFactor), SvImm<(below (div 128, partBits))>, Nothing>;

// Adds products of zn and zm to N groups of `groupWidth` vectors.
class GroupProduct<string stem, string groupWidth, list<Term> kinds, string intrinsic,
                   Term partBits, string summary, list<Loop> loops>
    : Accumulating<"sv{MixedSigns}" # stem # "{Pairing}_za{Za}[_{T}]_vg" # groupWidth # "x{N}",
                   kinds, summary, loops # [SwapSigns]> {
  Term First = Vectors<T>;
  Term Second = Partners<SecondElement>;
  let Operands = (args u32:$slice, First:$zn, Second:$zm, PartIndex<partBits>:$imm_index);
  let Instruction = (SmeCall<intrinsic # ".vg" # groupWidth # "x{N}">
                         $slice, (select IsSwapped, (args (spread $zm), (spread $zn)),
                                                    (args (spread $zn), (spread $zm))),
                         $imm_index);
}

def AddProduct : Phrase<"mla", "Add">;

class GroupMultiply<list<Term> kinds, string intrinsic>
    : GroupProduct<"{Op}", "{Ways}", kinds, intrinsic, Eval<(bitsIn T)>,
                   "{Op.Means} the lane-wise products with {Pairing.Means}.",
                   [Each<Op, [AddProduct, Phrase<"mls", "Subtract">]>,
                    Where<(or (is Op, AddProduct), (and (is T, SecondElement), (not IsFp8)))>,
                    Each<N, [x1, x2, x4]>, Where<(gt (mul N, Ways), 1)>, EachFactor]>;

def : GroupMultiply<SameSizeFloats, "f{Op}{Pairing.InLLVM}">;
def : GroupMultiply<[TwoWayFloats, TwoWayInts], "{Sign}{Op}l{Pairing.InLLVM}">;
def : GroupMultiply<[FourWayBytes, FourWayHalves, MixedBytes],
                    "{Sign}{Op}.za{Za}{Pairing.InLLVM}">;
def : GroupMultiply<[Fp8Into16], "fp8.fmlal{Pairing.InLLVMFp8}.za16">;
def : GroupMultiply<[Fp8Into32], "fp8.fmlall{Pairing.InLLVMFp8}.za32">;

defvar DotKinds = [TwoWayFloats, TwoWayInts, FourWayBytes, FourWayHalves, MixedBytes];

class GroupDot<list<Term> kinds, string intrinsic>
    : GroupProduct<"dot", "1", kinds, intrinsic # ".za{Za}", Za,
                   "Add the dot products of {Ways} lanes with {Pairing.Means}.",
                   [EachGroupSize, EachFactor]>;

def : GroupDot<DotKinds, "{Sign}dot{Pairing.InLLVM}">;
def : GroupDot<[Fp8Into16, Fp8Into32], "fp8.fdot{Pairing.InLLVMFp8}">;

// A vertical dot product takes one lane from each vector of zn.
class VerticalDot<string stem, list<Term> kinds, string prefix>
    : GroupProduct<stem, "1", kinds, prefix # stem # ".lane.za{Za}", Za,
                   "Add the dot products across the vectors of zn with {Pairing.Means}.",
                   [Let<N, Ways>, Let<Pairing, LaneFactor>]> {
  // Clang declares zm like zn even where the signs are mixed.
  let Second = Sv<T>;
}

def : VerticalDot<"vdot", DotKinds, "{Sign}">;
def : VerticalDot<"vdot", [Fp8Into16], "fp8.f">;
// These meet the bottom or the top pair of each four lanes of zm.
foreach side = [["b", "first"], ["t", "second"]] in
  def : VerticalDot<"vdot" # side[0], [Fp8Into32], "fp8.f"> {
    let Inner = [Note<"It takes the " # side[1] # " pair of those four lanes.">];
    let First = Vectors<T, x2>;
  }
