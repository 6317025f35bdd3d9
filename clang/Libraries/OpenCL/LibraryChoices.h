// The driver's options that choose a device library. The default library needs
// -nogpulib, under which the driver itself ignores them.

#ifndef LANES_OPENCL_LIBRARYCHOICES_H
#define LANES_OPENCL_LIBRARYCHOICES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace clang {
class CodeGenOptions;
} // namespace clang

namespace llvm::opt {
class ArgList;
class InputArgList;
} // namespace llvm::opt

namespace lanes::opencl {

using LibraryChoices = std::vector<std::string>;

/// The plugin arguments that carry one such option, and that ask to find them
/// in the recorded command line.
inline constexpr llvm::StringLiteral ChoiceArgument = "gpulib=";
inline constexpr llvm::StringLiteral RecordedArgument = "recorded-gpulib";

/// Those among the driver's \p Flags, less the default's own -nogpulib.
LibraryChoices libraryChoices(const llvm::opt::ArgList &Flags);

/// A plugin sees the driver's options only through -frecord-command-line. This
/// reads that record, and drops it unless the user asked for one too.
LibraryChoices takeRecordedChoices(clang::CodeGenOptions &Options);

/// The result refers to \p Words.
llvm::opt::InputArgList parseDriverFlags(const std::vector<std::string> &Words);

} // namespace lanes::opencl

#endif
