// Calls of LLVM intrinsics.

#include "Evaluator/Evaluator.h"
#include "Evaluator/OperationTable.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

using Descriptor = Intrinsic::IITDescriptor;

/// Removes one type from an intrinsic's signature and gives its head.
static Descriptor takeType(ArrayRef<Descriptor> &Signature) {
  Descriptor Head = Signature.consume_front();
  unsigned Nested = Head.Kind == Descriptor::Struct
                        ? Head.Struct_NumElements
                        : Head.Kind == Descriptor::Vector ||
                              Head.Kind == Descriptor::SameVecWidthArgument;
  for (; Nested; --Nested)
    takeType(Signature);
  return Head;
}

/// Where the signature fixes a type that C cannot spell, gives it to \p X.
static Value *adaptToPlace(const Step &S, const Operand &X, Descriptor Place) {
  IRBuilderBase &Builder = S.Builder;
  if (Place.Kind == Descriptor::Pointer && X.Ty->isPointerTy())
    return Builder.CreateAddrSpaceCast(
        X.Val, Builder.getPtrTy(Place.Pointer_AddressSpace));
  if (!X.Literal)
    return X.Val;
  switch (Place.Kind) {
  case Descriptor::Integer:
    return S.adapt(X, Builder.getIntNTy(Place.Integer_Width));
  case Descriptor::Half:
    return S.adapt(X, Builder.getHalfTy());
  case Descriptor::Float:
    return S.adapt(X, Builder.getFloatTy());
  case Descriptor::Double:
    return S.adapt(X, Builder.getDoubleTy());
  default:
    return X.Val;
  }
}

static Intrinsic::ID constrainedForm(Intrinsic::ID ID) {
  switch (ID) {
#define FUNCTION(NAME, OPERANDS, ROUNDS, CONSTRAINED)                          \
  case Intrinsic::NAME:                                                        \
    return Intrinsic::CONSTRAINED;
#include "llvm/IR/ConstrainedOps.def"
  default:
    return Intrinsic::not_intrinsic;
  }
}

Expected<Value *> callIntrinsic(const Step &S, Intrinsic::ID ID, Type *Returns,
                                ArrayRef<Operand> Operands) {
  StringRef Name = Intrinsic::getBaseName(ID);
  if (auto Meaning = S.Engine.findMeaning(Name, Returns, Operands))
    return S.Engine.runMeaning(S, *Meaning, Returns, Operands);
  if (S.Engine.needsMeaning(ID))
    return S.Engine.missingMeaning(S, Name, Returns);

  SmallVector<Descriptor, 16> Descriptors;
  Intrinsic::getIntrinsicInfoTableEntries(ID, Descriptors);
  ArrayRef<Descriptor> Signature = Descriptors;
  takeType(Signature);
  SmallVector<Value *, 8> Arguments;
  SmallVector<Type *, 8> Types;
  for (const Operand &X : Operands) {
    Arguments.push_back(
        Signature.empty() ? X.Val : adaptToPlace(S, X, takeType(Signature)));
    Types.push_back(Arguments.back()->getType());
  }

  FunctionType *Prototype = FunctionType::get(Returns, Types, false);
  SmallVector<Type *, 4> Overloads;
  if (!Intrinsic::getIntrinsicSignature(ID, Prototype, Overloads))
    return createStringError(Name + " cannot have the type " +
                             printType(Prototype));
  if (S.Builder.getIsFPConstrained())
    if (Intrinsic::ID Strict = constrainedForm(ID))
      return S.Builder.CreateConstrainedFPCall(
          Intrinsic::getOrInsertDeclaration(&S.module(), Strict, Overloads),
          Arguments);

  Function *Callee =
      Intrinsic::getOrInsertDeclaration(&S.module(), ID, Overloads);
  for (auto [Index, Argument] : enumerate(Arguments))
    if (!isa<ConstantInt, ConstantFP>(Argument) &&
        Callee->hasParamAttribute(Index, Attribute::ImmArg))
      return createStringError("operand " + Twine(Index + 1) + " of " + Name +
                               " must be constant");
  CallInst *Call = S.Builder.CreateCall(Callee, Arguments);
  if (Call->isStrictFP() &&
      S.Builder.getDefaultConstrainedExcept() == fp::ebIgnore)
    Call->addFnAttr(
        Attribute::get(Call->getContext(), "no-trapping-math", "true"));
  return Call;
}

Expected<Intrinsic::ID> findIntrinsic(StringRef Suffix) {
  SmallString<64> Name({"llvm.", Suffix});
  Intrinsic::ID ID = Intrinsic::lookupIntrinsicID(Name);
  // The look-up would take anything after an overloaded name for its types.
  if (!ID || Intrinsic::getBaseName(ID) != Name)
    return createStringError("LLVM has no intrinsic '" + Name + "'");
  return ID;
}

Expected<Value *> callNamedIntrinsic(const Step &S,
                                     ArrayRef<Operand> Operands) {
  Expected<Intrinsic::ID> ID = findIntrinsic(S.text(0));
  if (!ID)
    return ID.takeError();
  return callIntrinsic(S, *ID, S[1].Ty, Operands);
}

static Outcome call(const Step &S) {
  Expected<Value *> Call = callNamedIntrinsic(S, S.Operands.drop_front(2));
  if (!Call)
    return Call.takeError();
  return S.resultOf(S[1], *Call);
}

ArrayRef<Operation> callOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"call", {Text, Type, Values}, call},
  };
  return Table;
}

} // namespace lanes
