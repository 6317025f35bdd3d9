// What lanes/spmd.h adds to the lowering.

#include "Libraries/Spmd/Hooks.h"
#include "Libraries/Spmd/Passes.h"
#include "Lowering/LoweringLibrary.h"

using namespace llvm;

namespace lanes::spmd {
namespace {

class Library final : public LoweringLibrary {
  void addHooks(SmallVectorImpl<Operation> &Hooks) const override {
    append_range(Hooks, hooks());
  }

  void registerPasses(PassBuilder &Builder) const override {
    spmd::registerPasses(Builder);
  }
};

} // namespace

const LoweringLibrary &loweringLibrary() {
  static constexpr Library Instance;
  return Instance;
}

} // namespace lanes::spmd
