// What OpenCL adds to the driver and the front end.

#include "Frontend/FrontEndLibrary.h"
#include "Libraries/OpenCL/DeviceLibrary.h"
#include "Libraries/OpenCL/DriverDefaults.h"
#include "Libraries/OpenCL/KernelCopies.h"
#include "Libraries/OpenCL/Language.h"
#include "Libraries/OpenCL/LibraryChoices.h"
#include "Libraries/OpenCL/Runtime.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

namespace lanes::opencl {
namespace {

class Library final : public FrontEndLibrary {
  void addDriverDefaults(SmallVectorImpl<const char *> &Arguments,
                         llvm::StringSaver &Strings,
                         StringRef Folder) override {
    opencl::addDriverDefaults(Arguments, Strings, Folder);
  }

  void adjustJobs(driver::Compilation &Jobs, StringRef) override {
    forwardLibraryChoices(Jobs);
  }

  bool takeArgument(StringRef Argument) override {
    if (Argument.consume_front(ChoiceArgument)) {
      Choices.push_back(Argument.str());
      return true;
    }
    ReadsRecord |= Argument == RecordedArgument;
    if (Argument == OnlySourceArgument)
      Others = Company::None;
    else if (Argument == MergedSourcesArgument)
      Others = Company::Merged;
    return Argument == OnlySourceArgument ||
           Argument == MergedSourcesArgument ||
           Argument == DefaultLibraryArgument || Argument == RecordedArgument ||
           Argument.starts_with(OcmlArgument);
  }

  void start(CompilerInstance &Compiler, const Environment &) override {
    takeOverBuiltins(Compiler);
    if (ReadsRecord)
      Choices = takeRecordedChoices(Compiler.getCodeGenOpts());
    Device = DeviceLibrary::create(Compiler, Choices);
    Instance = &Compiler;
    if (Device)
      passAtomicOptions(Compiler);
    if (Device && !Device->servesMaths())
      leaveMathsToLibrary(Compiler);
    WantsExactRoots = Compiler.getLangOpts().OpenCL &&
                      Compiler.getCodeGenOpts().OpenCLCorrectlyRoundedDivSqrt;
  }

  bool mayDeclare(Sema &S, const Image &Tables) override {
    return !lacksBaseHeader(S, Tables);
  }

  void markExternal(FunctionDecl &Function, const Image &Tables) override {
    markLibraryCall(Function, Tables);
  }

  void finishSource(ASTContext &Context) override {
    if (Device)
      Device->locateRuntimeCalls(Context);
  }

  void finishModule(llvm::Module &Module) override {
    if (WantsExactRoots)
      roundRootsCorrectly(Module);
    if (!Device)
      return;
    prepareForRuntime(Module, *Instance, Others);
    Device->link(Module);
  }

  std::shared_ptr<DeviceLibrary> Device;
  const CompilerInstance *Instance = nullptr;
  Company Others = Company::Unknown;
  LibraryChoices Choices;
  bool ReadsRecord = false;
  bool WantsExactRoots = false;
};

} // namespace

std::unique_ptr<FrontEndLibrary> frontEndLibrary() {
  return std::make_unique<Library>();
}

} // namespace lanes::opencl
