#include "Lowering/Placeholder.h"
#include "llvm/IR/GlobalValue.h"
#include <bit>

using namespace llvm;

namespace lanes {

static constexpr StringLiteral Prefix = "lanes.intrinsic.";

std::string Placeholder::symbol() const {
  return (Prefix + Callee.Tables->name() + "." + Callee.Name + "." +
          Twine(Overload) + "." + Twine(std::bit_cast<uint32_t>(Traits)))
      .str();
}

bool Placeholder::isSymbol(StringRef Symbol) {
  return GlobalValue::dropLLVMManglingEscape(Symbol).starts_with(Prefix);
}

std::optional<Placeholder> Placeholder::parse(StringRef Symbol,
                                              const Catalog &Libraries) {
  Symbol = GlobalValue::dropLLVMManglingEscape(Symbol);
  if (!Symbol.consume_front(Prefix))
    return std::nullopt;
  SmallVector<StringRef, 4> Fields;
  Symbol.split(Fields, '.');
  unsigned Overload = 0;
  uint32_t Traits = 0;
  if (Fields.size() < 4 || Fields[2].getAsInteger(10, Overload) ||
      Fields[3].getAsInteger(10, Traits))
    return std::nullopt;
  const Image *Tables = Libraries.library(Fields[0]);
  if (!Tables)
    return std::nullopt;
  ArrayRef<uint32_t> Instances = Tables->find(Fields[1]);
  if (Overload >= Instances.size())
    return std::nullopt;
  // The name must outlive the symbol.
  const format::Instance &Record = Tables->instance(Instances[Overload]);
  StringRef Name = Tables->string(Record.Name);
  if (Name != Fields[1])
    Name = Tables->string(Record.OverloadedName);
  return Placeholder{
      {Tables, &Record, Name}, Overload, std::bit_cast<CallTraits>(Traits)};
}

} // namespace lanes
