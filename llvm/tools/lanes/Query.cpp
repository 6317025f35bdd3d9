// Finds the overloads that a command is asked about.

#include "Commands.h"
#include "lanes/Describe.h"
#include "lanes/NearNames.h"

using namespace llvm;

namespace lanes {

void sortByRarity(MutableArrayRef<IntrinsicRef> Overloads) {
  std::vector<std::pair<unsigned, IntrinsicRef>> Keyed;
  for (const IntrinsicRef &Callee : Overloads)
    Keyed.emplace_back(rarityOf(Callee), Callee);
  sort(Keyed, [](const auto &A, const auto &B) {
    return std::pair(A.first, A.second.Record) <
           std::pair(B.first, B.second.Record);
  });
  copy(make_second_range(Keyed), Overloads.begin());
}

Expected<std::vector<IntrinsicRef>> Query::lookUp(StringRef Spelt) const {
  // Arm's guide puts the optional parts of a name in brackets.
  std::string Name = Spelt.str();
  erase_if(Name, [](char C) { return C == '[' || C == ']'; });
  std::vector<IntrinsicRef> Found;
  for (const Image *Tables : Chosen)
    for (uint32_t Index : Tables->find(Name)) {
      const format::Instance &Record = Tables->instance(Index);
      Found.push_back({Tables, &Record, Tables->string(Record.Name)});
    }
  if (Found.empty()) {
    std::vector<StringRef> Near = nearNames(Chosen, Name);
    return createStringError(
        "there is no intrinsic '" + Name + "'; " +
        (Near.empty() ? "try 'lanes find " + Name + "'" : didYouMean(Near)));
  }
  sortByRarity(Found);
  std::vector<IntrinsicRef> Present, Absent;
  for (const IntrinsicRef &Each : Found)
    (admits(Each) ? Present : Absent).push_back(Each);
  append_range(Present, Absent);
  return Present;
}

} // namespace lanes
