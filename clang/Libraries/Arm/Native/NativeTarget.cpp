#include "Libraries/Arm/Native/NativeTarget.h"
#include "Libraries/Arm/GuestAssembly.h"
#include "Libraries/Arm/Native/ForwardingTarget.h"
#include "Lowering/TargetFacts.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/StringSaver.h"

using namespace clang;

namespace lanes::arm {

/// Clang looks for this very name before it allows SVE's types in a function.
static constexpr llvm::StringLiteral Sve = "sve";

static void enableSveTypes(llvm::StringMap<bool> &Features) {
  if (!Features.lookup(Sve) && (Features.lookup((GuestPrefix + Sve).str()) ||
                                Features.lookup((GuestPrefix + "sme").str())))
    Features[Sve] = Features[(GuestPrefix + "bare." + Sve).str()] = true;
}

namespace {

class NativeTarget final : public ForwardingTarget {
public:
  NativeTarget(TargetInfo &Host, GuestTarget Guest)
      : ForwardingTarget(Host), Guest(std::move(Guest)) {
    HasAArch64ACLETypes = HalfArgsAndReturns = HasBFloat16 = true;
    BFloat16Width = BFloat16Align = 16;
    BFloat16Format = &llvm::APFloat::BFloat();
  }

  /// Of poly128_t.
  bool hasInt128Type() const override { return true; }
  bool useFP16ConversionIntrinsics() const override { return false; }

  /// The arm_sve_vector_bits attribute asks.
  bool hasFeature(StringRef Name) const override {
    return Name == Sve ? getTargetOpts().FeatureMap.lookup(Sve)
                       : Host->hasFeature(Name);
  }

  bool isValidFeatureName(StringRef Name) const override {
    return Name.starts_with(GuestPrefix) || Host->isValidFeatureName(Name);
  }

  bool initFeatureMap(llvm::StringMap<bool> &Map, DiagnosticsEngine &Diags,
                      StringRef Cpu,
                      const std::vector<std::string> &Stated) const override {
    std::vector<std::string> OfHost;
    llvm::copy_if(Stated, std::back_inserter(OfHost),
                  std::not_fn(isGuestFeature));
    bool IsValid = Host->initFeatureMap(Map, Diags, Cpu, OfHost);
    for (StringRef Feature : llvm::make_filter_range(Stated, isGuestFeature))
      Map[Feature.drop_front()] = Feature.starts_with("+");
    enableSveTypes(Map);
    return IsValid;
  }

  ParsedTargetAttr parseTargetAttr(StringRef Text) const override {
    auto [Entry, IsNew] = Attributes.try_emplace(Text);
    if (IsNew)
      Entry->second = parseForBoth(Text);
    return Entry->second;
  }

  // A header may hold Arm's assembly in functions that the file never uses.
  bool isValidGCCRegisterName(StringRef Name) const override {
    return Host->isValidGCCRegisterName(Name) ||
           Guest.info().isValidGCCRegisterName(Name);
  }

  bool validateAsmConstraint(const char *&Name,
                             ConstraintInfo &Info) const override {
    return Host->validateAsmConstraint(Name, Info) ||
           Guest.info().validateAsmConstraint(Name, Info);
  }

  std::string convertConstraint(const char *&Name) const override {
    const char *Copy = Name;
    ConstraintInfo Ignored("", "");
    if (!Host->validateAsmConstraint(Copy, Ignored) &&
        Guest.info().validateAsmConstraint(Name, Ignored))
      return GuestConstraint.str();
    return Host->convertConstraint(Name);
  }

  std::vector<std::string> guestFeatures(StringRef Attribute) const;

private:
  ParsedTargetAttr parseForBoth(StringRef Text) const;

