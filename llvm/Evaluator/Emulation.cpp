// Finds the meaning of a call, and runs it in the call's place.

#include "Evaluator/Emulation.h"
#include "Evaluator/Coercion.h"
#include "Evaluator/Evaluator.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {
namespace {

class NoFacts : public Facts {
  bool has(format::ConditionKind, StringRef) const override { return false; }
};

} // namespace

char NoMeaning::ID;

const Facts &noFacts() {
  static const NoFacts None;
  return None;
}

/// \p Ty with an integer of the same size for each float.
static Type *withoutFloats(Type *Ty) {
  if (Ty->isFPOrFPVectorTy())
    return Ty->getWithNewType(
        Type::getIntNTy(Ty->getContext(), Ty->getScalarSizeInBits()));
  if (!Ty->isStructTy())
    return Ty;
  return StructType::get(Ty->getContext(),
                         map_to_vector<4>(Ty->subtypes(), withoutFloats));
}

bool Evaluator::fits(const IntrinsicRef &Meaning, Type *Returns,
                     ArrayRef<Operand> Operands, bool FloatsAsBits) {
  const Image &Tables = *Meaning.Tables;
  auto Declared = [&](format::TypeId Id) -> Type * {
    std::optional<Operand> Found = expectedToOptional(typeOf(Tables, Id));
    return Found ? Found->Ty : nullptr;
  };
  auto Matches = [&](format::TypeId Id, Type *Ty) {
    Type *Wanted = Declared(Id);
    return Wanted == Ty || (FloatsAsBits && Wanted == withoutFloats(Ty));
  };
  auto Accepts = [&](const format::Parameter &Parameter, const Operand &X) {
    if (!X.Val)
      return false;
    if (Parameter.Flags & format::Immediate) {
      std::optional<int64_t> Known = X.integer();
      return Known && allows(Tables, Parameter, *Known, noFacts());
    }
    if (!X.Literal)
      return Matches(Parameter.Type, X.Ty);
    Type *Wanted = Declared(Parameter.Type);
    return Wanted && (Wanted->isIntegerTy() || Wanted->isFloatingPointTy());
  };
  return Meaning.parameters().size() == Operands.size() &&
         Matches(Meaning.Record->Returns, Returns) &&
         std::equal(Meaning.parameters().begin(), Meaning.parameters().end(),
                    Operands.begin(), Accepts);
}

std::optional<IntrinsicRef> Evaluator::findMeaning(const Twine &Name,
                                                   Type *Returns,
                                                   ArrayRef<Operand> Operands) {
  if (!Emulated)
    return std::nullopt;
  SmallString<64> Buffer;
  StringRef Key = Name.toStringRef(Buffer);
  for (const Image &Tables : Emulated->Meanings) {
    ArrayRef<uint32_t> Candidates = Tables.find(Key);
    for (bool FloatsAsBits : {false, true})
      for (uint32_t Index : Candidates) {
        const format::Instance &Record = Tables.instance(Index);
        IntrinsicRef Meaning{&Tables, &Record, Tables.string(Record.Name)};
        // Within a meaning, its own name stands for what it replaces.
        if (fits(Meaning, Returns, Operands, FloatsAsBits) &&
            !is_contained(Running, &Record))
          return Meaning;
      }
  }
  return std::nullopt;
}

Expected<Value *> Evaluator::runMeaning(const Step &S,
                                        const IntrinsicRef &Meaning,
                                        Type *Returns,
                                        ArrayRef<Operand> Operands) {
  IRBuilderBase &Builder = S.Builder;
  // MSan follows generic operations bit by bit, and few of the host's own.
  bool IsGeneric =
      !Emulated->Host || Builder.GetInsertBlock()->getParent()->hasFnAttribute(
                             Attribute::SanitizeMemory);
  const Facts &Host = IsGeneric ? noFacts() : *Emulated->Host;
  const format::Lowering *Lowering = chooseLowering(Meaning, Host);
  if (!Lowering)
    return make_error<NoMeaning>(Meaning.Name);

  SmallVector<Operand, 8> Arguments;
  for (auto [Parameter, X] : zip(Meaning.parameters(), Operands)) {
    if (Parameter.Flags & format::Immediate) {
      Arguments.push_back(Operand::immediate(Into.getContext(), *Meaning.Tables,
                                             Parameter,
                                             X.integer().value_or(0)));
      continue;
    }
    Operand Natural = cantFail(typeOf(*Meaning.Tables, Parameter.Type));
    Natural.PointeeAlign = std::min(Natural.PointeeAlign, X.PointeeAlign);
    Arguments.push_back(Natural.with(X.Literal
                                         ? S.adapt(X, Natural.Ty)
                                         : coerce(Builder, X.Val, Natural.Ty)));
  }

  // An instruction is exact, whatever the caller's options allow.
  IRBuilderBase::FastMathFlagGuard Guard(Builder);
  Builder.clearFastMathFlags();
  Running.push_back(Meaning.Record);
  scope_exit Leave([&] { Running.pop_back(); });
  Expected<Value *> Result =
      runProgram(Builder, Meaning, *Lowering, Arguments, Host, false);
  if (!Result)
    return inContext("in the meaning of " + Meaning.Name, Result.takeError());
  return *Result ? coerce(Builder, *Result, Returns) : nullptr;
}

bool Evaluator::needsMeaning(Intrinsic::ID ID) const {
  if (!Emulated || !Intrinsic::isTargetIntrinsic(ID))
    return false;
  StringRef Owner = Intrinsic::getBaseName(ID).split('.').second;
  return Owner.split('.').first == Triple::getArchTypePrefix(Emulated->Guest);
}

Expected<Value *> Evaluator::missingMeaning(const Step &S,
                                            const Twine &Instruction,
                                            Type *Returns) const {
  if (!Emulated->AssumesMissingMeanings)
    return make_error<NoMeaning>(Instruction);
  return isData(Returns) ? S.Builder.CreateFreeze(PoisonValue::get(Returns))
                         : nullptr;
}

} // namespace lanes
