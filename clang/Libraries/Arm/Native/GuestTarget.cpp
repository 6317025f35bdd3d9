#include "Libraries/Arm/Native/GuestTarget.h"
#include "clang/Basic/MacroBuilder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/AArch64TargetParser.h"

using namespace clang;
namespace AArch64 = llvm::AArch64;

namespace lanes::arm {

Expected<GuestTarget> GuestTarget::create(StringRef Architecture,
                                          DiagnosticsEngine &Diags) {
  std::string Lower = Architecture.lower();
  SmallVector<StringRef> Parts(llvm::split(Lower, '+'));
  const AArch64::ArchInfo *Base =
      Parts[0].starts_with("armv") ? AArch64::parseArch(Parts[0]) : nullptr;
  if (!Base)
    return llvm::createStringError(
        "'" + Parts[0] +
        "' is not an AArch64 architecture, such as 'armv8.2-a' or 'armv9-a'");
  AArch64::ExtensionSet Extensions;
  Extensions.addArchDefaults(*Base);
  for (StringRef Modifier : llvm::drop_begin(Parts))
    if (!Extensions.parseModifier(Modifier))
      return llvm::createStringError("'+" + Modifier +
                                     "' is not an extension of AArch64");
  GuestTarget Guest;
  Guest.Options = std::make_unique<TargetOptions>();
  Guest.Options->Triple = "aarch64-unknown-linux-gnu";
  Extensions.toLLVMFeatureList(Guest.Options->FeaturesAsWritten);
  Guest.Info = TargetInfo::CreateTargetInfo(Diags, *Guest.Options);
  if (!Guest.Info)
    return llvm::createStringError("these extensions do not go together");
  return Guest;
}

/// The rest tell of the calling convention, the layout of types or the system.
static bool describesInstructions(StringRef Macro) {
  return Macro.consume_front("__ARM_") && !Macro.starts_with("PCS") &&
         !Macro.starts_with("SIZEOF") && !Macro.starts_with("ALIGN");
}

std::string GuestTarget::macros(LangOptions Language) const {
  // Code for any length is to take the paths that it takes on Arm.
  Language.VScaleMin = Language.VScaleMax = 0;
  std::string All, Kept;
  llvm::raw_string_ostream Stream(All);
  MacroBuilder Builder(Stream);
  Info->getTargetDefines(Language, Builder);
  for (StringRef Line : llvm::split(All, '\n'))
    if (describesInstructions(Line.split(' ').second))
      Kept += (Line + "\n").str();
  return Kept;
}

static const AArch64::ArchInfo *architectureNamed(StringRef Feature) {
  const auto *Found = llvm::find_if(AArch64::ArchInfos, [&](const auto *Each) {
    return Each->getSubArch() == Feature;
  });
  return Found == AArch64::ArchInfos.end() ? nullptr : *Found;
}

std::vector<std::string> GuestTarget::features(StringRef Attribute) const {
  std::vector<std::string> Stated =
      Attribute.empty() ? Options->Features
                        : Info->parseTargetAttr(Attribute).Features;
  std::vector<std::string> All;
  for (const AArch64::ExtensionInfo &Extension : AArch64::Extensions)
    if (!Extension.NegTargetFeature.empty())
      All.emplace_back(Extension.NegTargetFeature);
  for (const std::string &Feature : Stated) {
    All.push_back(Feature);
    if (const auto *Base = architectureNamed(StringRef(Feature).drop_front()))
      for (const AArch64::ArchInfo *Earlier : AArch64::ArchInfos)
        if (Base->implies(*Earlier))
          All.emplace_back(Earlier->ArchFeature);
  }
  // Only the back end knows this of an architecture, and it may be absent.
  if (llvm::is_contained(All, AArch64::ARMV8_5A.ArchFeature))
    All.emplace_back("+fptoint");
  return All;
}

bool GuestTarget::isFeature(StringRef Name) {
  return AArch64::targetFeatureToExtension(("+" + Name).str()) ||
         architectureNamed(Name);
}

bool GuestTarget::understands(StringRef Part) {
  if (Part.starts_with("+") || Part.starts_with("arch=armv") ||
      Part.starts_with("branch-protection="))
    return true;
  StringRef Name = Part.split('+').first;
  if (Name.consume_front("cpu=") || Name.consume_front("tune="))
    return AArch64::parseCpu(Name).has_value();
  return isFeature(Name) ||
         AArch64::ExtensionSet().parseModifier(Name, /*AllowNoDashForm=*/true);
}

} // namespace lanes::arm
