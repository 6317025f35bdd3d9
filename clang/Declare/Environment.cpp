#include "Declare/Environment.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lanes {

Environment::Environment(Preprocessor &PP, Catalog Libraries,
                         FrontEndLibraries FrontEnds)
    : PP(PP), Libraries(std::move(Libraries)), FrontEnds(std::move(FrontEnds)) {
  for (const Image &Library : this->Libraries.libraries()) {
    format::ConditionId Declared = Library.library().Declared;
    if (!holds(Library, Declared, *this) &&
        !(defaultTarget().hasGuest() &&
          holds(Library, Declared, GuestFacts(*this, defaultTarget()))))
      continue;
    Available.push_back(&Library);
    for (auto [All, Own] : llvm::zip(Initials, Library.library().Initials))
      All |= Own;
  }
}

const Subtarget &Environment::defaultTarget() const {
  const TargetInfo &Target = PP.getTargetInfo();
  if (DefaultTarget)
    return *DefaultTarget;
  const TargetOptions &Options = Target.getTargetOpts();
  auto Features = llvm::to_vector_of<StringRef, 64>(Options.Features);
  llvm::copy_if(Options.FeaturesAsWritten, std::back_inserter(Features),
                isGuestFeature);
  DefaultTarget = &Subtargets.get(Target.getTriple(), Options.CPU,
                                  llvm::join(Features, ","));
  return *DefaultTarget;
}

bool Environment::isForOtherSide(const Image &Library) const {
  return PP.getAuxTargetInfo() &&
         !mayHold(Library, Library.library().Declared,
                  TargetFacts(defaultTarget()), format::ConditionKind::Arch);
}

static bool isLanguage(const LangOptions &Options, StringRef Name) {
  unsigned Version = 0;
  if (Name.consume_front("opencl"))
    return Options.OpenCL && (Name.getAsInteger(10, Version) ||
                              Options.getOpenCLCompatibleVersion() >= Version);
  return (Name == "c++" && Options.CPlusPlus) ||
         (Name == "cuda" && Options.CUDA);
}

bool Environment::has(format::ConditionKind Kind, StringRef Value) const {
  auto IsArch = [&](const TargetInfo *Target) {
    return Target && llvm::Triple::getArchTypeName(
                         Target->getTriple().getArch()) == Value;
  };
  switch (Kind) {
  case format::ConditionKind::Defined:
    return PP.isMacroDefined(Value);
  case format::ConditionKind::Language:
    return isLanguage(PP.getLangOpts(), Value);
  case format::ConditionKind::Arch:
    return IsArch(&PP.getTargetInfo()) || IsArch(PP.getAuxTargetInfo());
  default:
    return TargetFacts(defaultTarget()).has(Kind, Value);
  }
}

} // namespace lanes
