#include "Compile.h"
#include "Actions.h"
#include "Cache/Cache.h"
#include "Frontend/Session.h"
#include "Installation.h"
#include "StockClang.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Basic/Stack.h"
#include "clang/CodeGen/ObjectFilePCHContainerWriter.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Options/OptionUtils.h"
#include "clang/Serialization/ObjectFilePCHContainerReader.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/Timer.h"
#include <sys/resource.h>

using namespace clang;

namespace lanes {

/// Puts our headers just before Clang's own, and leaves them out with those.
static void addHeaders(SmallVectorImpl<const char *> &Arguments,
                       const std::string &Folder) {
  auto Find = [&](StringRef Text) { return llvm::find(Arguments, Text); };
  auto *Resources = Find("-resource-dir");
  if (Resources + 1 >= Arguments.end() ||
      Find("-nobuiltininc") != Arguments.end())
    return;
  auto *Builtin = Find(std::string(Resources[1]) + "/include");
  bool IsListed = Builtin != Arguments.end() &&
                  StringRef(Builtin[-1]) == "-internal-isystem";
  Arguments.insert(IsListed ? Builtin - 1 : Arguments.end(),
                   {"-internal-isystem", Folder.c_str()});
}

static void reportBackEndError(void *Diags, const char *Message, bool IsCrash) {
  static_cast<DiagnosticsEngine *>(Diags)->Report(diag::err_fe_error_backend)
      << Message;
  llvm::sys::RunInterruptHandlers();
  // 70 asks the driver for a crash report.
  llvm::sys::Process::Exit(IsCrash ? 70 : 1);
}

static void parseLLVMOptions(ArrayRef<std::string> Options) {
  SmallVector<const char *> Arguments = {"clang (LLVM option parsing)"};
  for (const std::string &Option : Options)
    Arguments.push_back(Option.c_str());
  llvm::cl::ParseCommandLineOptions(int(Arguments.size()), Arguments.data());
}

static bool execute(CompilerInstance &Compiler, FrontendAction &Action) {
  const FrontendOptions &Options = Compiler.getFrontendOpts();
  if (!Options.LLVMArgs.empty())
    parseLLVMOptions(Options.LLVMArgs);
  if (!Options.TimeTracePath.empty())
    llvm::timeTraceProfilerInitialize(Options.TimeTraceGranularity,
                                      "lanes-clang", Options.TimeTraceVerbose);
  bool IsTimed = Compiler.getCodeGenOpts().TimePasses;
  if (IsTimed)
    Compiler.createFrontendTimer();
  bool Succeeded = false;
  {
    llvm::TimeRegion Timed(IsTimed ? &Compiler.getFrontendTimer() : nullptr);
    llvm::TimeTraceScope Whole("ExecuteCompiler");
    Succeeded = Compiler.ExecuteAction(Action);
  }
  if (Compiler.getCodeGenOpts().TimePassesJson) {
    std::unique_ptr<raw_ostream> Report = llvm::CreateInfoOutputFile();
    *Report << "{\n";
    llvm::TimerGroup::printAllJSONValues(*Report, "");
    *Report << "\n}\n";
  } else if (!Compiler.getCodeGenOpts().TimePassesStatsFile) {
    llvm::TimerGroup::printAll(*llvm::CreateInfoOutputFile());
  }
  llvm::TimerGroup::clearAll();
  if (llvm::timeTraceProfilerEnabled()) {
    if (llvm::Error Failure =
            llvm::timeTraceProfilerWrite(Options.TimeTracePath, "")) {
      Compiler.getDiagnostics().Report(diag::err_fe_unable_to_open_output)
          << Options.TimeTracePath << toString(std::move(Failure));
      Succeeded = false;
    }
    llvm::timeTraceProfilerCleanup();
  }
  return Succeeded;
}

/// Clang measures its recursion against a stack of this size.
static void raiseStackLimit() {
  rlimit Stack;
  if (getrlimit(RLIMIT_STACK, &Stack) || Stack.rlim_cur >= DesiredStackSize)
    return;
  Stack.rlim_cur = std::min<rlim_t>(DesiredStackSize, Stack.rlim_max);
  setrlimit(RLIMIT_STACK, &Stack);
}

static int compile(SmallVectorImpl<const char *> &Arguments) {
  raiseStackLimit();
  std::string Folder = libraryFolder(Arguments[0]);
  std::string Headers = Folder + "/include";
  addHeaders(Arguments, Headers);

  // How to show errors is among the arguments, so these wait in a buffer.
  DiagnosticOptions BufferOptions;
  TextDiagnosticBuffer Buffer;
  DiagnosticsEngine BufferDiags(DiagnosticIDs::create(), BufferOptions, &Buffer,
                                false);
  auto Job = std::make_shared<CompilerInvocation>();
  bool IsValid = CompilerInvocation::CreateFromArgs(
      *Job, ArrayRef(Arguments).drop_front(2), BufferDiags, Arguments[0]);
  std::unique_ptr<FrontendAction> Action = createAction(*Job);
  if (!Action) {
    std::string Plugin = Folder + "/Lanes.so";
    Arguments.append({"-load", Plugin.c_str()});
    std::string Start = Headers + "/lanes/plugin_start.h";
    if (Job->getFrontendOpts().PluginArgs.contains(PluginName.str()))
      Arguments.append({"-imacros", Start.c_str()});
    return runStockClang(Arguments);
  }

  HeaderSearchOptions &Search = Job->getHeaderSearchOpts();
  if (Search.UseBuiltinIncludes && Search.ResourceDir.empty())
    Search.ResourceDir = GetResourcesPath(stockClang());

  // Only a compilation without the cache shows messages.
  if (IsValid && !Buffer.getNumErrors() && !Buffer.getNumWarnings())
    if (std::optional<int> Status = cache::compile(*Job, Arguments))
      return *Status;

  auto Containers = std::make_shared<PCHContainerOperations>();
  Containers->registerWriter(std::make_unique<ObjectFilePCHContainerWriter>());
  Containers->registerReader(std::make_unique<ObjectFilePCHContainerReader>());
  auto Compiler =
      std::make_unique<CompilerInstance>(Job, std::move(Containers));
  Compiler->createVirtualFileSystem(llvm::vfs::getRealFileSystem(), &Buffer);
  Compiler->createDiagnostics();
  Buffer.FlushDiagnostics(Compiler->getDiagnostics());
  if (!IsValid || Compiler->getDiagnostics().hasErrorOccurred()) {
    Compiler->getDiagnosticClient().finish();
    return 1;
  }
  llvm::ScopedFatalErrorHandler OnFatalError(reportBackEndError,
                                             &Compiler->getDiagnostics());
  bool Succeeded = execute(*Compiler, *Action);
  if (Job->getFrontendOpts().DisableFree) {
    llvm::BuryPointer(std::move(Action));
    llvm::BuryPointer(std::move(Compiler));
  }
  return !Succeeded;
}

int runJob(SmallVectorImpl<const char *> &Arguments) {
  llvm::BumpPtrAllocator Strings;
  llvm::cl::ExpansionContext Expansion(Strings,
                                       llvm::cl::TokenizeGNUCommandLine);
  SmallVector<const char *, 256> Expanded(Arguments.begin(), Arguments.end());
  if (llvm::Error Failure = Expansion.expandResponseFiles(Expanded)) {
    llvm::errs() << toString(std::move(Failure)) << '\n';
    return 1;
  }
  return StringRef(Arguments[1]) == "-cc1" ? compile(Expanded)
                                           : runStockClang(Arguments);
}

} // namespace lanes
