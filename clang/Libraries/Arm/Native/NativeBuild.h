// Builds code that uses the Arm headers for another processor.

#ifndef LANES_LIBRARIES_ARM_NATIVE_NATIVEBUILD_H
#define LANES_LIBRARIES_ARM_NATIVE_NATIVEBUILD_H

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace clang {
class CompilerInstance;
class DiagnosticsEngine;
class TargetOptions;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace lanes {
class Environment;
} // namespace lanes

namespace lanes::arm {

class NativeBuild {
public:
  /// Whether what follows -fplugin-arg-lanes- is one of its options.
  bool takeArgument(llvm::StringRef Argument);
  /// Does nothing unless an option asked for it.
  void start(clang::CompilerInstance &Compiler);
  bool isActive() const { return VScale; }

  /// Before the lowering.
  void prepare(llvm::Module &Module, const Environment &Unit,
               bool UsesSve) const;

private:
  std::optional<std::string> Architecture;
  std::optional<std::string> Bits;
  /// The vector length, in units of 128 bits.
  unsigned VScale = 0;
  bool IsGeneric = false;
  bool HostHasScalableVectors = false;
  const clang::TargetOptions *Options = nullptr;
  clang::DiagnosticsEngine *Diags = nullptr;
};

} // namespace lanes::arm

#endif
