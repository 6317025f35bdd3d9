// What lanes/spmd.h adds to the front end.

#include "Check/CallChecker.h"
#include "Frontend/FrontEndLibrary.h"
#include "Libraries/Spmd/AccessTemplates.h"
#include "Libraries/Spmd/LaneCheck.h"
#include "Libraries/Spmd/ModeSwitches.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

namespace lanes::spmd {
namespace {

class Library final : public FrontEndLibrary {
  CompilerInstance *Compiler = nullptr;
  const Image *Own = nullptr;

  void start(CompilerInstance &Started, const Environment &Unit) override {
    Compiler = &Started;
    Own = Unit.catalog().library("spmd");
  }

  FunctionDecl *declareTemplates(Sema &S, const Image &Tables,
                                 DeclContext &Home, SourceLocation Location,
                                 IdentifierInfo &Name) override {
    return &Tables == Own && isAccess(Tables, Name.getName())
               ? declareAccess(S, Tables, Home, Location, Name)
               : nullptr;
  }

  void specialize(FunctionDecl &Function) override {
    bindAccess(*Own, Function);
  }

  void checkCall(CallChecker &Checker, const CallExpr &Call,
                 const IntrinsicRef &Callee, const FunctionDecl *) override {
    if (Callee.Tables != Own)
      return;
    if (Call.getDirectCallee()->getPrimaryTemplate())
      checkAccess(Compiler->getSema(), Checker, const_cast<CallExpr &>(Call),
                  Callee);
    else if (!isAccess(*Own, Callee.Name))
      checkLanes(Checker, Call, Callee);
  }

  void checkAddress(CallChecker &Checker, const DeclRefExpr &Reference,
                    const IntrinsicRef &Callee) override {
    if (Callee.Tables == Own && isAccess(*Own, Callee.Name))
      checkAccessAddress(Checker, Reference, Callee);
  }

  void finishModule(llvm::Module &Unit) override { fenceModeSwitches(Unit); }
};

} // namespace

std::unique_ptr<FrontEndLibrary> frontEndLibrary() {
  return std::make_unique<Library>();
}

} // namespace lanes::spmd
