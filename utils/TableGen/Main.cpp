// lanes-tblgen: compiles the definitions of a library to its image and headers.

#include "llvm/TableGen/Main.h"
#include "Dump.h"
#include "Headers.h"
#include "LibraryCompiler.h"
#include "Meanings.h"
#include "TargetNames.h"
#include "TypeCheck.h"
#include "lanes/Validate.h"
#include "lanes/Version.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace lanes;

static cl::OptionCategory Category("Lanes options");
static cl::opt<bool> Dump("dump", cl::cat(Category),
                          cl::desc("Print the tables in readable form"));
static cl::opt<std::string>
    HeaderFolder("headers", cl::cat(Category), cl::value_desc("folder"),
                 cl::desc("Write the headers here (default: beside the pack)"));
static cl::opt<bool>
    BuiltIn("built-in", cl::cat(Category),
            cl::desc("Allow hooks: the image will be linked in"));

static std::string &tableGenOption(StringRef Name) {
  return *static_cast<cl::opt<std::string> *>(cl::getRegisteredOptions()[Name]);
}

static StringRef outputPath() { return tableGenOption("o"); }

static bool writesFile() {
  return outputPath() != "-" && sys::path::parent_path(outputPath()) != "/dev";
}

static void printForMake(raw_ostream &OS, StringRef Path) {
  for (char C : Path)
    OS << (C == ' ' || C == '#' ? "\\" : C == '$' ? "$" : "") << C;
}

/// Takes -d away from TableGen, which does not quote the paths.
static Error writeDependencies() {
  std::string Path = std::exchange(tableGenOption("d"), "");
  if (Path.empty())
    return Error::success();
  return writeToOutput(Path, [](raw_ostream &OS) {
    printForMake(OS, outputPath());
    OS << ':';
    for (unsigned Id = 1; Id <= SrcMgr.getNumBuffers(); ++Id)
      printForMake(OS << ' ',
                   SrcMgr.getMemoryBuffer(Id)->getBufferIdentifier());
    OS << '\n';
    return Error::success();
  });
}

/// A pack always has a header. Through it a compiler cache sees the pack.
static void nameHeader(ImageBuilder &Builder) {
  if (BuiltIn || Builder.Info.Header)
    return;
  StringRef Stem = writesFile() ? sys::path::stem(outputPath())
                                : Builder.text(Builder.Info.Name);
  Builder.Info.Header = Builder.string((Stem + ".h").str());
}

/// Where the headers go, if anywhere.
static std::optional<StringRef> headerFolder() {
  if (!HeaderFolder.empty())
    return HeaderFolder;
  if (BuiltIn || Dump || !writesFile())
    return std::nullopt;
  return sys::path::parent_path(outputPath());
}

static bool compile(raw_ostream &OS, const RecordKeeper &Records) {
  const Record &Library = findLibrary(Records);
  ImageBuilder Builder;
  Expander Terms(Records, Library, Builder);
  LibraryCompiler Compiler(Library, Terms, Builder);
  nameHeader(Builder);
  for (const Record *Family : inSourceOrder(Records, "Family"))
    if (!isMeaning(*Family))
      Compiler.addFamily(*Family);
  std::string Bytes =
      Builder.finish(compileMeanings(Records, Library, BuiltIn));
  Image Tables =
      BuiltIn ? Image::builtIn(Bytes.data()) : cantFail(Image::open(Bytes));
  typeCheck(Tables, Library, Compiler.origins());
  checkTargetNames(Tables, Library, Terms);
  if (Error Failure = openValidated(Bytes).takeError())
    reportMistake(Library, "the library could not be loaded: " +
                               toString(std::move(Failure)));

  // Nothing is written until everything has expanded.
  HeaderSet Headers = expandHeaders(Records, Library, Tables, Terms);
  if (std::optional<StringRef> Folder = headerFolder())
    if (Error Failure = writeHeaders(Headers, *Folder))
      PrintFatalError("cannot write the headers: " +
                      toString(std::move(Failure)));
  if (Error Failure = writeDependencies())
    PrintFatalError("cannot write the dependencies: " +
                    toString(std::move(Failure)));
  if (Dump)
    dumpImage(OS, Tables);
  else
    OS << Bytes;
  return false;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  // The language itself is installed beside the tool.
  std::string Self = sys::fs::getMainExecutable(Argv[0], &Category);
  std::string Language =
      ("-I" + sys::path::parent_path(sys::path::parent_path(Self)) + "/include")
          .str();
  SmallVector<const char *> Arguments(Argv, Argv + Argc);
  Arguments.push_back(Language.c_str());
  cl::SetVersionPrinter(printVersion);
  cl::ParseCommandLineOptions(int(Arguments.size()), Arguments.data(),
                              "Compiles Lanes definitions\n");
  return TableGenMain(Argv[0], TableGenMainFn(compile));
}
