#include "Shape.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace lanes {

unsigned Shape::lanesInPart() const {
  auto *Vector = dyn_cast<FixedVectorType>(part());
  return Vector ? Vector->getNumElements() : 1;
}

static std::optional<APFloat> parseFloat(const fltSemantics &Format,
                                         StringRef Text) {
  APFloat Number(Format);
  if (!expectedToOptional(
          Number.convertFromString(Text, RoundingMode::NearestTiesToEven)))
    return std::nullopt;
  return Number;
}

std::string printFloat(const APFloat &Number) {
  if (Number.isNaN())
    return "nan";
  double Wide = Number.convertToDouble();
  auto WithDigits = [&](int Digits) {
    std::string Text;
    raw_string_ostream(Text) << llvm::format("%.*g", Digits, Wide);
    return Text;
  };
  // A short exact value reads better than a shorter one that rounds to it.
  std::string Text = WithDigits(Number.isInteger() ? 10 : 6);
  if (!Number.isFinite() ||
      parseFloat(APFloat::IEEEdouble(), Text) == APFloat(Wide))
    return Text;
  for (int Digits = 1;; ++Digits)
    if (Text = WithDigits(Digits);
        parseFloat(Number.getSemantics(), Text) == Number)
      return Text;
}

static Expected<Constant *> parseLane(Type *Lane, bool IsSigned,
                                      StringRef Text) {
  if (Lane->isFloatingPointTy()) {
    if (std::optional<APFloat> Number =
            parseFloat(Lane->getFltSemantics(), Text))
      return ConstantFP::get(Lane, *Number);
    return createStringError("'" + Text + "' is not a number");
  }
  StringRef Digits = Text;
  bool IsNegative = Digits.consume_front("-");
  // Hexadecimal and binary give the bits, whatever the sign.
  bool IsBits = Digits.starts_with_insensitive("0x") ||
                Digits.starts_with_insensitive("0b");
  APInt Number;
  if (Digits.getAsInteger(IsBits ? 0 : 10, Number))
    return createStringError("'" + Text + "' is not an integer");
  Number = Number.zext(Number.getBitWidth() + 1);
  if (IsNegative)
    Number.negate();
  unsigned Bits = Lane->getIntegerBitWidth();
  if (IsSigned && (IsNegative || !IsBits)
          ? !Number.isSignedIntN(Bits)
          : Number.isNegative() || !Number.isIntN(Bits))
    return createStringError(
        Text + " does not fit in " + (IsSigned ? "a signed" : "an unsigned") +
        " lane of " + Twine(Bits) + (Bits == 1 ? " bit" : " bits"));
  return ConstantInt::get(Lane, Number.sextOrTrunc(Bits));
}

Expected<Lanes> Shape::parse(StringRef Text) const {
  SmallVector<StringRef> Numbers;
  SplitString(Text, Numbers, " \t\r\n,;{}");
  Lanes Values;
  for (StringRef Number : Numbers)
    if (Error Failure =
            parseLane(lane(), IsSigned, Number).moveInto(Values.emplace_back()))
      return Failure;
  if (IsPointer)
    return Values;
  if (Values.size() == 1)
    return Lanes(lanes(), Values[0]);
  if (Values.size() != lanes())
    return createStringError(
        "it takes " + Twine(lanes()) +
        (lanes() == 1 ? " number, not " : " numbers or one, not ") +
        Twine(Values.size()));
  return Values;
}

std::string Shape::print(ArrayRef<Constant *> Values) const {
  std::string Text;
  for (auto [Index, Value] : enumerate(Values)) {
    if (Index)
      Text += parts() > 1 && Index % lanesInPart() == 0 ? "; " : ", ";
    if (auto *Integer = dyn_cast<ConstantInt>(Value))
      Text += toString(Integer->getValue(), 10, IsSigned);
    else if (auto *Float = dyn_cast<ConstantFP>(Value))
      Text += printFloat(Float->getValue());
    else
      Text += "?";
  }
  return Text;
}

Constant *Shape::join(ArrayRef<Constant *> Values) const {
  if (IsPointer)
    return ConstantArray::get(ArrayType::get(lane(), Values.size()), Values);
  SmallVector<Constant *, 4> Parts;
  for (unsigned Part : seq(parts())) {
    ArrayRef<Constant *> Own =
        Values.slice(size_t(Part) * lanesInPart(), lanesInPart());
    Parts.push_back(part()->isVectorTy() ? ConstantVector::get(Own) : Own[0]);
  }
  return Ty->isStructTy() ? ConstantStruct::get(cast<StructType>(Ty), Parts)
                          : Parts[0];
}

Lanes Shape::split(Constant *Whole) const {
  if (!Whole->getType()->isVectorTy() && !Whole->getType()->isAggregateType())
    return {Whole};
  Lanes Values;
  for (unsigned Index = 0; Constant *Part = Whole->getAggregateElement(Index);
       ++Index)
    append_range(Values, split(Part));
  return Values;
}

} // namespace lanes
