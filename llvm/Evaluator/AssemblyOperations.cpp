// Inline assembly, and what the optimiser may assume of it.

#include "Evaluator/Coercion.h"
#include "Evaluator/Evaluator.h"
#include "Evaluator/OperationTable.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;

namespace lanes {

static constexpr StringLiteral MemoryClobber = "~{memory}";

static bool holdsPointer(Type *Ty) {
  return Ty->isPointerTy() || any_of(Ty->subtypes(), holdsPointer);
}

static bool holdsFloat(Type *Ty) {
  return Ty->isFloatingPointTy() || any_of(Ty->subtypes(), holdsFloat);
}

static bool hasPointer(ArrayRef<Operand> Values) {
  return any_of(Values,
                [](const Operand &X) { return X.Val && holdsPointer(X.Ty); });
}

/// What a definition says that it reads, or writes.
static Expected<MemoryEffects> parseAccess(StringRef Reach, ModRefInfo Access,
                                           ArrayRef<Operand> Inputs) {
  if (Reach.empty() || Reach == "nothing")
    return MemoryEffects::none();
  if (Reach == "anything")
    return MemoryEffects(Access);
  if (Reach != "operands")
    return createStringError("it reads or writes \"nothing\", \"operands\" or "
                             "\"anything\", not \"" +
                             Reach + "\"");
  if (!hasPointer(Inputs))
    return createStringError("no operand is a pointer");
  // LLVM does not follow the pointers in a vector or a tuple.
  bool ArePlain = all_of(Inputs, [](const Operand &X) {
    return X.Ty->isPointerTy() || !holdsPointer(X.Ty);
  });
  return ArePlain ? MemoryEffects::argMemOnly(Access) : MemoryEffects(Access);
}

/// \p Stated is what it reads and what it writes, or empty.
static Expected<MemoryEffects>
effectsOf(const Step &S, ArrayRef<Operand> Stated, ArrayRef<Operand> Inputs) {
  // The lowering may have turned the intrinsic's pointer into an integer.
  if (Stated.empty())
    return S.text(1).contains(MemoryClobber) || hasPointer(Inputs) ||
                   hasPointer(S.Arguments)
               ? MemoryEffects::unknown()
               : MemoryEffects::none();
  MemoryEffects Effects = MemoryEffects::none();
  for (auto [Reach, Access] :
       zip(Stated, std::array{ModRefInfo::Ref, ModRefInfo::Mod})) {
    Expected<MemoryEffects> Part =
        parseAccess(Reach.Text.value_or(""), Access, Inputs);
    if (!Part)
      return Part;
    Effects |= *Part;
  }
  return Effects;
}

/// A predicate register has a bit for each byte. Given fewer, LLVM would pack
/// them together.
static Type *inRegister(Type *Ty) {
  if (Ty->isScalableTy() && Ty->isIntOrIntVectorTy(1))
    return ScalableVectorType::get(Ty->getScalarType(), 16);
  if (!Ty->isStructTy())
    return Ty;
  return StructType::get(Ty->getContext(),
                         to_vector<4>(map_range(Ty->subtypes(), inRegister)));
}

/// The assembler reports its errors where the call that is replaced stood.
static void inheritLocation(CallInst &Assembly) {
  if (const Instruction *Replaced = Assembly.getNextNode())
    Assembly.setMetadata("srcloc", Replaced->getMetadata("srcloc"));
}

static Outcome emulate(const Step &S, ArrayRef<Operand> Inputs) {
  auto Meaning = S.Engine.findMeaning("asm " + S.text(0), S[2].Ty, Inputs);
  Expected<Value *> Result =
      Meaning ? S.Engine.runMeaning(S, *Meaning, S[2].Ty, Inputs)
              : S.Engine.missingMeaning(S, "the assembly '" + S.text(0) + "'",
                                        S[2].Ty);
  if (!Result)
    return Result.takeError();
  return S.resultOf(S[2], *Result);
}

template <bool IsVolatile> static Outcome assembly(const Step &S) {
  ArrayRef<Operand> Inputs = S.Operands.drop_front(3);
  ArrayRef<Operand> Stated =
      Inputs.take_while([](const Operand &X) { return X.Text.has_value(); });
  Inputs = Inputs.drop_front(Stated.size());
  if ((!Stated.empty() && Stated.size() != 2) ||
      any_of(Inputs, [](const Operand &X) { return !X.Val; }))
    return createStringError("each operand must be a value");
  if (S.Engine.emulates())
    return emulate(S, Inputs);
  Expected<MemoryEffects> Effects = effectsOf(S, Stated, Inputs);
  if (!Effects)
    return Effects.takeError();

  // The back end goes by the constraints, and the optimiser by the attributes.
  std::string Constraints = S.text(1).str();
  if (!Effects->doesNotAccessMemory() && !S.text(1).contains(MemoryClobber))
    Constraints += ((Constraints.empty() ? "" : ",") + MemoryClobber).str();
  SmallVector<Value *, 8> Arguments;
  SmallVector<Type *, 8> Types;
  for (const Operand &X : Inputs) {
    Types.push_back(inRegister(X.Ty));
    Arguments.push_back(coerce(S.Builder, X.Val, Types.back()));
  }
  if (is_contained(Arguments, nullptr))
    return createStringError("this target has no predicates");
  FunctionType *Prototype =
      FunctionType::get(inRegister(S[2].Ty), Types, false);
  if (Error Failure = InlineAsm::verify(Prototype, Constraints))
    return Failure;
  // As in C, assembly without a result is there for its effects. Strict
  // floating point counts the rounding mode and the flags among those.
  bool HasEffects = IsVolatile || S[2].Ty->isVoidTy() ||
                    (S.Builder.getIsFPConstrained() && holdsFloat(Prototype));
  CallInst *Call = S.Builder.CreateCall(
      InlineAsm::get(Prototype, S.text(0), Constraints, HasEffects), Arguments);
  Call->setDoesNotThrow();
  if (!HasEffects)
    Call->setMemoryEffects(*Effects);
  else if (!Stated.empty())
    Call->setMemoryEffects(*Effects | MemoryEffects::inaccessibleMemOnly());
  if (!HasEffects && !Stated.empty())
    Call->addFnAttr(Attribute::WillReturn);
  if (Call->getFunction()->isConvergent())
    Call->setConvergent();
  inheritLocation(*Call);
  Value *Result = coerce(S.Builder, Call, S[2].Ty);
  if (!Result)
    return createStringError("this target has no predicates");
  return S.resultOf(S[2], Result);
}

ArrayRef<Operation> assemblyOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"asm", {Text, Text, Type, Anything}, assembly<false>},
      {"volatileAsm", {Text, Text, Type, Anything}, assembly<true>},
  };
  return Table;
}

} // namespace lanes
