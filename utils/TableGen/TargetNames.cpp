#include "TargetNames.h"
#include "Lowering/TargetFacts.h"
#include "lanes/NearNames.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace lanes {

using format::ConditionKind;
using Architectures = SmallSetVector<StringRef, 4>;

static StringRef architectureOf(StringRef TripleName) {
  return Triple::getArchTypeName(Triple(TripleName).getArch());
}

/// Those of its Triples and its conditions.
static Architectures architecturesOf(const Image &Tables, const Record &Library,
                                     const Expander &Terms) {
  Architectures Found;
  for (auto [Id, Origin] : Terms.FactOrigins) {
    if (Tables.condition(Id).Kind != ConditionKind::Arch)
      continue;
    StringRef Name = Tables.string(Tables.condition(Id).Value);
    if (Triple(Name).getArch() == Triple::UnknownArch)
      reportMistake(*Origin, "there is no architecture '" + Name + "'");
    if (architectureOf(Name) != Name)
      reportMistake(*Origin, "LLVM calls the architecture '" + Name + "' '" +
                                 architectureOf(Name) + "'");
    Found.insert(Name);
  }
  const Record &Defaults = *Library.getRecords().getClass("Library");
  bool NamesNone = Found.empty() && Library.getValueInit("Triples") ==
                                        Defaults.getValueInit("Triples");
  for (StringRef Name : Library.getValueAsListOfStrings("Triples"))
    Found.insert(architectureOf(Name));
  // A pack that names no target may be for any that Lanes serves.
  if (NamesNone)
    Found.insert_range(std::array<StringRef, 2>{"amdgcn", "x86_64"});
  return Found;
}

static std::string adviceFor(StringRef Name, const StringSet<> &Known) {
  std::pair<unsigned, StringRef> Best = {3, ""};
  for (StringRef Other : Known.keys())
    Best = std::min(Best, {Name.edit_distance(Other), Other});
  return Best.second.empty() ? "" : "; " + didYouMean(Best.second);
}

void checkTargetNames(const Image &Tables, const Record &Library,
                      const Expander &Terms) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  Architectures Targets = architecturesOf(Tables, Library, Terms);
  StringSet<> Features, Cpus;
  for (StringRef Name : Targets) {
    Subtarget Target(Triple(Triple::normalize(Name)), "", "");
    // Without its back end, nothing says which names a target has.
    if (!Target.info() && !Tables.isBuiltIn())
      return;
    if (!Target.info())
      continue;
    for (const auto &Feature : Target.info()->getAllProcessorFeatures())
      Features.insert(Feature.Key);
    for (const auto &Cpu : Target.info()->getAllProcessorDescriptions())
      Cpus.insert(Cpu.Key);
  }
  for (auto [Id, Origin] : Terms.FactOrigins) {
    const format::Condition &Fact = Tables.condition(Id);
    bool IsCpu = Fact.Kind == ConditionKind::Cpu;
    const StringSet<> &Known = IsCpu ? Cpus : Features;
    StringRef Name = Tables.string(Fact.Value);
    if ((IsCpu || Fact.Kind == ConditionKind::Feature) && !Known.contains(Name))
      reportMistake(*Origin, Twine("LLVM has no ") +
                                 (IsCpu ? "processor '" : "feature '") + Name +
                                 "' for " + join(Targets, " or ") +
                                 adviceFor(Name, Known));
  }
}

} // namespace lanes
