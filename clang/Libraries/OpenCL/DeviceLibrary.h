// Supplies the builtins that are left as calls on amdgcn, or says what would.

#ifndef LANES_OPENCL_DEVICELIBRARY_H
#define LANES_OPENCL_DEVICELIBRARY_H

#include "Libraries/OpenCL/Rocm.h"
#include "clang/Basic/LLVM.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringMap.h"
#include <memory>

namespace clang {
class ASTContext;
class CompilerInstance;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

/// The plugin arguments that ask for the default library, and name an OCML.
inline constexpr llvm::StringLiteral DefaultLibraryArgument = "gpulib";
inline constexpr llvm::StringLiteral OcmlArgument = "ocml=";

class DeviceLibrary {
public:
  /// Null unless this is OpenCL for amdgcn.
  static std::shared_ptr<DeviceLibrary>
  create(clang::CompilerInstance &Compiler, const LibraryChoices &Choices);
  DeviceLibrary(clang::CompilerInstance &Compiler,
                const LibraryChoices &Choices);

  /// Whether the definitions may build the maths on OCML. Otherwise they leave
  /// it as calls, for ROCm or for whatever the user links.
  bool servesMaths() const {
    return !Files.Paths.empty() && !Files.IsWholeRocm;
  }

  /// Notes where the source uses what Clang itself turns into calls of a
  /// runtime. The tree is gone by the time of link().
  void locateRuntimeCalls(clang::ASTContext &Context);

  /// Brings in the functions that \p Module needs. Reads a library only if
  /// there are any.
  void link(llvm::Module &Module);

private:
  void reportRuntimeCalls(const llvm::Module &Module);
  void report(clang::SourceLocation Location, const llvm::Twine &Message);

  clang::CompilerInstance &Compiler;
  /// None if the user chose to link nothing.
  DeviceFiles Files;
  /// Whether Clang has already taken from them what the source itself calls.
  bool IsLinkedByClang = false;
  llvm::StringMap<clang::SourceLocation> RuntimeCalls;
};

} // namespace lanes::opencl

#endif
