// Gives the types of an image their IR types.

#include "Evaluator/Evaluator.h"
#include "Lowering/LoweringLibrary.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace lanes {

using format::TypeKind;

static unsigned addressSpace(const Module &Into, unsigned Space) {
  if (Space < format::DefaultSpace)
    return Space;
  return ownerOf(Into.getTargetTriple())
      .addressSpace(format::AddressSpace(Space));
}

/// A few characters of IR can name a type with billions of members.
static bool isModest(Type *Ty) {
  if (auto *Vector = dyn_cast<VectorType>(Ty))
    return Vector->getElementCount().getKnownMinValue() <= 1024 &&
           isModest(Vector->getElementType());
  if (Ty->isArrayTy())
    return Ty->getArrayNumElements() <= 1024 &&
           !Ty->getArrayElementType()->isAggregateType() &&
           isModest(Ty->getArrayElementType());
  return Ty->getScalarSizeInBits() <= 1024 && all_of(Ty->subtypes(), isModest);
}

/// Null unless \p Record stands by itself and is well formed.
static Type *simpleType(const Module &Into, const Image &Tables,
                        const format::Type &Record) {
  LLVMContext &Context = Into.getContext();
  switch (Record.Kind) {
  case TypeKind::Void:
    return Type::getVoidTy(Context);
  case TypeKind::Bool:
    return Type::getInt1Ty(Context);
  case TypeKind::Signed:
  case TypeKind::Unsigned:
    return Record.Size ? Type::getIntNTy(Context, Record.Size)
                       : Into.getDataLayout().getIntPtrType(Context);
  case TypeKind::Float:
    if (Record.Size == 16)
      return Type::getHalfTy(Context);
    return Record.Size == 32 ? Type::getFloatTy(Context)
                             : Type::getDoubleTy(Context);
  case TypeKind::BFloat:
    return Type::getBFloatTy(Context);
  case TypeKind::Opaque: {
    SMDiagnostic Ignored;
    Type *Parsed = parseType(Tables.string(Record.IR), Ignored, Into);
    return Parsed && isData(Parsed) && isModest(Parsed) ? Parsed : nullptr;
  }
  default:
    return nullptr;
  }
}

Outcome Evaluator::buildType(const Image &Tables, const format::Type &Record) {
  Operand Result;
  Result.IsSigned = Record.Kind == TypeKind::Signed;
  Result.Ty = simpleType(Into, Tables, Record);
  if (Result.Ty)
    return Result;

  SmallVector<Type *, 4> Members;
  for (format::TypeId Id : Record.Kind == TypeKind::Struct
                               ? Tables.list(Record.Members)
                               : ArrayRef(Record.Inner)) {
    Outcome Member = typeOf(Tables, Id);
    if (!Member)
      return Member;
    if (Members.empty())
      Result = *Member;
    Members.push_back(Member->Ty);
  }
  Type *Inner = Result.Ty;
  if (Record.Kind == TypeKind::Pointer) {
    Result.Ty =
        PointerType::get(Into.getContext(), addressSpace(Into, Record.Size));
    Result.Pointee =
        Inner->isVoidTy() ? Type::getInt8Ty(Into.getContext()) : Inner;
    Result.PointeeAlign = Into.getDataLayout().getABITypeAlign(Result.Pointee);
    Result.PointsToVolatile =
        Tables.type(Record.Inner).Flags & format::VolatileType;
    return Result;
  }
  if (Record.Kind == TypeKind::Tuple)
    Members.assign(Record.Size, Inner);
  bool IsScalable = Record.Kind == TypeKind::Scalable;
  if (Record.Kind == TypeKind::Tuple || Record.Kind == TypeKind::Struct)
    Result.Ty = !Members.empty() && all_of(Members, isData)
                    ? StructType::get(Into.getContext(), Members)
                    : nullptr;
  else if ((IsScalable || Record.Kind == TypeKind::Vector) && Record.Size &&
           VectorType::isValidElementType(Inner))
    Result.Ty = IsScalable && Emulated && Emulated->VectorBits
                    ? FixedVectorType::get(
                          Inner, Record.Size * Emulated->VectorBits / 128)
                    : VectorType::get(Inner, Record.Size, IsScalable);
  else
    Result.Ty = nullptr;
  if (!Result.Ty)
    return createStringError("a type has no form in IR");
  return Result;
}

Outcome Evaluator::typeOf(const Image &Tables, format::TypeId Id) {
  if (auto Found = Types.find({&Tables, Id}); Found != Types.end())
    return Found->second;
  Outcome Result = buildType(Tables, Tables.type(Id));
  if (Result)
    Types[{&Tables, Id}] = *Result;
  return Result;
}

} // namespace lanes
