#include "StockClang.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/VersionTuple.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace lanes {

const std::string &stockClang() {
  static const std::string Path = []() -> std::string {
    std::string Named = sys::Process::GetEnv("LANES_CLANG").value_or("");
    if (Named.empty())
      return LANES_STOCK_CLANG;
    // Clang's own files lie beside the program, not beside a link to it.
    SmallString<128> Real;
    ErrorOr<std::string> Found = sys::findProgramByName(Named);
    return !Found || sys::fs::real_path(*Found, Real) ? Named
                                                      : std::string(Real);
  }();
  return Path;
}

/// Empty if the program gives none.
static VersionTuple askVersion() {
  VersionTuple Version;
  SmallString<128> Answer;
  if (sys::fs::createTemporaryFile("lanes-version", "", Answer))
    return Version;
  FileRemover Remover(Answer);
  sys::ExecuteAndWait(stockClang(), {stockClang(), "-dumpversion"},
                      ArrayRef<StringRef>(),
                      {StringRef(), Answer.str(), StringRef()});
  if (auto Text = MemoryBuffer::getFile(Answer))
    (void)Version.tryParse((*Text)->getBuffer().take_while(
        [](char Each) { return isDigit(Each) || Each == '.'; }));
  return Version;
}

bool checkStockClang() {
  sys::fs::file_status File;
  bool IsThere = !sys::fs::status(stockClang(), File);
  // Asking takes longer than a small compilation, so the very file that the
  // build saw is not asked.
  if (IsThere && File.getSize() == LANES_STOCK_CLANG_SIZE &&
      sys::toTimeT(File.getLastModificationTime()) == LANES_STOCK_CLANG_TIME)
    return true;
  VersionTuple Built(CLANG_VERSION_MAJOR, CLANG_VERSION_MINOR,
                     CLANG_VERSION_PATCHLEVEL);
  VersionTuple Found = IsThere ? askVersion() : VersionTuple();
  if (Found == Built)
    return true;
  bool IsOfSeries = Found.getMajor() == Built.getMajor() &&
                    Found.getMinor() == Built.getMinor();
  (IsOfSeries ? WithColor::warning(errs(), "lanes-clang")
              : WithColor::error(errs(), "lanes-clang"))
      << "Lanes was built with Clang " << Built << ", but '" << stockClang()
      << "' "
      << (!IsThere        ? "is missing"
          : Found.empty() ? "gives no version"
                          : "is version " + Found.getAsString())
      << "; rebuild Lanes, or set LANES_CLANG to a Clang " << Built << '\n';
  return IsOfSeries;
}

/// Puts all but the program and its tool into a response file.
static std::error_code shorten(SmallVectorImpl<StringRef> &Command,
                               SmallVectorImpl<char> &File) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (StringRef Argument : drop_begin(Command, 2))
    sys::printArg(OS << '\n', Argument, /*Quote=*/true);
  Command.truncate(2);
  if (std::error_code Code = sys::fs::createTemporaryFile("lanes", "rsp", File))
    return Code;
  return sys::writeFileWithEncoding(StringRef(File.data(), File.size()), Text);
}

int runStockClang(ArrayRef<const char *> Arguments) {
  SmallVector<StringRef, 128> Command(Arguments.begin(), Arguments.end());
  Command[0] = stockClang();
  std::string Problem, Response;
  FileRemover Remover;
  if (!sys::commandLineFitsWithinSystemLimits(Command[0], Command)) {
    SmallString<128> File;
    if (std::error_code Code = shorten(Command, File))
      Problem = "cannot write a response file: " + Code.message();
    Remover.setFile(File);
    Command.push_back(Response = ("@" + File).str());
  }
  int Status = Problem.empty()
                   ? sys::ExecuteAndWait(Command[0], Command, std::nullopt, {},
                                         0, 0, &Problem)
                   : -1;
  if (Status < 0)
    WithColor::error(errs(), "lanes-clang")
        << Command[0] << ": " << Problem << '\n';
  return Status;
}

} // namespace lanes
