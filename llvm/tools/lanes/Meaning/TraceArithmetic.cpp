// How the Tracer says operators, conversions and LLVM's generic intrinsics.

#include "Memory.h"
#include "Tracer.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace lanes {

using enum LaneTerm::Binding;

static LaneTerm widened(const LaneTerm &Narrow, bool IsSigned) {
  // Two steps of widening are one.
  if (StringRef(Narrow.Text).starts_with("widen(") && Narrow.Level == Atom &&
      Narrow.IsSigned == IsSigned)
    return Narrow;
  return LaneTerm::apply("widen($)", Atom, Narrow.readAs(IsSigned));
}

/// Meanings reach the even and the odd lanes by shifting wider ones.
static std::optional<LaneTerm> shiftPieces(unsigned Opcode, LaneTerm Whole,
                                           const APInt &Amount) {
  size_t Count = Whole.Pieces.size();
  unsigned Bits = Amount.getBitWidth() / Count;
  if (Opcode == Instruction::And && Amount.isMask(Bits))
    return widened(Whole.Pieces.front(), false);
  if (!Instruction::isShift(Opcode) || Amount.urem(Bits) ||
      Amount.uge(Bits * Count))
    return std::nullopt;
  size_t Steps = Amount.getZExtValue() / Bits;
  if (Opcode != Instruction::Shl)
    return Steps + 1 == Count
               ? std::optional(
                     widened(Whole.Pieces.back(), Opcode == Instruction::AShr))
               : std::nullopt;
  Whole.Pieces.insert(Whole.Pieces.begin(), Steps,
                      LaneTerm::constant(APInt(Bits, 0)));
  Whole.Pieces.resize(Count);
  return Whole;
}

LaneTerm Tracer::ofBinary(Instruction &Step, unsigned Lane) {
  LaneTerm A = trace(Step.getOperand(0), Lane),
           B = trace(Step.getOperand(1), Lane);
  unsigned Opcode = Step.getOpcode();
  if (!A.Pieces.empty() && B.Known)
    return shiftPieces(Opcode, A, *B.Known).value_or(LaneTerm());
  if (Step.isCommutative() && A.Known)
    std::swap(A, B);
  if (Opcode == Instruction::Xor && B.Known && B.Known->isAllOnes())
    return LaneTerm::apply(laneBits(&Step) == 1 ? "!$" : "~$", Prefix, A);
  if (Opcode == Instruction::Sub && A.Known && A.Known->isZero())
    return LaneTerm::apply("-$", Prefix, B);
  if (Constant *Neutral = ConstantExpr::getBinOpIdentity(
          Opcode, Step.getType()->getScalarType(), true);
      Neutral && B.Known && *B.Known == bitsOf(Neutral))
    return A;

  if (Opcode == Instruction::FAdd && A.Text == "-0")
    return B;
  if (Step.getOperand(0) == Step.getOperand(1) &&
      match(&Step, m_SpecificFCmp(FCmpInst::FCMP_UNE, m_Value(), m_Value())))
    return LaneTerm::apply("isnan($)", Atom, A);

  StringRef Name = Step.getOpcodeName();
  if (auto *Comparison = dyn_cast<CmpInst>(&Step))
    Name = CmpInst::getPredicateName(Comparison->getPredicate());
  if (is_contained({"ashr", "sdiv", "srem", "slt", "sle", "sgt", "sge", "lshr",
                    "udiv", "urem", "ult", "ule", "ugt", "uge"},
                   Name)) {
    // Of floats, these also hold for a NaN.
    if (isa<FCmpInst>(Step))
      return {};
    bool IsSigned = Name[0] == 'a' || Name[0] == 's';
    A = A.readAs(IsSigned);
    B = Step.isShift() ? B : B.readAs(IsSigned);
  }
  auto [Pattern, Level] =
      StringSwitch<std::pair<StringRef, LaneTerm::Binding>>(Name)
          .Cases({"add", "fadd"}, {"$ + $", Sum})
          .Cases({"sub", "fsub"}, {"$ - $", Sum})
          .Cases({"mul", "fmul"}, {"$ * $", Product})
          .Cases({"sdiv", "udiv", "fdiv"}, {"$ / $", Product})
          .Cases({"srem", "urem"}, {"$ % $", Product})
          .Case("shl", {"$ << $", Shift})
          .Cases({"ashr", "lshr"}, {"$ >> $", Shift})
          .Case("and", {"$ & $", Bitwise})
          .Case("or", {"$ | $", Bitwise})
          .Case("xor", {"$ ^ $", Bitwise})
          .Cases({"eq", "oeq"}, {"$ == $", Relation})
          .Cases({"ne", "une"}, {"$ != $", Relation})
          .Cases({"slt", "olt", "ult"}, {"$ < $", Relation})
          .Cases({"sle", "ole", "ule"}, {"$ <= $", Relation})
          .Cases({"sgt", "ogt", "ugt"}, {"$ > $", Relation})
          .Cases({"sge", "oge", "uge"}, {"$ >= $", Relation})
          .Case("uno", {"unordered($, $)", Atom})
          .Default({"", Atom});
  return Pattern.empty() ? LaneTerm() : LaneTerm::apply(Pattern, Level, {A, B});
}

