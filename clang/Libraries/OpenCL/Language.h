// What declaring the OpenCL builtins needs beyond any other library.

#ifndef LANES_OPENCL_LANGUAGE_H
#define LANES_OPENCL_LANGUAGE_H

#include "lanes/Image.h"

namespace clang {
class CompilerInstance;
class FunctionDecl;
class Sema;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

/// Switches Clang's own table of builtins off.
void takeOverBuiltins(clang::CompilerInstance &Compiler);

/// Has the definitions leave the long maths as calls under OpenCL's own names.
void leaveMathsToLibrary(clang::CompilerInstance &Compiler);

/// Whether \p Library is OpenCL's and, as under -cl-no-stdinc, its types are
/// not declared. Then neither are its functions.
bool lacksBaseHeader(clang::Sema &S, const Image &Library);

/// Takes back the 3 ulps that the definitions allow `sqrt`.
void roundRootsCorrectly(llvm::Module &Module);

/// The IR attribute, and its value, of a builtin that a device library must
/// supply. Clang also gives each call of such a function its location.
inline constexpr llvm::StringLiteral LibraryMarkKind = "dontcall-warn";
inline constexpr llvm::StringLiteral LibraryMark = "lanes.library";

/// Marks \p Function for DeviceLibrary, if there will be one to see it.
void markLibraryCall(clang::FunctionDecl &Function, const Image &Library);

} // namespace lanes::opencl

#endif
