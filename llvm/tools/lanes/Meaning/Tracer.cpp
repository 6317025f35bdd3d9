#include "Tracer.h"
#include "Memory.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace lanes {

using enum LaneTerm::Binding;

static unsigned lanesIn(Value *Of) {
  return Shape{Of->getType()}.lanesInPart();
}
static unsigned laneBits(Value *Of) {
  return Of->getType()->getScalarSizeInBits();
}

static LaneTerm numbered(const Twine &Text, int64_t Number, bool IsSigned) {
  return {Text.str(), {Number}, Atom, IsSigned};
}

static LaneTerm widened(const LaneTerm &Narrow, bool IsSigned) {
  // Two steps of widening are one.
  if (StringRef(Narrow.Text).starts_with("widen(") && Narrow.Level == Atom &&
      Narrow.IsSigned == IsSigned)
    return Narrow;
  return LaneTerm::apply("widen($)", Atom, Narrow.readAs(IsSigned));
}

/// A masked load may become a plain one where every lane is active.
static bool isShortCut(BranchInst &Branch) {
  return isa<LoadInst>(Branch.getSuccessor(0)->front()) &&
         match(&Branch.getSuccessor(1)->front(),
               m_Intrinsic<Intrinsic::masked_load>());
}

Tracer::Tracer(const Specimen &Subject) : Subject(Subject) {
  BasicBlock *Block = &Subject.Body->front();
  while (auto *Branch = dyn_cast<BranchInst>(Block->getTerminator())) {
    bool IsRare = Branch->isConditional() &&
                  match(Branch->getCondition(),
                        m_Intrinsic<Intrinsic::expect>(m_Value(), m_Zero()));
    if (Branch->isConditional() && !IsRare && !isShortCut(*Branch))
      return;
    IsApproximate |= IsRare;
    if (!Predecessors
             .try_emplace(Branch->getSuccessor(Branch->isConditional()), Block)
             .second)
      return;
    Block = Branch->getSuccessor(Branch->isConditional());
  }
  if (auto *Return = dyn_cast<ReturnInst>(Block->getTerminator()))
    Returned = Return->getReturnValue();
}

LaneTerm Tracer::result(unsigned Part, unsigned Lane) {
  LaneTerm Found = Returned ? trace(Returned, Lane, Part) : LaneTerm();
  return Found.withSign(Subject.Result.IsSigned);
}

const Specimen::Input &Tracer::inputOf(const Argument &Parameter) const {
  auto Passed = make_filter_range(
      Subject.Inputs, [](const auto &Each) { return !Each.Immediate; });
  return *std::next(Passed.begin(), Parameter.getArgNo());
}

