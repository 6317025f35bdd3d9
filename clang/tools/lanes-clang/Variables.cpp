#include "Variables.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Basic/HeaderInclude.h"
#include "clang/Driver/Driver.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"

using namespace clang;
using clang::driver::Driver;
using llvm::sys::Process;

namespace lanes {

static SmallVector<const char *> clArguments(StringRef Variable,
                                             llvm::StringSaver &Strings) {
  SmallVector<const char *> Words;
  llvm::cl::TokenizeWindowsCommandLine(Process::GetEnv(Variable).value_or(""),
                                       Strings, Words);
  // A batch file cannot put '=' in a variable, so '#' stands for it.
  for (const char *&Word : Words)
    if (StringRef(Word).contains('#')) {
      auto [Name, Value] = StringRef(Word).split('#');
      Word = Strings.save(Name + "=" + Value).data();
    }
  return Words;
}

void addClVariables(SmallVectorImpl<const char *> &Arguments,
                    llvm::StringSaver &Strings) {
  SmallVector<const char *> First = clArguments("CL", Strings);
  Arguments.insert(Arguments.begin() + 1, First.begin(), First.end());
  Arguments.append(clArguments("_CL_", Strings));
}

void applyOverrides(SmallVectorImpl<const char *> &Arguments,
                    llvm::StringSet<> &Strings) {
  const char *Variable = "CCC_OVERRIDE_OPTIONS";
  if (std::optional<std::string> Edits = Process::GetEnv(Variable))
    driver::applyOverrideOptions(Arguments, Edits->c_str(), Strings, Variable,
                                 &llvm::errs());
}

/// Whether \p Log is set. If so, Log_FILE may name its \p File.
static bool isAskedFor(StringRef Log, std::string &File) {
  if (!Process::GetEnv(Log))
    return false;
  File = Process::GetEnv((Log + "_FILE").str()).value_or("");
  return true;
}

static bool enableHeaderLog(Driver &D) {
  if (isAskedFor("CC_PRINT_HEADERS", D.CCPrintHeadersFilename)) {
    D.CCPrintHeadersFormat = HIFMT_Textual;
    return true;
  }
  std::string Format = Process::GetEnv("CC_PRINT_HEADERS_FORMAT").value_or("");
  if (Format.empty())
    return true;
  auto Filter = Process::GetEnv("CC_PRINT_HEADERS_FILTERING");
  D.CCPrintHeadersFilename =
      Process::GetEnv("CC_PRINT_HEADERS_FILE").value_or("");
  D.CCPrintHeadersFormat = stringToHeaderIncludeFormatKind(Format.c_str());
  if (D.CCPrintHeadersFormat == HIFMT_None)
    D.Diag(diag::err_drv_print_header_env_var) << 0 << Format;
  else if (!Filter)
    D.Diag(diag::err_drv_print_header_env_var_invalid_format) << Format;
  else if (!stringToHeaderIncludeFiltering(Filter->c_str(),
                                           D.CCPrintHeadersFiltering))
    D.Diag(diag::err_drv_print_header_env_var) << 1 << *Filter;
  // Text is never filtered, and JSON always.
  else if ((D.CCPrintHeadersFormat == HIFMT_Textual) !=
           (D.CCPrintHeadersFiltering == HIFIL_None))
    D.Diag(diag::err_drv_print_header_env_var_combination) << Format << *Filter;
  else
    return true;
  return false;
}

bool enableLogs(Driver &D) {
  D.CCPrintOptions = isAskedFor("CC_PRINT_OPTIONS", D.CCPrintOptionsFilename);
  D.CCLogDiagnostics =
      isAskedFor("CC_LOG_DIAGNOSTICS", D.CCLogDiagnosticsFilename);
  D.CCPrintProcessStats =
      isAskedFor("CC_PRINT_PROC_STAT", D.CCPrintStatReportFilename);
  D.CCPrintInternalStats =
      isAskedFor("CC_PRINT_INTERNAL_STAT", D.CCPrintInternalStatReportFilename);
  return enableHeaderLog(D);
}

} // namespace lanes
