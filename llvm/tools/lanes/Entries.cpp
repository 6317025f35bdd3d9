#include "Entries.h"
#include "Index.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace lanes {

static void visitLibrary(const Image &Tables, ArrayRef<std::string> Index,
                         function_ref<void(Entry &)> Visit) {
  for (const format::Name &Slot : Tables.names()) {
    Entry Current;
    for (uint32_t Number : Tables.list(Slot.Instances)) {
      const format::Instance &Instance = Tables.instance(Number);
      if (Instance.Name != Slot.Text)
        continue;
      Current.Overloads.push_back(
          {&Tables, &Instance, Tables.string(Slot.Text)});
      if (Number < Index.size() && !Index[Number].empty())
        for (StringRef Mnemonic : split(Index[Number], ' '))
          if (!is_contained(Current.Mnemonics, Mnemonic))
            Current.Mnemonics.push_back(Mnemonic);
    }
    if (!Current.Overloads.empty())
      Visit(Current);
  }
}

void forEachEntry(const Query &Asked, function_ref<void(Entry &)> Visit) {
  for (const Image *Library : Asked.Chosen) {
    std::vector<std::string> Index;
    if (Error Failure = readIndex(Asked.Libraries, *Library).moveInto(Index))
      WithColor::warning(errs(), "lanes")
          << toString(std::move(Failure)) << '\n';
    visitLibrary(*Library, Index, Visit);
  }
}

} // namespace lanes
