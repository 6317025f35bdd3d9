// The AArch64 processor that a native build stands in for.

#ifndef LANES_LIBRARIES_ARM_NATIVE_GUESTTARGET_H
#define LANES_LIBRARIES_ARM_NATIVE_GUESTTARGET_H

#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/Error.h"

namespace lanes::arm {

class GuestTarget {
public:
  /// \p Architecture is written as for -march.
  static llvm::Expected<GuestTarget> create(llvm::StringRef Architecture,
                                            clang::DiagnosticsEngine &Diags);

  const clang::TargetInfo &info() const { return *Info; }
  /// ACLE's macros, as lines of source.
  std::string macros(clang::LangOptions Language) const;
  /// As `+name` or `-name`, with all that they imply. \p Attribute is the text
  /// of a `target` attribute, or empty.
  std::vector<std::string> features(llvm::StringRef Attribute = "") const;

  /// Whether LLVM has an extension or an architecture of this name.
  static bool isFeature(llvm::StringRef Name);
  /// Whether one of the comma-separated parts of a `target` attribute means
  /// something on AArch64.
  static bool understands(llvm::StringRef Part);

private:
  std::unique_ptr<clang::TargetOptions> Options;
  llvm::IntrusiveRefCntPtr<clang::TargetInfo> Info;
};

} // namespace lanes::arm

#endif
