#include "Memory.h"

using namespace llvm;

namespace lanes {

static SmallVector<Type *> partsOf(Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return SmallVector<Type *>(Vector->getNumElements(), Ty->getScalarType());
  if (Ty->isArrayTy())
    return SmallVector<Type *>(Ty->getArrayNumElements(),
                               Ty->getArrayElementType());
  return to_vector_of<Type *>(Ty->subtypes());
}

static unsigned sizeOf(Type *Ty) {
  unsigned Size = Ty->isAggregateType()
                      ? 0
                      : Ty->getPrimitiveSizeInBits().getKnownMinValue();
  if (Ty->isAggregateType())
    for (Type *Part : partsOf(Ty))
      Size += sizeOf(Part);
  return Size;
}

APInt bitsOf(Constant *Value) {
  Type *Ty = Value->getType();
  if (auto *Integer = dyn_cast<ConstantInt>(Value);
      Integer && !Ty->isVectorTy())
    return Integer->getValue();
  if (auto *Float = dyn_cast<ConstantFP>(Value); Float && !Ty->isVectorTy())
    return Float->getValue().bitcastToAPInt();
  APInt Bits(sizeOf(Ty), 0);
  unsigned Place = 0;
  for (auto [Index, Part] : enumerate(partsOf(Ty))) {
    Bits.insertBits(bitsOf(Value->getAggregateElement(Index)), Place);
    Place += sizeOf(Part);
  }
  return Bits;
}

Constant *fromBits(Type *Ty, const APInt &Bits) {
  if (Ty->isIntegerTy())
    return ConstantInt::get(Ty, Bits);
  if (Ty->isFloatingPointTy())
    return ConstantFP::get(Ty, APFloat(Ty->getFltSemantics(), Bits));
  SmallVector<Constant *, 16> Parts;
  unsigned Place = 0;
  for (Type *Part : partsOf(Ty)) {
    Parts.push_back(fromBits(Part, Bits.extractBits(sizeOf(Part), Place)));
    Place += sizeOf(Part);
  }
  if (auto *Array = dyn_cast<ArrayType>(Ty))
    return ConstantArray::get(Array, Parts);
  return Ty->isVectorTy() ? ConstantVector::get(Parts)
                          : ConstantStruct::get(cast<StructType>(Ty), Parts);
}

uint64_t Memory::add(StringRef Name, Constant *Contents) {
  uint64_t Address = Blocks.size() * Spacing;
  Blocks.push_back({Name.str(), std::vector<uint8_t>(divideCeil(
                                    sizeOf(Contents->getType()), 8))});
  cantFail(store(Contents, Address));
  Blocks.back().Reached = 0;
  Blocks.back().IsWritten = false;
  return Address;
}

Expected<MutableArrayRef<uint8_t>> Memory::access(uint64_t Address, size_t Size,
                                                  bool Writes) {
  uint64_t Nearest = (Address + (Spacing / 2)) / Spacing;
  if (Nearest >= Blocks.size())
    return createStringError(
        "the call reaches outside the memory that it was given");
  Block &Found = Blocks[Nearest];
  auto Offset = int64_t(Address - (Nearest * Spacing));
  if (Offset < 0 || Offset + Size > Found.Bytes.size())
    return createStringError(
        "the call " + Twine(Writes ? "writes " : "reads ") + Twine(Size) +
        " bytes at byte " + Twine(Offset) + " of '" + Found.Name +
        "', which has " + Twine(Found.Bytes.size()));
  Found.Reached = std::max<size_t>(Found.Reached, Offset + Size);
  Found.IsWritten |= Writes;
  return MutableArrayRef(Found.Bytes).slice(Offset, Size);
}

Expected<Constant *> Memory::load(Type *Ty, uint64_t Address) {
  auto Bytes = access(Address, divideCeil(sizeOf(Ty), 8), false);
  if (!Bytes)
    return Bytes.takeError();
  APInt Bits(Bytes->size() * 8, 0);
  LoadIntFromMemory(Bits, Bytes->data(), Bytes->size());
  return fromBits(Ty, Bits.trunc(sizeOf(Ty)));
}

Error Memory::store(Constant *Value, uint64_t Address) {
  APInt Bits = bitsOf(Value);
  auto Bytes = access(Address, divideCeil(Bits.getBitWidth(), 8), true);
  if (Bytes && !Bytes->empty())
    StoreIntToMemory(Bits, Bytes->data(), Bytes->size());
  return Bytes.takeError();
}

} // namespace lanes
