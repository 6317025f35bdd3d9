// lanes-tblgen: compiles the definitions of a library to its image and headers.

#include "llvm/TableGen/Main.h"
#include "Dump.h"
#include "Headers.h"
#include "LibraryCompiler.h"
#include "TypeCheck.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace lanes;

static cl::OptionCategory Category("Lanes options");
static cl::opt<bool> Dump("dump", cl::cat(Category),
                          cl::desc("Print the tables in readable form"));
static cl::opt<std::string> HeaderFolder("headers", cl::cat(Category),
                                         cl::value_desc("folder"),
                                         cl::desc("Write the headers here"));
static cl::opt<bool>
    BuiltIn("built-in", cl::cat(Category),
            cl::desc("Allow hooks: the image will be linked in"));

static void writeHeader(StringRef Name, StringRef Text) {
  SmallString<128> Path(HeaderFolder);
  sys::path::append(Path, Name);
  Error Failure = errorCodeToError(
      sys::fs::create_directories(sys::path::parent_path(Path)));
  if (!Failure)
    Failure = writeToOutput(Path, [&](raw_ostream &OS) {
      OS << Text;
      return Error::success();
    });
  if (Failure)
    PrintFatalError("cannot write '" + Path +
                    "': " + toString(std::move(Failure)));
}

static bool compile(raw_ostream &OS, const RecordKeeper &Records) {
  const Record &Library = findLibrary(Records);
  ImageBuilder Builder;
  Expander Terms(Records, Library, Builder);
  LibraryCompiler Compiler(Library, Terms, Builder);
  for (const Record *Family : inSourceOrder(Records, "Family"))
    Compiler.addFamily(*Family);
  std::string Bytes = Builder.finish();
  Image Tables =
      BuiltIn ? Image::builtIn(Bytes.data()) : cantFail(Image::open(Bytes));
  typeCheck(Tables, Library, Compiler.origins());

  // Nothing is written until everything has expanded.
  std::map<StringRef, std::string> Headers;
  for (const Record *File : inSourceOrder(Records, "HeaderFile"))
    Headers[File->getValueAsString("Path")] =
        expandHeader(*File, Tables, Terms);
  if (!HeaderFolder.empty())
    for (const auto &[Name, Text] : Headers)
      writeHeader(Name, Text);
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
  cl::ParseCommandLineOptions(int(Arguments.size()), Arguments.data(),
                              "Compiles Lanes definitions\n");
  return TableGenMain(Argv[0], TableGenMainFn(compile));
}
