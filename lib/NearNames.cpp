#include "lanes/NearNames.h"
#include "llvm/ADT/STLExtras.h"
#include <climits>

using namespace llvm;

namespace lanes {

std::vector<StringRef> nearNames(ArrayRef<const Image *> Libraries,
                                 StringRef Typo) {
  unsigned Fewest = std::min<size_t>(Typo.size() / 3, 3);
  std::vector<StringRef> Names;
  if (!Fewest)
    return Names;
  for (const Image *Library : Libraries)
    for (const format::Name &Slot : Library->names()) {
      StringRef Name = Library->string(Slot.Text);
      unsigned Edits = Typo.edit_distance(Name, true, Fewest);
      if (!Edits || Edits > Fewest)
        continue;
      if (std::exchange(Fewest, Edits) > Edits)
        Names.clear();
      Names.push_back(Name);
    }
  // A letter is more often dropped or doubled than mistaken for another.
  auto Slips = [&](StringRef Name) {
    return Typo.edit_distance(Name, /*AllowReplacements=*/false);
  };
  unsigned FewestSlips = UINT_MAX;
  for (StringRef Name : Names)
    FewestSlips = std::min(FewestSlips, Slips(Name));
  erase_if(Names, [&](StringRef Name) { return Slips(Name) > FewestSlips; });
  sort(Names);
  Names.erase(llvm::unique(Names), Names.end());
  return Names;
}

std::string didYouMean(ArrayRef<StringRef> Names) {
  Names = Names.take_front(5);
  std::string Text = "did you mean";
  for (auto [Index, Name] : enumerate(Names)) {
    StringRef Before = !Index ? " " : Index + 1 == Names.size() ? " or " : ", ";
    Text += (Before + "'" + Name + "'").str();
  }
  return Text + "?";
}

} // namespace lanes