  GuestTarget Guest;
  mutable llvm::StringMap<ParsedTargetAttr> Attributes;
  mutable llvm::BumpPtrAllocator Strings;
};

} // namespace

/// A name that AArch64 lacks stays as it is, for Clang to complain of.
std::vector<std::string>
NativeTarget::guestFeatures(StringRef Attribute) const {
  std::map<std::string, char> Signs;
  for (StringRef Feature : Guest.features(Attribute))
    Signs[Feature.drop_front().str()] = Feature.front();
  std::vector<std::string> Features;
  for (const auto &[Name, Sign] : Signs) {
    std::string Own = GuestPrefix.str() + Name;
    if (!GuestTarget::isFeature(Name))
      Features.push_back(Sign + Name);
    else if (Sign == '+' || Host->isValidFeatureName(Name) ||
             getTargetOpts().FeatureMap.lookup(Own))
      Features.push_back(Sign + Own);
  }
  return Features;
}

ParsedTargetAttr NativeTarget::parseForBoth(StringRef Text) const {
  SmallVector<StringRef> OfGuest, OfHost;
  for (StringRef Part : llvm::split(Text, ',')) {
    Part = Part.trim();
    bool IsGuests = GuestTarget::understands(Part);
    if (IsGuests)
      OfGuest.push_back(Part);
    // "aes" could be meant for either.
    if (!IsGuests || (getTriple().isX86() && Host->isValidFeatureName(Part)))
      OfHost.push_back(Part);
  }
  ParsedTargetAttr Parsed;
  if (!OfHost.empty())
    Parsed = Host->parseTargetAttr(
        llvm::StringSaver(Strings).save(llvm::join(OfHost, ",")));
  if (!OfGuest.empty())
    llvm::append_range(Parsed.Features,
                       guestFeatures(llvm::join(OfGuest, ",")));
  return Parsed;
}

/// A plugin starts after Clang has made the built-in types. This makes them
/// again, with AArch64's, and keeps the first ones, which may be in use.
static void retarget(ASTContext &Context, const TargetInfo &Target) {
  SmallVector<std::pair<CanQualType *, CanQualType>, 96> Kept;
  for (CanQualType *Type : {
#define BUILTIN_TYPE(Id, Singleton) &Context.Singleton,
#include "clang/AST/BuiltinTypes.def"
           &Context.VoidPtrTy, &Context.WideCharTy, &Context.WIntTy,
           &Context.ObjCBuiltinBoolTy})
    Kept.emplace_back(Type, *Type);
  Decl *VaListTag = Context.VaListTagDecl;
  Context.InitBuiltinTypes(Target, Context.getAuxTargetInfo());
  Context.VaListTagDecl = VaListTag;
  for (auto [Type, First] : Kept)
    *Type = First;
}

void installNativeTarget(CompilerInstance &Compiler, GuestTarget Guest) {
  auto *Target = new NativeTarget(Compiler.getTarget(), std::move(Guest));
  Compiler.setTarget(Target);
  // The back end never sees the features as written. Precompiled headers are
  // checked against them, and the build of a module inherits them.
  TargetOptions &Options = Target->getTargetOpts();
  if (llvm::none_of(Options.FeaturesAsWritten, isGuestFeature)) {
    std::vector<std::string> Features = Target->guestFeatures("");
    Features.push_back(("+" + GuestPrefix + "aarch64").str());
    for (const std::string &Feature : Features) {
      Options.FeaturesAsWritten.push_back(Feature);
      Options.FeatureMap[Feature.substr(1)] = Feature.front() == '+';
    }
  }
  enableSveTypes(Options.FeatureMap);
  if (Compiler.hasASTContext())
    retarget(Compiler.getASTContext(), *Target);
}

void addGuestFeatures(llvm::Module &Module, const TargetOptions &Options) {
  std::string Default = llvm::join(
      llvm::make_filter_range(Options.FeaturesAsWritten, isGuestFeature), ",");
  for (llvm::Function &Each : Module) {
    StringRef Own = Each.getFnAttribute("target-features").getValueAsString();
    if (!Each.isIntrinsic() && !Own.contains(GuestPrefix))
      Each.addFnAttr("target-features",
                     Own.empty() ? Default : (Own + "," + Default).str());
  }
}

void dropGuestFeatures(llvm::Module &Module) {
  SubtargetCache Subtargets;
  for (llvm::Function &Each : Module) {
    StringRef OfHost = TargetFacts(Each, Subtargets).target().hostFeatures();
    if (OfHost.empty())
      Each.removeFnAttr("target-features");
    else
      Each.addFnAttr("target-features", OfHost);
  }
}

} // namespace lanes::arm
