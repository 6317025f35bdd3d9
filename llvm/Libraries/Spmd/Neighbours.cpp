#include "Libraries/Spmd/Neighbours.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;

namespace lanes::spmd {

static constexpr int64_t MaxFields = 8;
/// Keeps the search linear in the size of a block.
static constexpr unsigned MaxInstructions = 256;

/// The shift of \p Other, if it is another field of \p Group's structures.
static std::optional<int64_t> fieldOf(ArrayRef<Placed> Group,
                                      const Placed &Other,
                                      const LaneAnalysis &Analysis) {
  const Placed &First = Group.front();
  if (Other.Site.mask() != First.Site.mask() &&
      !(Other.Site.isAllOn() && First.Site.isAllOn()))
    return std::nullopt;
  if (Other.Lanes.Stride != First.Lanes.Stride)
    return std::nullopt;
  std::optional<int64_t> Shift = distance(First, Other, Analysis);
  auto Fits = [&](const Placed &Member) {
    return *Shift != Member.Shift &&
           std::abs(*Shift - Member.Shift) < std::abs(*First.Lanes.Stride);
  };
  return Shift && all_of(Group, Fits) ? Shift : std::nullopt;
}

static bool mayCross(const Access &Site, const Instruction &Other,
                     AAResults &Aliases) {
  if (!Other.mayWriteToMemory() &&
      !(Site.isWrite() && Other.mayReadFromMemory()))
    return true;
  return !Other.isAtomic() &&
         isNoModRef(Aliases.getModRefInfo(&Other, &Site.call()));
}

SmallVector<Placed, 4>
findNeighbours(const Placed &First,
               function_ref<const Placed *(const Instruction &)> Lookup,
               const LaneAnalysis &Analysis, AAResults &Aliases) {
  SmallVector<Placed, 4> Group = {First};
  size_t Fields = std::abs(First.Lanes.Stride.value_or(0));
  if (Fields > MaxFields)
    return Group;
  bool IsWrite = First.Site.isWrite();
  SmallVector<const Instruction *, 16> Passed;
  for (const Instruction *Next = First.Site.call().getNextNode();
       Next && Group.size() < Fields && Passed.size() < MaxInstructions;
       Next = Next->getNextNode()) {
    const Placed *Other = Lookup(*Next);
    std::optional<int64_t> Shift =
        Other ? fieldOf(Group, *Other, Analysis) : std::nullopt;
    if (Shift && (IsWrite || all_of(Passed, [&](const Instruction *Earlier) {
                    return mayCross(Other->Site, *Earlier, Aliases);
                  }))) {
      Group.emplace_back(*Other).Shift = *Shift;
      continue;
    }
    if (!isGuaranteedToTransferExecutionToSuccessor(Next) ||
        (IsWrite && !all_of(Group, [&](const Placed &Member) {
           return mayCross(Member.Site, *Next, Aliases);
         })))
      break;
    Passed.push_back(Next);
  }
  int64_t Origin = leaderOf(Group).Shift;
  for (Placed &Member : Group)
    Member.Shift -= Origin;
  return Group;
}

} // namespace lanes::spmd
