#include "Cache/Job.h"
#include "Frontend/Session.h"
#include "Installation.h"
#include "Startup/LateNames.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <sys/stat.h>

using namespace clang;

namespace lanes::cache {

static bool isPlainLanguage(const CompilerInvocation &Options) {
  const LangOptions &Language = Options.getLangOpts();
  ArrayRef<FrontendInputFile> Inputs = Options.getFrontendOpts().Inputs;
  if (Inputs.size() != 1)
    return false;
  InputKind Kind = Inputs[0].getKind();
  return llvm::is_contained({Language::C, Language::CXX}, Kind.getLanguage()) &&
         !Kind.isPreprocessed() && !Kind.isHeader() && !Language.MicrosoftExt &&
         !Language.MSVCCompat && !Language.DelayedTemplateParsing &&
         !Language.OpenMPIsTargetDevice && Language.OMPTargetTriples.empty() &&
         !Language.OpenACC && !Language.isSYCL() && !Language.HIPStdPar &&
         !Language.IncrementalExtensions &&
         !llvm::Triple(Options.getTargetOpts().Triple).isOSWindows();
}

/// What has gone down a pipe cannot be taken back.
static bool canBeWrittenTwice(StringRef Path) {
  llvm::sys::fs::file_status Status;
  return Path != "-" &&
         (Path == "/dev/null" ||
          llvm::sys::fs::status(Path, Status, /*follow=*/false) ||
          llvm::sys::fs::is_regular_file(Status));
}

/// IR holds source locations as numbers, which a precompiled header changes.
static bool writesMachineCode(const CompilerInvocation &Options) {
  const FrontendOptions &Front = Options.getFrontendOpts();
  const CodeGenOptions &Code = Options.getCodeGenOpts();
  return llvm::is_contained({frontend::EmitObj, frontend::EmitAssembly},
                            Front.ProgramAction) &&
         !Code.PrepareForLTO && !Code.FatLTO &&
         Code.getEmbedBitcode() == CodeGenOptions::Embed_Off &&
         !Front.OutputFile.empty() && canBeWrittenTwice(Front.OutputFile) &&
         canBeWrittenTwice(Options.getDependencyOutputOpts().OutputFile);
}

static bool isInstrumented(const CompilerInvocation &Options) {
  const CodeGenOptions &Code = Options.getCodeGenOpts();
  return !Options.getLangOpts().Sanitize.empty() ||
         Code.hasSanitizeCoverage() || Code.hasSanitizeBinaryMetadata() ||
         Code.hasProfileInstr() || Code.CoverageMapping ||
         Code.XRayInstrumentFunctions || !Code.CoverageNotesFile.empty() ||
         !Code.CoverageDataFile.empty() ||
         !Code.ProfileInstrumentUsePath.empty() ||
         !Code.SampleProfileFile.empty() || !Code.MemoryProfileUsePath.empty();
}

static bool readsModuleMaps(const CompilerInvocation &Options) {
  return Options.getHeaderSearchOpts().ImplicitModuleMaps ||
         !Options.getFrontendOpts().ModuleMapFiles.empty();
}

static bool reportsOnItsWork(const CompilerInvocation &Options) {
  const DependencyOutputOptions &Lists = Options.getDependencyOutputOpts();
  const DiagnosticOptions &Messages = Options.getDiagnosticOpts();
  const FrontendOptions &Front = Options.getFrontendOpts();
  const CodeGenOptions &Code = Options.getCodeGenOpts();
  const LangOptions &Language = Options.getLangOpts();
  return Lists.ShowHeaderIncludes || !Lists.HeaderIncludeOutputFile.empty() ||
         Lists.ShowIncludesDest != ShowIncludesDestination::None ||
         !Lists.DOTOutputFile.empty() || Lists.AddMissingHeaderDeps ||
         !Lists.ModuleDependencyOutputDir.empty() ||
         Messages.VerifyDiagnostics || !Messages.DiagnosticLogFile.empty() ||
         !Messages.DiagnosticSerializationFile.empty() ||
         Messages.getFormat() == DiagnosticOptions::SARIF || Front.ShowStats ||
         !Front.StatsFile.empty() || !Front.TimeTracePath.empty() ||
         !Front.LLVMArgs.empty() || !Front.CodeCompletionAt.FileName.empty() ||
         Code.TimePasses || Code.DebugPassManager || !Code.DebugPass.empty() ||
         Language.DumpRecordLayouts || Language.DumpVTableLayouts ||
         Options.getHeaderSearchOpts().Verbose;
}

static bool changesUseOfHeaders(const CompilerInvocation &Options) {
  const CodeGenOptions &Code = Options.getCodeGenOpts();
  const LangOptions &Language = Options.getLangOpts();
  const PreprocessorOptions &Macros = Options.getPreprocessorOpts();
  return Language.EmitAllDecls || Code.KeepStaticConsts ||
         Code.KeepPersistentStorageVariables || Language.MaxTokens ||
         Language.PCHInstantiateTemplates || Language.APINotes ||
         Language.BuildingPCHWithObjectFile || Macros.PCHWithHdrStop ||
         !Macros.PCHThroughHeader.empty() || !Macros.RemappedFiles.empty() ||
         Macros.PrecompiledPreambleBytes.first ||
         !Options.getHeaderSearchOpts().VFSOverlayFiles.empty() ||
         !Options.getFileSystemOpts().WorkingDir.empty();
}

std::optional<Outcome> reasonToBypass(const CompilerInvocation &Options) {
  if (!isPlainLanguage(Options))
    return Outcome::OtherLanguage;
  if (!writesMachineCode(Options))
    return Outcome::OtherOutput;
  if (isInstrumented(Options))
    return Outcome::Instrumented;
  if (Options.getCodeGenOpts().getDebugInfo() !=
      llvm::codegenoptions::NoDebugInfo)
    return Outcome::DebugInfo;
  if (mayUseASTFiles(Options) || readsModuleMaps(Options))
    return Outcome::OwnASTFiles;
  if (reportsOnItsWork(Options) || changesUseOfHeaders(Options))
    return Outcome::OtherOption;
  return std::nullopt;
}

std::string Job::atHome(StringRef Name) const {
  return Name.starts_with("/") ? Name.str() : (home() + Name).str();
}

/// No program can set the time of the last change back.
static void describeFile(raw_ostream &OS, const char *Path) {
  struct stat File = {};
  stat(Path, &File);
  OS << File.st_dev << ' ' << File.st_ino << ' ' << File.st_size << ' '
     << File.st_ctim.tv_sec << ' ' << File.st_ctim.tv_nsec << '\0';
}

/// Whether \p Flag and \p Value only name the file or what is made of it.
static bool isOwnName(const Job &Work, StringRef Flag, StringRef Value) {
  const CompilerInvocation &Options = Work.Options;
  const DependencyOutputOptions &List = Options.getDependencyOutputOpts();
  const CodeGenOptions &Code = Options.getCodeGenOpts();
  return (Flag == "-o" && Value == Options.getFrontendOpts().OutputFile) ||
         (Flag == "-main-file-name" && Value == Code.MainFileName) ||
         (Flag == "-dependency-file" && Value == List.OutputFile) ||
         (Flag == "-MT" && llvm::is_contained(List.Targets, Value)) ||
         (Flag == "-stack-usage-file" && Value.ends_with(".su")) ||
         (Flag == "-record-command-line" && Value == Code.RecordCommandLine) ||
         (Flag == "-dumpdir" && Value.ends_with("-"));
}

std::string Job::key() const {
  SmallString<4096> All;
  llvm::raw_svector_ostream OS(All);
  // The two differ while Lanes is being replaced.
  describeFile(OS, "/proc/self/exe");
  describeFile(OS, executablePath().c_str());
  SmallString<128> Working;
  (void)llvm::sys::fs::current_path(Working);
  OS << Working << '\0';
  for (size_t At = 0; At < Arguments.size(); ++At) {
    bool IsInput = At >= 2 && Arguments[At] == File &&
                   StringRef(Arguments[At - 2]) == "-x";
    if (At + 1 < Arguments.size() &&
        isOwnName(*this, Arguments[At], Arguments[At + 1]))
      ++At;
    else if (!IsInput)
      OS << Arguments[At] << '\0';
  }
  for (const auto &[Plugin, Words] : Options.getFrontendOpts().PluginArgs)
    for (StringRef Word : Words)
      if (Plugin == PluginName && Word.consume_front("pack=")) {
        describeFile(OS, Word.data());
        if (auto Pack = llvm::MemoryBuffer::getFile(Word))
          OS << llvm::xxh3_64bits((*Pack)->getBuffer()) << '\0';
      }
  // Files in different folders share an entry unless they have headers there.
  if (llvm::any_of(Includes.quotedNames(), [&](StringRef Name) {
        return llvm::sys::fs::exists(atHome(Name));
      }))
    OS << "in " << home();
  OS << '\0' << Includes.text();
  llvm::XXH128_hash_t Hash =
      llvm::xxh3_128bits(llvm::arrayRefFromStringRef(All));
  return llvm::utohexstr(Hash.high64, true, 16) +
         llvm::utohexstr(Hash.low64, true, 16);
}

} // namespace lanes::cache
