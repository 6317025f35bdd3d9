#include "Libraries/OpenCL/DeviceLibrary.h"
#include "Assist/Statements.h"
#include "Frontend/Session.h"
#include "Libraries/OpenCL/AddressSpaceCasts.h"
#include "Libraries/OpenCL/Bitcode.h"
#include "Libraries/OpenCL/Language.h"
#include "Libraries/OpenCL/Ocml.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace clang;

namespace lanes::opencl {

namespace {

/// A part of the language, and how the symbols that implement it start.
struct RuntimeFunction {
  llvm::StringLiteral Name;
  llvm::StringLiteral Symbol;
};

struct Need {
  std::string Symbol;
  SourceLocation Location;
};

} // namespace

static constexpr RuntimeFunction RuntimeFunctions[] = {
    {"enqueue_kernel", "__enqueue_kernel_"},
    {"get_kernel_work_group_size", "__get_kernel_work_group_size_impl"},
    {"get_kernel_preferred_work_group_size_multiple", "__get_kernel_preferred"},
    {"get_kernel_max_sub_group_size_for_ndrange", "__get_kernel_max_sub_group"},
    {"get_kernel_sub_group_count_for_ndrange", "__get_kernel_sub_group_count"},
    {"get_pipe_num_packets", "__get_pipe_num_packets"},
    {"get_pipe_max_packets", "__get_pipe_max_packets"},
#define LANES_PIPE(Prefix, Access)                                             \
  {Prefix Access "_pipe", "__" Prefix Access "_pipe"}
#define LANES_PIPES(Prefix)                                                    \
  LANES_PIPE(Prefix, "read"), LANES_PIPE(Prefix, "write")
    LANES_PIPES(""),
    LANES_PIPES("reserve_"),
    LANES_PIPES("commit_"),
    LANES_PIPES("work_group_reserve_"),
    LANES_PIPES("work_group_commit_"),
    LANES_PIPES("sub_group_reserve_"),
    LANES_PIPES("sub_group_commit_"),
};

std::shared_ptr<DeviceLibrary>
DeviceLibrary::create(CompilerInstance &Compiler,
                      const LibraryChoices &Choices) {
  if (!Compiler.getLangOpts().OpenCL ||
      !Compiler.getTarget().getTriple().isAMDGCN())
    return nullptr;
  return std::make_shared<DeviceLibrary>(Compiler, Choices);
}

DeviceLibrary::DeviceLibrary(CompilerInstance &Compiler,
                             const LibraryChoices &Choices)
    : Compiler(Compiler) {
  bool WantsDefault = false;
  for (StringRef Argument :
       Compiler.getFrontendOpts().PluginArgs[PluginName.str()]) {
    WantsDefault |= Argument == DefaultLibraryArgument;
    if (Argument.consume_front(OcmlArgument))
      Files.Paths = {Argument.str()};
  }
  if (!Files.Paths.empty())
    return;
  for (const auto &Linked : Compiler.getCodeGenOpts().LinkBitcodeFiles)
    if (Linked.Internalize)
      Files.Paths.push_back(Linked.Filename);
  Files.IsWholeRocm = IsLinkedByClang = !Files.Paths.empty();
  if (WantsDefault && !IsLinkedByClang)
    Files = findDeviceFiles(Compiler, Choices);
}

void DeviceLibrary::locateRuntimeCalls(ASTContext &Context) {
  if (!servesMaths())
    return;
  for (const RuntimeFunction &Each : RuntimeFunctions)
    RuntimeCalls.try_emplace(Each.Name);
  auto Locate = [&](const Stmt &Node) {
    if (const auto *Reference = dyn_cast<DeclRefExpr>(&Node))
      if (const IdentifierInfo *Name = Reference->getDecl()->getIdentifier())
        if (auto Found = RuntimeCalls.find(Name->getName());
            Found != RuntimeCalls.end() && Found->second.isInvalid())
          Found->second = Reference->getLocation();
  };
  for (Decl *Member : Context.getTranslationUnitDecl()->noload_decls())
    if (!isa<TypeDecl>(Member) || isa<RecordDecl>(Member))
      forEachStatement(*Member, Locate);
}

void DeviceLibrary::report(SourceLocation Location, const Twine &Message) {
  DiagnosticsEngine &Diags = Compiler.getDiagnostics();
  Diags.Report(Location, Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
      << Message.str();
}

static std::string needsRocm(StringRef Name) {
  return "'" + Name.str() +
         "' needs the ROCm device library: name it with --rocm-path, or pass "
         "-nogpulib to leave the call unresolved";
}

void DeviceLibrary::reportRuntimeCalls(const llvm::Module &Module) {
  for (const RuntimeFunction &Each : RuntimeFunctions)
    if (llvm::any_of(Module, [&](const llvm::Function &Callee) {
          return Callee.isDeclaration() && !Callee.use_empty() &&
                 Callee.getName().starts_with(Each.Symbol);
        }))
      report(RuntimeCalls.lookup(Each.Name), needsRocm(Each.Name));
}

/// Removes the mark from \p Callee and its calls, and gives the first one's
/// location.
static SourceLocation takeMark(llvm::Function &Callee) {
  SourceLocation First;
  Callee.removeFnAttr(LibraryMarkKind);
  for (llvm::User *User : Callee.users()) {
    auto *Call = dyn_cast<llvm::CallBase>(User);
    const llvm::MDNode *Node = Call ? Call->getMetadata("srcloc") : nullptr;
    if (!Node)
      continue;
    // The latest use comes first.
    First = SourceLocation::getFromRawEncoding(
        llvm::mdconst::extract<llvm::ConstantInt>(Node->getOperand(0))
            ->getZExtValue());
    Call->setMetadata("srcloc", nullptr);
  }
  return First;
}

static std::string sourceName(StringRef Symbol) {
  if (Symbol.consume_front(OcmlPrefix))
    return Symbol.rsplit('_').first.str();
  return StringRef(llvm::demangle(Symbol)).split('(').first.str();
}

/// The builtins that \p Module calls and does not define.
static SmallVector<Need> takeNeeds(llvm::Module &Module) {
  SmallVector<Need> Needs;
  for (llvm::Function &Callee : Module)
    if (Callee.getFnAttribute(LibraryMarkKind).getValueAsString() ==
            LibraryMark ||
        (Callee.isDeclaration() && Callee.getName().starts_with(OcmlPrefix))) {
      SourceLocation Location = takeMark(Callee);
      if (Callee.isDeclaration() && !Callee.use_empty())
        Needs.push_back({Callee.getName().str(), Location});
    }
  return Needs;
}

static bool lacksDefinitions(const llvm::Module &Module) {
  return llvm::any_of(Module.global_objects(), [](const auto &Each) {
    return Each.isDeclaration() && !Each.use_empty() &&
           !Each.getName().starts_with("llvm.");
  });
}

void DeviceLibrary::link(llvm::Module &Module) {
  SmallVector<Need> Needs = takeNeeds(Module);
  if (Files.Paths.empty() || Compiler.getDiagnostics().hasErrorOccurred())
    return;
  defineAddressSpaceCasts(Module);
  auto IsMaths = [](const Need &Each) {
    return StringRef(Each.Symbol).starts_with(OcmlPrefix);
  };
  const Need *Maths = llvm::find_if(Needs, IsMaths);
  bool NeedsMaths = Maths != Needs.end();
  if (NeedsMaths || (Files.IsWholeRocm && !IsLinkedByClang))
    for (const std::string &Path : Files.Paths) {
      if (!lacksDefinitions(Module))
        break;
      if (llvm::Error Failure = linkBitcode(Module, Path)) {
        std::string Why =
            "'" + Path + "' cannot be loaded: " + toString(std::move(Failure));
        if (!NeedsMaths)
          return report({}, "ROCm's " + Why);
        return report(Maths->Location,
                      "'" + sourceName(Maths->Symbol) +
                          "' needs AMD's maths library, but " + Why +
                          "; install rocm-device-libs, or name an ocml.bc "
                          "with -fplugin-arg-lanes-ocml=");
      }
      defineControls(Module, Compiler);
    }
  defineControls(Module, Compiler);
  if (Files.IsWholeRocm)
    return;
  reportRuntimeCalls(Module);
  for (const Need &Each : Needs)
    if (Module.getFunction(Each.Symbol)->isDeclaration())
      report(Each.Location, IsMaths(Each) ? "'" + Files.Paths.front() +
                                                "' lacks '" + Each.Symbol + "'"
                                          : needsRocm(sourceName(Each.Symbol)));
}

} // namespace lanes::opencl
