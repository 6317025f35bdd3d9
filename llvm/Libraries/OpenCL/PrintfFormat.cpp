#include "Libraries/OpenCL/PrintfFormat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::opencl {

static constexpr unsigned WordBytes = 4;
static constexpr unsigned RoomForCopiedString = 256;

/// The letters that follow a backslash in a description, and what they mean.
static constexpr StringLiteral EscapeLetters = "abfnrv";
static constexpr StringLiteral EscapedCharacters = "\a\b\f\n\r\v";

/// Adds what is stored to a variable. Fails if its address goes elsewhere.
static bool addStored(Value &Address, SmallVectorImpl<Value *> &Stored) {
  return all_of(Address.users(), [&](User *Each) {
    if (auto *Store = dyn_cast<StoreInst>(Each)) {
      Stored.push_back(Store->getValueOperand());
      return Stored.back() != &Address;
    }
    if (isa<AddrSpaceCastInst>(Each))
      return addStored(*Each, Stored);
    return isa<LoadInst>(Each) ||
           cast<Instruction>(Each)->isLifetimeStartOrEnd();
  });
}

/// Looks through the variables that are set once: nothing is optimised yet.
static std::optional<StringRef> literalAt(Value *Pointer, unsigned Depth = 8) {
  if (StringRef Text; getConstantStringInfo(Pointer, Text))
    return Text;
  auto *Load = dyn_cast<LoadInst>(Pointer->stripPointerCasts());
  if (!Load || !Depth)
    return std::nullopt;
  Value *Variable = Load->getPointerOperand()->stripPointerCasts();
  SmallVector<Value *> Stored;
  if (auto *Fixed = dyn_cast<Constant>(Variable))
    Stored.push_back(ConstantFoldLoadFromConstPtr(Fixed, Load->getType(),
                                                  Load->getDataLayout()));
  else if (!isa<AllocaInst>(Variable) || !addStored(*Variable, Stored))
    return std::nullopt;
  if (Stored.size() != 1 || !Stored[0] || !Stored[0]->getType()->isPointerTy())
    return std::nullopt;
  return literalAt(Stored[0], Depth - 1);
}

static PrintfField fieldOf(const DataLayout &Layout, Value *Data) {
  return {Data, unsigned(Layout.getTypeAllocSize(Data->getType()))};
}

static PrintfField fieldOf(IRBuilderBase &Builder, StringRef Text) {
  std::string Padded = Text.str();
  Padded.resize(alignTo(Text.size() + 1, WordBytes));
  return {ConstantDataVector::getRaw(Padded, Padded.size() / WordBytes,
                                     Builder.getInt32Ty()),
          unsigned(Padded.size())};
}

/// Undoes the promotion of a float, where that loses nothing.
static Value *narrowed(Value *Real) {
  if (auto *Widened = dyn_cast<FPExtInst>(Real))
    return Widened->getSrcTy()->isFloatTy() ? Widened->getOperand(0) : Real;
  Type *Float = Type::getFloatTy(Real->getContext());
  auto *Known = dyn_cast<ConstantFP>(Real);
  return Known && Known->getType()->isDoubleTy() &&
                 ConstantFP::isValueValidForType(Float, Known->getValue())
             ? ConstantFP::get(Float, Known->getValue().convertToDouble())
             : Real;
}

/// Appends \p Conversion, which starts at its '%', in a form that the runtime
/// knows.
static Error addConversion(IRBuilderBase &Builder, PrintfRecord &Record,
                           std::string Conversion, Value *Argument) {
  Type *Ty = Argument->getType();
  if (Conversion.find('*') != std::string::npos)
    return createStringError("OpenCL has no '*' for a width or a precision");
  if (!Ty->isSingleValueType() ||
      (Conversion.back() == 's' && !Ty->isPointerTy()))
    return createStringError("the argument for '" + Conversion +
                             "' has the wrong type");
  if (Conversion.back() == 'F' || Conversion.back() == 'A')
    Conversion.back() = toLower(Conversion.back());
  char Letter = Conversion.back();

  const DataLayout &Layout = Builder.GetInsertBlock()->getDataLayout();
  PrintfField Field =
      fieldOf(Layout, Letter == 'f' ? narrowed(Argument) : Argument);
  if (Letter == 's') {
    std::optional<StringRef> Text = literalAt(Argument);
    Field = Text && !Text->empty()
                ? fieldOf(Builder, *Text)
                : PrintfField{Argument, Text ? WordBytes : RoomForCopiedString,
                              true};
  } else if (Field.Bytes % WordBytes) {
    // Every field is whole words, so two chars travel as shorts.
    Type *Wider =
        Ty->isVectorTy() ? Ty->getWithNewBitWidth(16) : Builder.getInt32Ty();
    Field = fieldOf(
        Layout, Ty->isFloatingPointTy()
                    ? Builder.CreateFPExt(Argument, Builder.getFloatTy())
                    : Builder.CreateIntCast(Argument, Wider,
                                            Letter == 'd' || Letter == 'i'));
    if (size_t Short = Conversion.find("hh"); Short != std::string::npos)
      Conversion.erase(Short, 1);
  }
  Field.Precision = Record.Format.size() +
                    std::min(Conversion.find('.'), Conversion.size() - 1);
  Record.Format += Conversion;
  Field.End = Record.Format.size();
  Record.Fields.push_back(Field);
  return Error::success();
}

Expected<PrintfRecord> layOutPrintf(IRBuilderBase &Builder, CallInst &Call) {
  std::optional<StringRef> Format = literalAt(Call.getArgOperand(0));
  if (!Format)
    return createStringError(
        "the format must be one string that is known when compiling");
  PrintfRecord Record;
  unsigned Next = 1;
  for (StringRef Rest = *Format; !Rest.empty();) {
    size_t Letter = Rest.find_first_of("diouxXfFeEgGaAcsp");
    size_t Length = Rest.starts_with("%%") ? 2 : 1;
    if (Rest[0] == '%' && Length == 1 && Letter != StringRef::npos &&
        Next < Call.arg_size()) {
      Length = Letter + 1;
      if (Error Misfit =
              addConversion(Builder, Record, Rest.take_front(Length).str(),
                            Call.getArgOperand(Next++)))
        return Misfit;
    } else if (Rest.size() > 1 && Rest[0] == '\\' &&
               (EscapeLetters.contains(Rest[1]) || Rest.starts_with("\\72"))) {
      // A description has no way to escape a backslash.
      cantFail(addConversion(Builder, Record, "%c", Builder.getInt32('\\')));
    } else {
      Record.Format += Rest.take_front(Length);
    }
    Rest = Rest.drop_front(Length);
  }
  return Record;
}

std::string PrintfRecord::describe(unsigned Empty) const {
  std::string Description = utostr(Fields.size()) + ":", Adjusted = Format;
  for (const PrintfField &Field : Fields)
    Description += utostr(Field.Bytes) + ":";
  // The runtime takes an empty string for a null pointer.
  unsigned Bit = count_if(Fields, std::mem_fn(&PrintfField::IsCopied));
  for (const PrintfField &Field : reverse(Fields))
    if (Field.IsCopied && (Empty >> --Bit & 1))
      Adjusted.replace(Field.Precision, Field.End - Field.Precision, ".0s");
  for (char Character : Adjusted)
    if (size_t Escape = EscapedCharacters.find(Character);
        Escape != StringRef::npos)
      Description += {'\\', EscapeLetters[Escape]};
    else
      Description += Character == ':' ? "\\72" : std::string(1, Character);
  return Description;
}

} // namespace lanes::opencl
