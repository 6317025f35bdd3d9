// What lanes/spmd.h adds to the front end.

#include "Check/CallChecker.h"
#include "Frontend/FrontEndLibrary.h"
#include "Libraries/Spmd/LaneCheck.h"
#include "Libraries/Spmd/ManyOverloads.h"
#include "Libraries/Spmd/ModeSwitches.h"

using namespace clang;

namespace lanes::spmd {
namespace {

class Library final : public FrontEndLibrary {
  static bool isOwn(const Image &Tables) { return Tables.name() == "spmd"; }

  bool addToScope(Sema &S, FunctionDecl &Function,
                  const Image &Tables) override {
    return isOwn(Tables) && addOverload(S, Function);
  }

  void checkCall(CallChecker &Checker, const CallExpr &Call,
                 const IntrinsicRef &Callee, const FunctionDecl *) override {
    if (!isOwn(*Callee.Tables))
      return;
    for (unsigned Index = 0; Index < Call.getNumArgs(); ++Index)
      if (std::string Mistake = checkLanes(Callee, Index, *Call.getArg(Index));
          !Mistake.empty())
        Checker.report(*Call.getArg(Index), Mistake);
  }

  void finishModule(llvm::Module &Unit) override { fenceModeSwitches(Unit); }
};

} // namespace

std::unique_ptr<FrontEndLibrary> frontEndLibrary() {
  return std::make_unique<Library>();
}

} // namespace lanes::spmd
