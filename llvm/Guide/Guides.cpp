// The list of guides.

#include "Guide/TargetGuide.h"
#include "Linked/BackEnds.h"
#include "Lowering/LoweringLibrary.h"

using namespace llvm;

namespace lanes {
namespace {

class HostGuide final : public TargetGuide {
  Triple triple() const override { return hostTriple(); }
};

} // namespace

static constexpr HostGuide Host;

ArrayRef<const TargetGuide *> targetGuides() {
  static const auto All = [] {
    SmallVector<const TargetGuide *> Guides;
    for (const LoweringLibrary *Library : loweringLibraries())
      if (const TargetGuide *Guide = Library->guide())
        Guides.push_back(Guide);
    if (!ownerOf(hostTriple()).guide())
      Guides.push_back(&Host);
    return Guides;
  }();
  return All;
}

const TargetGuide &guideTo(const Subtarget &Target) {
  const TargetGuide *Guide = ownerOf(Target.triple()).guide();
  return Guide ? *Guide : Host;
}

} // namespace lanes
