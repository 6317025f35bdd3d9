#include "Startup/GenericBuiltins.h"
#include "clang/Basic/Builtins.h"
#include <array>
#include <string_view>

using namespace clang;

namespace lanes {

#define GET_BUILTIN_STR_TABLE
#include "clang/Basic/Builtins.inc"
#undef GET_BUILTIN_STR_TABLE

/// The ID of each is one more than its index.
static constexpr Builtin::Info Infos[] = {
#define GET_BUILTIN_INFOS
#include "clang/Basic/Builtins.inc"
#undef GET_BUILTIN_INFOS
};
static_assert(std::size(Infos) + 1 == Builtin::FirstTSBuiltin);

static constexpr std::string_view textAt(llvm::StringTable::Offset Offset) {
  return BuiltinStringsStorage + Offset.value();
}

/// Builtins differ at their ends, and every new identifier is hashed.
static constexpr uint32_t hashOf(std::string_view Name) {
  uint64_t Tail = Name.size();
  for (char Letter :
       Name.substr(Name.size() - std::min<size_t>(Name.size(), 8)))
    Tail = (Tail << 7) + Letter;
  return (Tail * 0x9e3779b97f4a7c15) >> 32;
}

namespace {
struct Slot {
  /// The rest of the hash, which turns other names away with no further read.
  uint16_t Check;
  uint16_t ID;
};
} // namespace

static constexpr unsigned IndexBits = 12;
static constexpr auto Index = [] {
  std::array<Slot, 1 << IndexBits> Slots = {};
  uint16_t ID = 0;
  for (const Builtin::Info &Info : Infos) {
    uint32_t Hash = hashOf(textAt(Info.Offsets.Name));
    size_t Place = Hash >> (32 - IndexBits);
    while (Slots[Place].ID)
      Place = (Place + 1) % Slots.size();
    Slots[Place] = {uint16_t(Hash), ++ID};
  }
  return Slots;
}();

IdentifierTable &GenericBuiltins::all() {
  if (!All)
    Builtin::Context().initializeBuiltins(All.emplace(), Language);
  return *All;
}

unsigned GenericBuiltins::find(StringRef Name) {
  uint32_t Hash = hashOf(Name);
  for (size_t Place = Hash >> (32 - IndexBits); Index[Place].ID;
       Place = (Place + 1) % Index.size()) {
    auto [Check, ID] = Index[Place];
    const Builtin::Info &Info = Infos[ID - 1];
    if (Check != uint16_t(Hash) || Name != StringRef(textAt(Info.Offsets.Name)))
      continue;
    // Clang decides wherever the language or an option may matter.
    bool IsCertain =
        (Info.Langs == ALL_LANGUAGES ||
         (Info.Langs == ALL_GNU_LANGUAGES && Language.GNUMode)) &&
        !StringRef(textAt(Info.Offsets.Attributes)).contains('G') &&
        !Language.NoBuiltin && !Language.NoMathBuiltin &&
        Language.NoBuiltinFuncs.empty();
    return IsCertain ? ID : all().get(Name).getBuiltinID();
  }
  return 0;
}

} // namespace lanes
