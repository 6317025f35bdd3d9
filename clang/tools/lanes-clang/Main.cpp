// lanes-clang: Clang's driver and front end, with Lanes compiled in.

#include "Compile.h"
#include "Frontend/FrontEndLibrary.h"
#include "Installation.h"
#include "Reproducers.h"
#include "Startup/Startup.h"
#include "StockClang.h"
#include "Variables.h"
#include "lanes/Version.h"
#include "clang/Basic/Stack.h"
#include "clang/Config/config.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Frontend/ChainedDiagnosticConsumer.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/SerializedDiagnosticPrinter.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Options/OptionUtils.h"
#include "clang/Options/Options.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

using namespace clang;
using namespace clang::driver;
using namespace lanes;

/// For the flags that matter before the driver parses any. The last one wins.
static bool hasFlag(ArrayRef<const char *> Arguments, StringRef On,
                    StringRef Off, bool Default) {
  for (StringRef Argument : llvm::reverse(Arguments))
    if (Argument == On || Argument == Off)
      return Argument == On;
  return Default;
}

/// Under -no-canonical-prefixes it is the path by which we were run.
static std::string programPath(ArrayRef<const char *> Arguments) {
  if (hasFlag(Arguments, "-canonical-prefixes", "-no-canonical-prefixes", true))
    return executablePath();
  auto Found = llvm::sys::findProgramByName(Arguments[0]);
  return Found ? *Found : executablePath();
}

/// The Clang beside which to look for headers, tools and configuration: the
/// installed one, unless \p Program stands in a tree of links to its files.
static std::string toolchainPath(const std::string &Program) {
  bool IsInToolchain =
      Program != executablePath() &&
      llvm::sys::fs::exists(GetResourcesPath(Program) + "/include");
  return IsInToolchain ? Program : stockClang();
}

static DiagnosticConsumer *createConsumer(DiagnosticOptions &Options,
                                          StringRef Program) {
  auto Printer = std::make_unique<TextDiagnosticPrinter>(llvm::errs(), Options);
  StringRef Name = llvm::sys::path::stem(Program);
  Printer->setPrefix(Name.equals_insensitive("cl") ? "clang-cl" : Name.str());
  if (Options.DiagnosticSerializationFile.empty())
    return Printer.release();
  return new ChainedDiagnosticConsumer(
      std::move(Printer),
      serialized_diags::create(Options.DiagnosticSerializationFile, Options,
                               /*MergeChildRecords=*/true));
}

static bool hasPrintedVersion(const llvm::opt::ArgList &Parsed) {
  using namespace options;
  // The driver answers only one question, and prefers the others.
  return Parsed.hasArg(OPT__version) &&
         !Parsed.hasArgNoClaim(OPT_dumpmachine, OPT_dumpversion, OPT_help,
                               OPT__help_hidden,
                               OPT__print_diagnostic_categories);
}

/// The driver starts a process for each job once there are two, which costs a
/// small kernel a fifth of its time. Before our own linker there is no need.
static void compileInProcess(Compilation &Jobs, StringRef Folder) {
  const JobList::list_type &Commands = Jobs.getJobs().getJobs();
  if (Jobs.getDriver().CC1Main && !Jobs.getDriver().CCPrintProcessStats &&
      Commands.size() == 2 &&
      llvm::sys::path::parent_path(Commands[1]->getExecutable()) == Folder)
    Commands[0]->InProcess = true;
}

static int runDriver(SmallVectorImpl<const char *> &Arguments,
                     const std::string &Program) {
  std::unique_ptr<DiagnosticOptions> Options =
      CreateAndPopulateDiagOpts(Arguments);
  Options->DiagnosticSuppressionMappingsFile.clear();
  DiagnosticsEngine Diags(DiagnosticIDs::create(), *Options,
                          createConsumer(*Options, Arguments[0]));
  auto Files = llvm::vfs::getRealFileSystem();
  ProcessWarningOptions(Diags, *Options, *Files, /*ReportDiags=*/false);

  Driver TheDriver(toolchainPath(Program), llvm::sys::getDefaultTargetTriple(),
                   Diags, "clang LLVM compiler", Files);
  TheDriver.ClangExecutable = Program;
  // As for Clang, a link called aarch64-linux-gnu-clang++ sets target and mode.
  ParsedClangName Name =
      ToolChain::getTargetAndModeFromProgramName(Arguments[0]);
  TheDriver.setTargetAndMode(Name);
  if (Name.DriverMode)
    Arguments.insert(Arguments.begin() + 1, Name.DriverMode);
  if (Name.TargetIsValid)
    Arguments.insert(Arguments.begin() + 1,
                     {"-target", Name.TargetPrefix.c_str()});
  if (!enableLogs(TheDriver))
    return 1;
  if (hasFlag(Arguments, "-fintegrated-cc1", "-fno-integrated-cc1",
              !CLANG_SPAWN_CC1)) {
    TheDriver.CC1Main = runJob;
    llvm::CrashRecoveryContext::Enable();
  }
  llvm::BumpPtrAllocator Strings;
  llvm::StringSaver Saver(Strings);
  FrontEndLibraries Libraries = createFrontEndLibraries();
  for (const auto &Library : Libraries)
    Library->addDriverDefaults(Arguments, Saver, libraryFolder(Program));

  std::unique_ptr<Compilation> Jobs(TheDriver.BuildCompilation(Arguments));
  for (const auto &Library : Libraries)
    Library->adjustJobs(*Jobs, libraryFolder(Program));
  compileInProcess(*Jobs, libraryFolder(Program));
  // It comes last, as build systems go by the first version that they see.
  if (hasPrintedVersion(Jobs->getArgs()))
    printVersion(llvm::outs());
  int Status = checkStockClang() ? runWithReproducers(TheDriver, *Jobs) : 1;
  Diags.getClient()->finish();
  return Status;
}

static int run(SmallVectorImpl<const char *> &Arguments) {
  llvm::BumpPtrAllocator Strings;
  bool IsCL =
      IsClangCL(getDriverMode(Arguments[0], ArrayRef(Arguments).drop_front()));
  if (llvm::Error Failure = expandResponseFiles(Arguments, IsCL, Strings)) {
    llvm::errs() << toString(std::move(Failure)) << '\n';
    return 1;
  }
  if (Arguments.size() > 1 && StringRef(Arguments[1]).starts_with("-cc1"))
    return runJob(Arguments);
  std::string Program = programPath(Arguments);
  llvm::StringSaver Saver(Strings);
  if (IsCL)
    addClVariables(Arguments, Saver);
  llvm::StringSet<> Edited;
  applyOverrides(Arguments, Edited);
  return runDriver(Arguments, Program);
}

int main(int Argc, char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  flushOutputAtExit();
  noteBottomOfStack();
  llvm::setBugReportMsg(
      "PLEASE submit a bug report to the Lanes project, with the "
      "backtrace, the preprocessed source and the run script.\n");
  if (llvm::sys::Process::FixupStandardFileDescriptors())
    return 1;
  llvm::InitializeAllTargetInfos();
  SmallVector<const char *, 256> Arguments(Argv, Argv + Argc);
  return run(Arguments);
}
