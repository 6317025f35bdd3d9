// What the Arm headers add to the front end.

#include "Frontend/FrontEndLibrary.h"
#include "Libraries/Arm/Advice.h"
#include "Libraries/Arm/FloatRoutines.h"
#include "Libraries/Arm/Native/MathsLibrary.h"
#include "Libraries/Arm/Native/NativeBuild.h"
#include "Libraries/Arm/Native/NativeTarget.h"
#include "Libraries/Arm/Repairs.h"
#include "Libraries/Arm/SmeRuntime.h"
#include "Libraries/Arm/StateChecks.h"
#include "Libraries/Arm/StreamingMode.h"
#include "Libraries/Arm/StrictFloats.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes::arm {
namespace {

class Library final : public FrontEndLibrary {
  void adjustJobs(driver::Compilation &Jobs, StringRef Folder) override {
    linkSmeRuntime(Jobs, Folder);
    linkMathsLibrary(Jobs);
  }

  bool takeArgument(StringRef Argument) override {
    return Native.takeArgument(Argument);
  }

  void adjustTarget(CompilerInstance &Compiler) override {
    Native.start(Compiler);
  }

  void start(CompilerInstance &Compiler, const Environment &Unit) override {
    RunsPasses = !Compiler.getCodeGenOpts().DisableLLVMPasses;
    this->Unit = &Unit;
    IsTarget = Unit.preprocessor().getTargetInfo().getTriple().isAArch64() ||
               Native.isActive();
  }

  void adjustPrototype(ASTContext &Context, QualType &Prototype) override {
    Prototype = withStreamingMode(Context, Prototype);
  }

  bool isSamePrototype(ASTContext &Context, QualType Earlier,
                       QualType Prototype) override {
    return isSameInAnyMode(Context, Earlier, Prototype);
  }

  bool hasChecksWithoutCalls() override {
    if (IsTarget && !SveHeader)
      SveHeader = Unit->preprocessor().getIdentifierInfo(markerMacro("sve"));
    return SveHeader && Unit->preprocessor().isMacroDefined(SveHeader);
  }

  void addStates(const FunctionDecl &Caller, CallerState &States) override {
    llvm::append_range(States, stateOf(Caller).names());
  }

  void checkCall(CallChecker &Checker, const CallExpr &Call,
                 const IntrinsicRef &Callee,
                 const FunctionDecl *Caller) override {
    if (Native.isActive() && refuseState(Checker, Call, Callee, Caller))
      return;
    if (!IsTarget || !Caller)
      return;
    checkState(Checker, Call, Callee, *Caller);
    Predicates.check(Checker, Call, Callee);
  }

  void checkAddress(CallChecker &Checker, const DeclRefExpr &Reference,
                    const IntrinsicRef &Callee) override {
    if (IsTarget)
      checkStatelessAddress(Checker, Reference, Callee);
  }

  void checkTypeTrait(CallChecker &Checker,
                      const UnaryExprOrTypeTraitExpr &Trait,
                      const FunctionDecl *Caller) override {
    checkLaneCount(Checker, Trait, Caller);
  }

  void dropShape(StringRef &Word) override {
    if (IsTarget)
      Word = withoutShape(Word);
  }

  void prepareModule(llvm::Module &Module) override {
    if (Native.isActive())
      Native.prepare(Module, *Unit, hasChecksWithoutCalls());
  }

  void finishModule(llvm::Module &Module) override {
    if (Native.isActive()) {
      dropGuestFeatures(Module);
      supplyFloatRoutines(Module);
    } else if (IsTarget) {
      pinStrictFloatingPoint(Module);
      if (!RunsPasses)
        hideOperands(Module, /*IsFinal=*/false);
    }
  }

  NativeBuild Native;
  const Environment *Unit = nullptr;
  PredicateWidths Predicates;
  bool IsTarget = false;
  bool RunsPasses = true;
  const IdentifierInfo *SveHeader = nullptr;
};

} // namespace

std::unique_ptr<FrontEndLibrary> frontEndLibrary() {
  return std::make_unique<Library>();
}

} // namespace lanes::arm
