#include "Libraries/OpenCL/LibraryChoices.h"
#include "clang/Basic/CodeGenOptions.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Option/ArgList.h"

using namespace clang;
using namespace clang::options;
using namespace llvm::opt;

namespace lanes::opencl {

static bool isRepeated(const ArgList &Flags, OptSpecifier Option) {
  return llvm::hasNItemsOrMore(Flags.filtered(Option), 2);
}

LibraryChoices libraryChoices(const ArgList &Flags) {
  if (isRepeated(Flags, OPT_no_offloadlib))
    return {"-nogpulib"};
  LibraryChoices Choices;
  for (const Arg *Place :
       Flags.filtered(OPT_rocm_path_EQ, OPT_rocm_device_lib_path_EQ))
    Choices.push_back((Place->getSpelling() + Place->getValue()).str());
  return Choices;
}

InputArgList parseDriverFlags(const std::vector<std::string> &Words) {
  unsigned MissingIndex = 0, MissingCount = 0;
  return getDriverOptTable().ParseArgs(
      llvm::map_to_vector(Words,
                          [](const std::string &Word) { return Word.c_str(); }),
      MissingIndex, MissingCount, llvm::opt::Visibility(ClangOption));
}

/// The driver escapes spaces and backslashes, but not quotes.
static std::vector<std::string> splitRecord(StringRef Record) {
  std::vector<std::string> Words(1);
  for (; !Record.empty(); Record = Record.substr(1)) {
    if (Record.front() == ' ') {
      Words.emplace_back();
      continue;
    }
    Record.consume_front("\\");
    Words.back() += Record.take_front();
  }
  return Words;
}

LibraryChoices takeRecordedChoices(CodeGenOptions &Options) {
  std::vector<std::string> Words = splitRecord(Options.RecordCommandLine);
  InputArgList Flags = parseDriverFlags(Words);
  if (!isRepeated(Flags, OPT_frecord_command_line))
    Options.RecordCommandLine.clear();
  return libraryChoices(Flags);
}

} // namespace lanes::opencl