LaneTerm Tracer::ofCast(CastInst &Step, unsigned Lane) {
  if (isa<BitCastInst>(Step))
    return ofBitCast(Step, Lane);
  LaneTerm From = trace(Step.getOperand(0), Lane);
  bool IsSigned = isa<SExtInst, SIToFPInst, FPToSIInst>(Step);
  switch (Step.getOpcode()) {
  case Instruction::SExt:
  case Instruction::ZExt:
    if (laneBits(Step.getOperand(0)) > 1)
      return widened(From, IsSigned);
    return LaneTerm::apply(IsSigned ? "$ ? ~0 : 0" : "$ ? 1 : 0", Choice, From);
  case Instruction::FPExt:
    return widened(From, From.IsSigned);
  case Instruction::Trunc:
  case Instruction::FPTrunc:
    return LaneTerm::apply("narrow($)", Atom, From);
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    return LaneTerm::apply("float($)", Atom, From.readAs(IsSigned));
  case Instruction::FPToSI:
  case Instruction::FPToUI:
    return LaneTerm::apply("integer($)", Atom, From).withSign(IsSigned);
  default:
    return {};
  }
}

LaneTerm Tracer::ofCall(CallInst &Step, unsigned Lane) {
  Intrinsic::ID ID = Step.getIntrinsicID();
  if (!ID)
    return {};
  if (ID == Intrinsic::masked_load || ID == Intrinsic::masked_gather) {
    LaneTerm Loaded = ofLoad(Step.getOperand(0), Step.getType(), Lane);
    return LaneTerm::apply(
        "$ ? $ : $", Choice,
        {trace(Step.getOperand(1), Lane).withSign(Loaded.IsSigned), Loaded,
         trace(Step.getOperand(2), Lane)});
  }
  StringRef Name = Intrinsic::getBaseName(ID).split('.').second;
  bool IsReduction = Name.consume_front("vector.reduce.");
  SmallVector<LaneTerm, 3> Operands;
  for (Value *Operand : Step.args())
    Operands.push_back(IsReduction ? ofAllLanes(Operand)
                                   : trace(Operand, Lane));
  if (is_contained({"max", "min", "add.sat", "sub.sat"}, Name.drop_front())) {
    for (LaneTerm &Operand : Operands)
      Operand = Name[0] == 'f' ? Operand : Operand.readAs(Name[0] == 's');
    Name = Name.drop_front();
  }
  if (IsReduction)
    return Operands.size() > 1
               ? LaneTerm()
               : LaneTerm::apply((Name == "add" ? "sum" : Name).str() +
                                     "($ for each j)",
                                 Atom, Operands);
  if (ID == Intrinsic::vector_reverse)
    return trace(Step.getOperand(0), lanesIn(&Step) - 1 - Lane);
  if (Name == "abs")
    Operands[0] = Operands[0].readAs(true);
  if (Name == "add.sat" || Name == "sub.sat")
    return LaneTerm::apply(
        "saturate($)", Atom,
        LaneTerm::apply(Name[0] == 'a' ? "$ + $" : "$ - $", Sum, Operands));
  if (Name == "fmuladd")
    return LaneTerm::apply(
        "$ + $", Sum,
        {Operands[2],
         LaneTerm::apply("$ * $", Product, ArrayRef(Operands).drop_back())});
  StringRef Pattern =
      StringSwitch<StringRef>(Name)
          .Cases({"fptosi.sat", "fptoui.sat"}, "saturate(trunc($))")
          .Cases({"max", "maximum"}, "max($, $)")
          .Cases({"min", "minimum"}, "min($, $)")
          .Cases({"maxnum", "maximumnum"}, "fmax($, $)")
          .Cases({"minnum", "minimumnum"}, "fmin($, $)")
          .Cases({"abs", "fabs"}, "abs($)")
          .Case("fma", "fma($, $, $)")
          .Case("copysign", "copysign($, $)")
          .Case("ctpop", "popcount($)")
          .Case("ctlz", "leading_zeros($)")
          .Case("bitreverse", "reverse_bits($)")
          .Case("bswap", "reverse_bytes($)")
          .Case("sqrt", "sqrt($)")
          .Case("floor", "floor($)")
          .Case("ceil", "ceil($)")
          .Case("trunc", "trunc($)")
          .Case("round", "round($)")
          .Case("roundeven", "roundeven($)")
          .Cases({"rint", "nearbyint"}, "rint($)")
          .Default("");
  if (Pattern.empty())
    return {};
  LaneTerm Made = LaneTerm::apply(
      Pattern, Atom, ArrayRef(Operands).take_front(Pattern.count('$')));
  return Name.starts_with("fpto") ? Made.withSign(Name == "fptosi.sat") : Made;
}

} // namespace lanes
