// lanes: answers questions about intrinsics, from the compiler's own tables.

#include "Cache.h"
#include "Commands.h"
#include "Index.h"
#include "lanes/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace lanes;

static cl::OptionCategory Category("Options");
static cl::SubCommand Show("show", "Describe an intrinsic and what it becomes");
static cl::SubCommand Find("find", "Search by words, names and instructions");
static cl::SubCommand Eval("eval", "Compute a call on your own values");
static cl::SubCommand Docs("docs", "Write an HTML reference");
static cl::SubCommand Index("index", "Index the instructions of a library");
static cl::SubCommandGroup Questions = {&Show, &Find, &Eval, &Docs};

static cl::opt<std::string> Name(cl::Positional, cl::Required, cl::sub(Show),
                                 cl::cat(Category), cl::desc("NAME"));
static cl::opt<bool> All("all", cl::sub(Show), cl::cat(Category),
                         cl::desc("Give the code of every overload"));
static cl::list<std::string> Words(cl::Positional, cl::OneOrMore, cl::sub(Find),
                                   cl::cat(Category), cl::desc("WORD..."));
static cl::opt<bool>
    EveryName("all", cl::sub(Find), cl::cat(Category),
              cl::desc("Give every name, not one for each family"));
static cl::opt<std::string> Called(cl::Positional, cl::Required, cl::sub(Eval),
                                   cl::cat(Category), cl::desc("NAME"));
static cl::list<std::string> Arguments(cl::Positional, cl::sub(Eval),
                                       cl::cat(Category),
                                       cl::desc("ARGUMENT..."));
static cl::opt<unsigned> VectorBits(
    "vector-bits", cl::sub(Eval), cl::cat(Category),
    cl::desc("The length of a scalable vector (default: the shortest)"));
static cl::opt<std::string> Folder(cl::Positional, cl::Required, cl::sub(Docs),
                                   cl::cat(Category), cl::desc("FOLDER"));
static cl::opt<std::string> Indexed(cl::Positional, cl::Required,
                                    cl::sub(Index), cl::cat(Category),
                                    cl::desc("LIBRARY-OR-PACK"));

static cl::list<std::string> Packs("pack", cl::sub(Questions),
                                   cl::cat(Category), cl::value_desc("file"),
                                   cl::desc("Load this pack too"));
static cl::list<std::string>
    LibraryNames("library", cl::CommaSeparated, cl::sub(Questions),
                 cl::cat(Category), cl::value_desc("names"),
                 cl::desc("Look only in these libraries, such as neon,sve"));
static cl::opt<std::string>
    Arch("march", cl::sub(Questions), cl::cat(Category), cl::value_desc("name"),
         cl::desc("For this architecture, such as armv9-a+sme or x86-64-v3"));
static cl::opt<std::string>
    Cpu("mcpu", cl::sub(Questions), cl::cat(Category), cl::value_desc("name"),
        cl::desc("For this processor, such as neoverse-v2 or gfx1100"));
static cl::opt<std::string>
    Features("mattr", cl::sub(Questions), cl::cat(Category),
             cl::value_desc("+a,-b"),
             cl::desc("With these LLVM features, such as +wavefrontsize64"));
static cl::opt<bool> AsJson("json", cl::sub(Questions), cl::cat(Category),
                            cl::desc("Answer in JSON"));

static Error unknownLibrary(const Catalog &Libraries, StringRef Wanted) {
  SmallVector<StringRef> Names;
  for (const Image &Library : Libraries.libraries())
    Names.push_back(Library.name());
  return createStringError("there is no library '" + Wanted + "', only " +
                           join(Names, ", "));
}

static Error loadPack(Catalog &Libraries, StringRef Path) {
  if (Error Failure = Libraries.loadPack(Path))
    return createStringError("cannot load the pack '" + Path +
                             "': " + toString(std::move(Failure)));
  return Error::success();
}

static Error makeIndex(Query &Asked) {
  Catalog &Libraries = Asked.Libraries;
  // The build knows a built-in library by the file that was linked in.
  auto File = MemoryBuffer::getFile(Indexed);
  for (const Image &Library : Libraries.libraries()) {
    StringRef Bytes(reinterpret_cast<const char *>(&Library.header()),
                    Library.header().Size);
    if (Library.name() == Indexed || (File && (*File)->getBuffer() == Bytes))
      return writeIndex(Asked, Library);
  }
  // One that has only meanings has nothing to index.
  if (File)
    if (auto Opened = expectedToOptional(Image::open((*File)->getBuffer()));
        Opened && Opened->instances().empty())
      return Error::success();
  if (Error Failure = loadPack(Libraries, Indexed))
    return Failure;
  return writeIndex(Asked, Libraries.libraries().back());
}

static Error readOptions(Query &Asked) {
  Asked.AsJson = AsJson;
  for (const std::string &Path : Packs)
    if (Error Failure = loadPack(Asked.Libraries, Path))
      return Failure;
  for (const std::string &Wanted : LibraryNames)
    if (!Asked.Libraries.library(Wanted))
      return unknownLibrary(Asked.Libraries, Wanted);
  for (const Image &Library : Asked.Libraries.libraries())
    if (LibraryNames.empty() || is_contained(LibraryNames, Library.name()))
      Asked.Chosen.push_back(&Library);
  Asked.TargetName =
      StringRef((Arch.empty() ? Cpu : Arch) + " " + Features).trim();
  Asked.IsProcessor = Arch.empty() && !Cpu.empty();
  if (!Arch.empty() || !Cpu.empty())
    return Asked.Targets.parse({Arch, Cpu}, Features).moveInto(Asked.Target);
  return Features.empty()
             ? Error::success()
             : createStringError("--mattr needs --march or --mcpu");
}

static Error run() {
  if (isCacheCommand())
    return runCacheCommand();
  Query Asked;
  if (Error Failure = readOptions(Asked))
    return Failure;
  if (Show)
    return show(Asked, Name, All);
  if (Find)
    return findMatches(Asked, Words, EveryName);
  if (Eval)
    return evaluateCall(Asked, Called, Arguments, VectorBits);
  if (Docs)
    return writeReference(Asked, Folder);
  if (Index)
    return makeIndex(Asked);
  return createStringError("name a command; 'lanes --help' lists them");
}

/// A space keeps a negative number from being taken for an option.
static const char *shieldNumber(StringSaver &Saver, StringRef Word) {
  StringRef Rest = Word;
  bool IsNumber = Rest.consume_front("-") && !Rest.empty() &&
                  (isDigit(Rest[0]) || Rest[0] == '.' ||
                   Rest.starts_with("inf") || Rest.starts_with("nan"));
  return IsNumber ? Saver.save(" " + Word).data() : Word.data();
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  registerBackEnds();
  cl::HideUnrelatedOptions({&Category, &getColorCategory()});
  cl::SetVersionPrinter(printVersion);
  BumpPtrAllocator Arena;
  StringSaver Saver(Arena);
  SmallVector<const char *> Line;
  for (const char *Word : ArrayRef(Argv, Argc))
    Line.push_back(shieldNumber(Saver, Word));
  cl::ParseCommandLineOptions(Argc, Line.data(),
                              "Finds and explains intrinsics\n");
  if (Error Failure = run()) {
    outs().flush();
    WithColor::error(errs(), "lanes") << toString(std::move(Failure)) << '\n';
    return 1;
  }
  return 0;
}
