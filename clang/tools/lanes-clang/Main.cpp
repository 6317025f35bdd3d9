// lanes-clang: Clang's driver and front end, with Lanes compiled in.

#include "Actions.h"
#include "Compile.h"
#include "Frontend/FrontEndLibrary.h"
#include "Installation.h"
#include "Linked/BackEnds.h"
#include "clang/Basic/Stack.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

using namespace clang;
using namespace clang::driver;
using namespace lanes;

static int runCompilation(Driver &TheDriver, Compilation &Jobs) {
  SmallVector<std::pair<int, const Command *>, 4> Failures;
  int Status = TheDriver.ExecuteCompilation(Jobs, Failures);
  for (auto [Code, Failed] : Failures) {
    Status = Status ? Status : Code;
    // A signal, or the status of a fatal error in the back end.
    if (Code < 0 || Code == 70 || Code > 128) {
      TheDriver.maybeGenerateCompilationDiagnostics(
          Driver::CommandStatus::Crash, Driver::ReproLevel::OnCrash, Jobs,
          *Failed);
      break;
    }
  }
  return Status < 0 ? 1 : Status;
}

static int drive(SmallVectorImpl<const char *> &Arguments) {
  // As for Clang, a link called aarch64-linux-gnu-clang++ sets target and mode.
  ParsedClangName Name =
      ToolChain::getTargetAndModeFromProgramName(Arguments[0]);
  if (Name.DriverMode)
    Arguments.insert(Arguments.begin() + 1, Name.DriverMode);
  if (Name.TargetIsValid)
    Arguments.insert(Arguments.begin() + 1,
                     {"-target", Name.TargetPrefix.c_str()});
  llvm::BumpPtrAllocator Strings;
  bool IsCL =
      IsClangCL(getDriverMode(Arguments[0], ArrayRef(Arguments).drop_front()));
  if (llvm::Error Failure = expandResponseFiles(Arguments, IsCL, Strings)) {
    llvm::errs() << "lanes-clang: error: " << toString(std::move(Failure))
                 << '\n';
    return 1;
  }
  if (Arguments.size() > 1 && StringRef(Arguments[1]).starts_with("-cc1"))
    return runJob(Arguments);
  llvm::StringSaver Saver(Strings);
  for (const auto &Library : createFrontEndLibraries())
    Library->addDriverDefaults(Arguments, Saver, libraryFolder());

  std::unique_ptr<DiagnosticOptions> Options =
      CreateAndPopulateDiagOpts(Arguments);
  Options->DiagnosticSuppressionMappingsFile.clear();
  TextDiagnosticPrinter Printer(llvm::errs(), *Options);
  Printer.setPrefix(llvm::sys::path::stem(Arguments[0]).str());
  DiagnosticsEngine Diags(DiagnosticIDs::create(), *Options, &Printer, false);
  auto Files = llvm::vfs::getRealFileSystem();
  ProcessWarningOptions(Diags, *Options, *Files, /*ReportDiags=*/false);

  // Tools, libraries and configuration are the installed Clang's; jobs are
  // ours.
  Driver TheDriver(StockClang, llvm::sys::getDefaultTargetTriple(), Diags,
                   "Clang with Lanes", Files);
  TheDriver.ClangExecutable = executablePath();
  TheDriver.setTargetAndMode(Name);
  if (!llvm::is_contained(Arguments, StringRef("-fno-integrated-cc1"))) {
    TheDriver.CC1Main = runJob;
    llvm::CrashRecoveryContext::Enable();
  }
  std::unique_ptr<Compilation> Jobs(TheDriver.BuildCompilation(Arguments));
  int Status =
      Jobs && !Jobs->containsError() ? runCompilation(TheDriver, *Jobs) : 1;
  Printer.finish();
  return Status;
}

int main(int Argc, char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  noteBottomOfStack();
  llvm::setBugReportMsg(
      "PLEASE submit a bug report to the Lanes project, with the "
      "backtrace, the preprocessed source and the run script.\n");
  if (llvm::sys::Process::FixupStandardFileDescriptors())
    return 1;
  registerTargetNames();
  SmallVector<const char *, 256> Arguments(Argv, Argv + Argc);
  int Status = drive(Arguments);
  llvm::outs().flush();
  return Status || !llvm::outs().has_error() ? Status : 1;
}
