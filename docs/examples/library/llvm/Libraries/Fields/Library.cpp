// What fields.h adds to the lowering.

#include "Lowering/LoweringLibrary.h"

using namespace llvm;

namespace lanes::fields {
namespace {

Outcome assume(const Step &S) {
  S.Builder.CreateAssumption(S[0].Val);
  return S.nothing();
}

class Library final : public LoweringLibrary {
  void addHooks(SmallVectorImpl<Operation> &Hooks) const override {
    Hooks.push_back({"fields.assume", {Slot::Value}, assume});
  }
};

} // namespace

const LoweringLibrary &loweringLibrary() {
  static constexpr Library Instance;
  return Instance;
}

} // namespace lanes::fields
