// Advertises the extensions that Lanes lowers and Clang's target lacks. It is
// a pragma of the default header, as only that runs under -E too.

#include "clang/Basic/TargetInfo.h"
#include "clang/Basic/TargetOptions.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes::opencl {

static constexpr llvm::StringLiteral Extensions[] = {
    "cl_khr_subgroup_ballot",
    "cl_khr_subgroup_clustered_reduce",
    "cl_khr_subgroup_extended_types",
    "cl_khr_subgroup_non_uniform_arithmetic",
    "cl_khr_subgroup_non_uniform_vote",
    "cl_khr_subgroup_rotate",
    "cl_khr_subgroup_shuffle",
    "cl_khr_subgroup_shuffle_relative",
};

/// Whether -cl-ext has the last word against it.
static bool isRefused(StringRef Extension, const TargetOptions &Options) {
  for (StringRef Written : llvm::reverse(Options.OpenCLExtensionsAsWritten)) {
    bool IsOff = Written.consume_front("-");
    Written.consume_front("+");
    if (Written == Extension || Written == "all")
      return IsOff;
  }
  return false;
}

namespace {

class Pragma : public PragmaHandler {
public:
  Pragma() : PragmaHandler("lanes_opencl_extensions") {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                    Token &) override {
    const TargetInfo &Target = PP.getTargetInfo();
    if (!Target.getTriple().isAMDGCN() ||
        Target.getTriple().getOS() != llvm::Triple::AMDHSA)
      return;
    Token One;
    One.startToken();
    One.setKind(tok::numeric_constant);
    PP.CreateString("1", One);
    for (StringRef Extension : Extensions) {
      if (PP.isMacroDefined(Extension) ||
          isRefused(Extension, Target.getTargetOpts()))
        continue;
      MacroInfo *Macro = PP.AllocateMacroInfo(Introducer.Loc);
      Macro->setTokens(One, PP.getPreprocessorAllocator());
      Macro->setDefinitionEndLoc(Introducer.Loc);
      PP.appendDefMacroDirective(PP.getIdentifierInfo(Extension), Macro);
    }
  }
};

} // namespace

static const PragmaHandlerRegistry::Add<Pragma>
    PragmaEntry("lanes_opencl_extensions", "Advertises OpenCL extensions");

} // namespace lanes::opencl
