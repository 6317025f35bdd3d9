#include "Tracer.h"
#include "Memory.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace lanes {

using enum LaneTerm::Binding;

unsigned Tracer::lanesIn(Value *Of) {
  return Shape{Of->getType()}.lanesInPart();
}

unsigned Tracer::laneBits(Value *Of) {
  return Of->getType()->getScalarSizeInBits();
}

static LaneTerm numbered(const Twine &Text, int64_t Number, bool IsSigned) {
  return {Text.str(), {Number}, Atom, IsSigned};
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