LaneTerm Tracer::ofArgument(const Argument &Parameter, unsigned Lane,
                            unsigned Part) {
  const Specimen::Input &Given = inputOf(Parameter);
  if (auto Governor = Subject.governor();
      Governor && &Given == &Subject.Inputs[*Governor])
    return LaneTerm::constant(APInt(1, 1));
  std::string Name =
      Given.Name + (Given.Form.parts() > 1 ? "[" + utostr(Part) + "]" : "");
  if (!Given.Form.part()->isVectorTy())
    return {Name, {}, Atom, Given.Form.IsSigned};
  return numbered(Name + "[#]", Lane, Given.Form.IsSigned);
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

LaneTerm Tracer::ofSelect(Instruction &Step, unsigned Lane) {
  Value *Test = Step.getOperand(0);
  if (match(Test, m_SpecificFCmp(FCmpInst::FCMP_UNO, m_Value(), m_Value()))) {
    IsApproximate = true;
    return trace(Step.getOperand(2), Lane);
  }
  LaneTerm Holds = trace(Test, Lane);
  if (Holds.Text.empty())
    return {};
  if (Holds.Known)
    return trace(Step.getOperand(Holds.Known->isZero() ? 2 : 1), Lane);
  if (Holds.Text == Assumed.Text && Holds.Numbers == Assumed.Numbers)
    return trace(Step.getOperand(1), Lane);
  // The same test may recur on either side: a zeroing form clears its operand
  // first.
  Tracer Active(Subject);
  Active.KeepsFloats = KeepsFloats;
  Active.Assumed = Holds;
  LaneTerm A =
      (Assumed.Text.empty() ? Active : *this).trace(Step.getOperand(1), Lane);
  IsApproximate |= Active.IsApproximate;
  Value *Otherwise = Step.getOperand(2);
  match(Otherwise, m_Select(m_Specific(Test), m_Value(), m_Value(Otherwise)));
  LaneTerm B = A.Text.empty() ? A : trace(Otherwise, Lane);
  bool IsSigned = A.Known ? B.IsSigned : A.IsSigned;
  return LaneTerm::apply("$ ? $ : $", Choice, {Holds.withSign(IsSigned), A, B});
}

/// Whether these integers are floats, or zeros, that have only changed places.
static bool isOnlyMoved(Value *Bits) {
  if (auto *Known = dyn_cast<Constant>(Bits))
    return Known->isNullValue() || isa<UndefValue>(Known);
  auto *Step = dyn_cast<Instruction>(Bits);
  if (!Step)
    return false;
  auto Moved = [&](unsigned Index) {
    return isOnlyMoved(Step->getOperand(Index));
  };
  if (isa<BitCastInst>(Step))
    return Step->getOperand(0)->getType()->isFPOrFPVectorTy() &&
           laneBits(Step->getOperand(0)) == laneBits(Step);
  if (isa<ShuffleVectorInst, InsertElementInst, InsertValueInst>(Step))
    return Moved(0) && Moved(1);
  if (isa<PHINode>(Step))
    return all_of(Step->operand_values(), isOnlyMoved);
  if (isa<SelectInst>(Step))
    return Moved(1) && Moved(2);
  if (isa<ExtractElementInst, ExtractValueInst, FreezeInst>(Step))
    return Moved(0);
  return isa<LoadInst>(Step) ||
         match(Step, m_Intrinsic<Intrinsic::masked_load>()) ||
         match(Step, m_Intrinsic<Intrinsic::masked_gather>());
}

/// One of the two halves of a lane that was put together from narrower ones.
std::optional<LaneTerm> Tracer::ofPiece(Value *Whole, unsigned Lane,
                                        unsigned Piece, unsigned Bits) {
  LaneTerm Zero = LaneTerm::constant(APInt(Bits, 0));
  Value *A = nullptr, *B = nullptr;
  if (match(Whole, m_ZExt(m_Value(A))) && laneBits(A) == Bits)
    return Piece ? Zero : trace(A, Lane);
  if (match(Whole, m_BitCast(m_Value(A))) && laneBits(A) == Bits &&
      A->getType()->isIntOrIntVectorTy())
    return trace(A, (2 * Lane) + Piece);
  if (match(Whole, m_Shl(m_Value(A), m_SpecificInt(Bits))))
    return Piece ? ofPiece(A, Lane, 0, Bits) : Zero;
  if (match(Whole, m_LShr(m_Value(A), m_SpecificInt(Bits))))
    return Piece ? Zero : ofPiece(A, Lane, 1, Bits);
  if (match(Whole, m_And(m_Value(A), m_SpecificInt(maxUIntN(Bits)))))
    return Piece ? Zero : ofPiece(A, Lane, 0, Bits);
  if (!match(Whole, m_Or(m_Value(A), m_Value(B))))
    return std::nullopt;
  auto First = ofPiece(A, Lane, Piece, Bits),
       Second = ofPiece(B, Lane, Piece, Bits);
  if (First && First->Known == Zero.Known)
    return Second;
  return Second && Second->Known == Zero.Known ? First : std::nullopt;
}

LaneTerm Tracer::ofBitCast(CastInst &Step, unsigned Lane) {
  Value *From = Step.getOperand(0);
  unsigned FromBits = laneBits(From), ToBits = laneBits(&Step);
  bool FromFloat = From->getType()->isFPOrFPVectorTy(),
       ToFloat = Step.getType()->isFPOrFPVectorTy();
  if (FromBits == ToBits) {
    if (KeepsFloats && FromFloat)
      return Tracer(Subject).trace(From, Lane);
    if (!ToFloat || !isOnlyMoved(From))
      return LaneTerm::apply(ToFloat ? "float_of_bits($)" : "bits($)", Atom,
                             trace(From, Lane))
          .withSign(false);
    Tracer Moves(Subject);
    Moves.KeepsFloats = true;
    return Moves.trace(From, Lane);
  }
  if (FromFloat || ToFloat || !FromBits ||
      (ToBits % FromBits && FromBits % ToBits))
    return {};
  if (FromBits < ToBits) {
    LaneTerm Whole;
    for (unsigned Piece : seq(ToBits / FromBits))
      Whole.Pieces.push_back(trace(From, (Lane * (ToBits / FromBits)) + Piece));
    return Whole;
  }
  unsigned Count = FromBits / ToBits, Piece = Lane % Count;
  if (Count == 2 && ToBits <= 32)
    if (std::optional<LaneTerm> Half = ofPiece(From, Lane / 2, Piece, ToBits))
      return *Half;
  LaneTerm Whole = trace(From, Lane / Count);
  if (!Whole.Pieces.empty())
    return Whole.Pieces.size() == Count ? Whole.Pieces[Piece] : LaneTerm();
  if (Piece)
    Whole = LaneTerm::apply(
        "$ >> $", Shift,
        {Whole, LaneTerm::constant(APInt(32, uint64_t(Piece) * ToBits))});
  return LaneTerm::apply("narrow($)", Atom, Whole);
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

LaneTerm Tracer::ofAllLanes(Value *Vector) {
  std::vector<LaneTerm> Each;
  for (unsigned Lane : seq(lanesIn(Vector)))
    Each.push_back(trace(Vector, Lane));
  return generalise(Each, "j");
}

LaneTerm Tracer::ofLoad(Value *Address, Type *Loaded, unsigned Lane) {
  auto *Step = dyn_cast<GetElementPtrInst>(Address);
  auto *Base = dyn_cast<Argument>(Step ? Step->getPointerOperand() : Address);
  if (!Base || (Step && Step->getNumIndices() != 1))
    return {};
  const Specimen::Input &Given = inputOf(*Base);
  unsigned Bits = Loaded->getScalarSizeInBits();
  if (Given.Form.lane()->getScalarSizeInBits() != Bits)
    return {};
  bool IsBits = !KeepsFloats && Given.Form.lane() != Loaded->getScalarType();
  std::string Open = (IsBits ? "bits(" : "") + Given.Name,
              Close = IsBits ? "])" : "]";
  if (!Step)
    return numbered(Open + "[#" + Close, Lane, Given.Form.IsSigned);
  const DataLayout &Layout = Step->getDataLayout();
  uint64_t Stride = Layout.getTypeAllocSizeInBits(Step->getSourceElementType());
  LaneTerm Index = trace(Step->getOperand(1), Lane);
  bool IsGather = Address->getType()->isVectorTy();
  if (IsGather && Stride == 8 && Bits > 8)
    return LaneTerm::apply("load(" + Given.Name + ", $ bytes on)", Atom, Index)
        .withSign(Given.Form.IsSigned);
  if (Stride % Bits)
    return {};
  if (Index.Known && !IsGather)
    return numbered(Open + "[#" + Close,
                    (Index.Known->getSExtValue() * (Stride / Bits)) + Lane,
                    Given.Form.IsSigned);
  if (Stride != Bits)
    Index =
        LaneTerm::apply("$ * $", Product,
                        {Index, LaneTerm::constant(APInt(64, Stride / Bits))});
  if (!IsGather)
    Index = LaneTerm::apply("$ + $", Sum, {numbered("#", Lane, true), Index});
  return LaneTerm::apply(Open + "[$" + Close, Atom, Index)
      .withSign(Given.Form.IsSigned);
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

LaneTerm Tracer::ofInstruction(Instruction &Step, unsigned Lane,
                               unsigned Part) {
  auto Of = [&](unsigned Index, unsigned Which) {
    return trace(Step.getOperand(Index), Which);
  };
  if (isa<BinaryOperator, CmpInst>(Step))
    return ofBinary(Step, Lane);
  if (auto *Cast = dyn_cast<CastInst>(&Step))
    return ofCast(*Cast, Lane);
  uint64_t Place = 0;
  switch (Step.getOpcode()) {
  case Instruction::Call:
    return ofCall(cast<CallInst>(Step), Lane);
  case Instruction::Select:
    return ofSelect(Step, Lane);
  case Instruction::Load:
    return Step.getType()->isAggregateType()
               ? LaneTerm()
               : ofLoad(Step.getOperand(0), Step.getType(), Lane);
  case Instruction::Freeze:
    return trace(Step.getOperand(0), Lane, Part);
  case Instruction::FNeg:
    return LaneTerm::apply("-$", Prefix, Of(0, Lane));
  case Instruction::PHI:
    return trace(cast<PHINode>(Step).getIncomingValueForBlock(
                     Predecessors[Step.getParent()]),
                 Lane, Part);
  case Instruction::ShuffleVector: {
    int Pick = cast<ShuffleVectorInst>(Step).getMaskValue(Lane);
    unsigned Count = lanesIn(Step.getOperand(0));
    return Pick < 0 ? LaneTerm() : Of(Pick / Count, Pick % Count);
  }
  case Instruction::InsertElement:
    if (!match(Step.getOperand(2), m_ConstantInt(Place)))
      return {};
    return Of(Place == Lane, Lane);
  case Instruction::ExtractElement: {
    if (match(Step.getOperand(1), m_ConstantInt(Place)))
      return Of(0, Place);
    // A lane that is chosen at run time, of an argument as it came.
    LaneTerm Table = ofAllLanes(Step.getOperand(0));
    StringRef Name = Table.Text;
    if (Table.Level != Atom || !Name.consume_back("[j]"))
      return {};
    return LaneTerm::apply(Name.str() + "[$]", Atom, Of(1, 0))
        .withSign(Table.IsSigned);
  }
  case Instruction::ExtractValue:
    return trace(Step.getOperand(0), Lane,
                 cast<ExtractValueInst>(Step).getIndices()[0]);
  case Instruction::InsertValue:
    return cast<InsertValueInst>(Step).getIndices()[0] == Part
               ? Of(1, Lane)
               : trace(Step.getOperand(0), Lane, Part);
  default:
    return {};
  }
}

LaneTerm Tracer::trace(Value *Of, unsigned Lane, unsigned Part) {
  if (auto *Parameter = dyn_cast<Argument>(Of))
    return ofArgument(*Parameter, Lane, Part);
  if (auto *Known = dyn_cast<Constant>(Of)) {
    if (Known->getType()->isStructTy())
      Known = Known->getAggregateElement(Part);
    if (Known && Known->getType()->isVectorTy())
      Known = Known->getAggregateElement(Lane);
    if (auto *Float = dyn_cast_or_null<ConstantFP>(Known))
      return {printFloat(Float->getValue())};
    return isa_and_present<ConstantInt>(Known)
               ? LaneTerm::constant(bitsOf(Known))
               : LaneTerm();
  }
  auto [Place, IsNew] = Traced.try_emplace(
      {Of,
       Of->getType()->isVectorTy() || Of->getType()->isStructTy() ? Lane : 0,
       Part});
  if (IsNew)
    Place->second =
        ofInstruction(*cast<Instruction>(Of), std::get<1>(Place->first), Part);
  return Place->second;
}

} // namespace lanes
