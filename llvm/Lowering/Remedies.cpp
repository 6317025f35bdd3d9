#include "Lowering/Remedies.h"
#include "lanes/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include <list>

using namespace llvm;

namespace lanes {

/// What the caller must add, all of it.
using Remedy = SmallVector<std::string, 2>;
using Remedies = std::list<Remedy>;

/// A message with more would not help, and products of choices grow quickly.
static constexpr size_t MaxRemedies = 8;

static bool asksAllOf(const Remedy &Whole, const Remedy &Part) {
  return all_of(Part, [&](auto &Item) { return is_contained(Whole, Item); });
}

static Remedies keepLeast(Remedies All) {
  All.sort([](auto &X, auto &Y) { return X.size() < Y.size(); });
  Remedies Least;
  for (Remedy &Next : All)
    if (Least.size() < MaxRemedies &&
        none_of(Least, [&](auto &Kept) { return asksAllOf(Next, Kept); }))
      Least.push_back(std::move(Next));
  return Least;
}

static Remedies combine(const Remedies &Firsts, const Remedies &Seconds) {
  Remedies Pairs;
  for (const Remedy &First : Firsts)
    for (const Remedy &Second : Seconds)
      copy_if(Second, std::back_inserter(Pairs.emplace_back(First)),
              [&](auto &Item) { return !is_contained(First, Item); });
  return Pairs;
}

static Remedies findRemedies(const Image &Tables, format::ConditionId Id,
                             const Facts &Known) {
  if (holds(Tables, Id, Known))
    return {Remedy()};
  const format::Condition &Condition = Tables.condition(Id);
  bool NeedsAll = Condition.Kind == format::ConditionKind::AllOf;
  if (Condition.Advice || !Condition.Parts.Size ||
      Condition.Kind == format::ConditionKind::NoneOf)
    return {Remedy{describeCondition(Tables, Id, &Known)}};
  Remedies Found(NeedsAll ? 1 : 0);
  for (format::ConditionId Part : Tables.list(Condition.Parts)) {
    Remedies OfPart = findRemedies(Tables, Part, Known);
    if (NeedsAll)
      Found = combine(Found, OfPart);
    else
      append_range(Found, OfPart);
    Found = keepLeast(std::move(Found));
  }
  return Found;
}

std::string describeRemedies(const Image &Tables, format::ConditionId Id,
                             const Facts &Known) {
  Remedies Found = findRemedies(Tables, Id, Known);
  SmallVector<std::string> Items;
  for (const Remedy &Each : Found) {
    std::string Text = join(Each, " and ");
    Items.push_back(Found.size() > 1 && Each.size() > 1 ? "(" + Text + ")"
                                                        : Text);
  }
  return join(Items, " or ");
}

} // namespace lanes
