#include "Lowering/Remedies.h"
#include "Lowering/TargetFacts.h"
#include "lanes/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;

namespace lanes {

using format::ConditionKind;

/// Products of choices grow quickly.
static constexpr size_t MaxRemedies = 32;
/// A message with more would not help.
static constexpr size_t MaxDescribed = 8;

static bool asksAllOf(const Remedy &Whole, const Remedy &Part) {
  return all_of(Part, [&](auto Item) { return is_contained(Whole, Item); });
}

static bool isShorter(const Remedy &A, const Remedy &B) {
  return A.size() < B.size();
}

static void addIfLeast(Remedies &Least, Remedy Next) {
  if (any_of(Least, [&](auto &Kept) { return asksAllOf(Next, Kept); }))
    return;
  erase_if(Least, [&](auto &Kept) { return asksAllOf(Kept, Next); });
  Least.push_back(std::move(Next));
  if (Least.size() > MaxRemedies)
    Least.erase(max_element(Least, isShorter));
}

static Remedies combine(const Remedies &Firsts, const Remedies &Seconds) {
  Remedies Pairs;
  for (const Remedy &First : Firsts)
    for (const Remedy &Second : Seconds) {
      Remedy Both = First;
      copy_if(Second, std::back_inserter(Both),
              [&](auto Item) { return !is_contained(First, Item); });
      addIfLeast(Pairs, std::move(Both));
    }
  return Pairs;
}

/// With \p StopsAtAdvice, a condition that has its own words stays whole.
static Remedies search(const Image &Tables, format::ConditionId Id,
                       const Facts &Known, bool StopsAtAdvice) {
  if (holds(Tables, Id, Known))
    return {Remedy()};
  const format::Condition &Condition = Tables.condition(Id);
  if ((StopsAtAdvice && Condition.Advice) || !Condition.Parts.Size ||
      Condition.Kind == ConditionKind::NoneOf)
    return {Remedy{Id}};
  bool NeedsAll = Condition.Kind == ConditionKind::AllOf;
  Remedies Found(NeedsAll ? 1 : 0);
  for (format::ConditionId Part : Tables.list(Condition.Parts)) {
    Remedies OfPart = search(Tables, Part, Known, StopsAtAdvice);
    if (NeedsAll)
      Found = combine(Found, OfPart);
    else
      for (Remedy &Way : OfPart)
        addIfLeast(Found, std::move(Way));
  }
  return Found;
}

Remedies findRemedies(const Image &Tables, ArrayRef<format::ConditionId> Wanted,
                      const Facts &Known) {
  Remedies Found(1);
  for (format::ConditionId Id : Wanted)
    Found = combine(Found, search(Tables, Id, Known, false));
  return Found;
}

std::string withFeatures(StringRef Features, const Image &Tables,
                         const Remedy &Way) {
  std::string All = Features.str();
  StringRef Prefix = Features.contains(GuestPrefix) ? GuestPrefix : "";
  for (format::ConditionId Id : Way)
    if (const auto &Need = Tables.condition(Id);
        Need.Kind == ConditionKind::Feature)
      All += ((All.empty() ? "+" : ",+") + Prefix + Tables.string(Need.Value))
                 .str();
  return All;
}

std::string describeRemedies(const Image &Tables, format::ConditionId Id,
                             const Facts &Known) {
  Remedies Found = search(Tables, Id, Known, true);
  std::multimap<size_t, std::string> BySize;
  for (const Remedy &Way : Found) {
    SmallVector<std::string> Needs;
    for (format::ConditionId Need : Way)
      Needs.push_back(describeCondition(Tables, Need, &Known));
    std::string Text = join(Needs, " and ");
    BySize.emplace(Way.size(), Found.size() > 1 && Way.size() > 1
                                   ? "(" + Text + ")"
                                   : Text);
  }
  auto Items = to_vector<MaxDescribed>(make_second_range(BySize));
  return join(ArrayRef(Items).take_front(MaxDescribed), " or ");
}

} // namespace lanes
