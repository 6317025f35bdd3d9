// Supplies the builtins that are left as calls on amdgcn, or says what would.

#ifndef LANES_OPENCL_DEVICELIBRARY_H
#define LANES_OPENCL_DEVICELIBRARY_H

#include "clang/Basic/LLVM.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringMap.h"
#include <memory>

namespace clang {
class ASTContext;
class CompilerInstance;
class DiagnosticsEngine;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

/// The plugin argument that names libclc's bitcode.
inline constexpr llvm::StringLiteral LibclcArgument = "libclc=";

class DeviceLibrary {
public:
  /// Null unless this is OpenCL for amdgcn.
  static std::shared_ptr<DeviceLibrary>
  create(clang::CompilerInstance &Compiler);
  DeviceLibrary(clang::DiagnosticsEngine &Diags, std::string Libclc)
      : Diags(Diags), Libclc(std::move(Libclc)) {}

  /// Notes where the source uses what Clang itself turns into calls of a
  /// runtime. The tree is gone by the time of link().
  void locateRuntimeCalls(clang::ASTContext &Context);

  /// Brings in the functions that \p Module needs. Reads libclc only if there
  /// are any.
  void link(llvm::Module &Module);

private:
  void reportRuntimeCalls(const llvm::Module &Module);
  void report(clang::SourceLocation Location, const llvm::Twine &Message);

  clang::DiagnosticsEngine &Diags;
  /// Empty if the user chose another library, or none.
  std::string Libclc;
  llvm::StringMap<clang::SourceLocation> RuntimeCalls;
};

} // namespace lanes::opencl

#endif
