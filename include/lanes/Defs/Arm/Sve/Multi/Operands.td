// Operands that the multi-vector intrinsics of SVE and those of SME share.

#ifndef LANES_SVEMULTI_OPERANDS_TD
#define LANES_SVEMULTI_OPERANDS_TD

include "lanes/Defs/Arm/Sve/Shapes.td"

// An instruction works on N vectors at once.
def EachGroupSize : Each<N, [x2, x4]>;
class Vectors<Term element, Term count = N> : Tuple<Sv<element>, count>;

// Each of the N vectors meets its own partner, or all meet the same one. In a
// summary, "{Pairing.Means}" describes the second operand.
def Pairing : Axis;
class Partner<string name, string llvm, Term count, string means> : Phrase<name, means> {
  string InLLVM = llvm;
  Term Parts = count;
}
def OwnPartner : Partner<"", "", N, "another {N}">;
def SinglePartner : Partner<"_single", ".single", x1, "one vector">;
def EachPartner : Each<Pairing, [OwnPartner, SinglePartner]>;
class Partners<Term element> : Vectors<element, Field<Pairing, "Parts">>;

// The last parameter of an FP8 intrinsic gives the formats and the scaling. The
// instruction reads them from a register.
def Fp8Mode : As<u64, "fpm_t">;
def setFp8Mode : Fragment<(args $fpm), (Call<"aarch64.set.fpmr", Void> $fpm)>;

#endif
