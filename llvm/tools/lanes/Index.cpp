#include "Index.h"
#include "Listing.h"
#include "Search/SearchIndex.h"
#include "lanes/Describe.h"
#include "lanes/Folders.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace lanes {

std::string sharedFile(const Twine &Name) {
  std::string Self = sys::fs::getMainExecutable("lanes", nullptr);
  return (sys::path::parent_path(sys::path::parent_path(Self)) +
          "/share/lanes/" + Name)
      .str();
}

std::string indexPath(const Catalog &Libraries, const Image &Library) {
  return Library.isBuiltIn() ? sharedFile("index/" + Library.name() + ".index")
                             : (Libraries.pathOf(Library) + ".index").str();
}

static std::string firstLine(const Image &Library) {
  return "lanes index 1 " + utohexstr(Library.header().Checksum);
}

/// The number type that tells most about an overload.
static const format::Type &subjectOf(const Image &Tables,
                                     const format::Instance &Instance) {
  ArrayRef<format::Parameter> Parameters = Tables.parameters(Instance);
  const format::Type *Type =
      &Tables.type(Parameters.empty() ? Instance.Returns : Parameters[0].Type);
  while (Type->Inner)
    Type = &Tables.type(Type->Inner);
  return *Type;
}

/// Overloads with no name of their own run to hundreds. The commonest on
/// signed, unsigned and floating-point numbers stand for them.
static std::vector<IntrinsicRef> representatives(const Image &Tables) {
  MapVector<std::pair<format::StringId, unsigned>, IntrinsicRef> Chosen;
  for (const format::Instance &Instance : Tables.instances()) {
    IntrinsicRef Callee{&Tables, &Instance, Tables.string(Instance.Name)};
    IntrinsicRef &Best =
        Chosen[{Instance.Name, unsigned(subjectOf(Tables, Instance).Kind)}];
    if (!Best.Record || rarityOf(Callee) < rarityOf(Best))
      Best = Callee;
  }
  auto Instances = make_second_range(Chosen);
  return {Instances.begin(), Instances.end()};
}

/// Equal for calls that are the same to the back end.
static auto identityOf(const SampleCall &Call, const format::Lowering &Code) {
  const format::Instance &Record = *Call.Callee.Record;
  const Subtarget &Target = Call.Caller.target();
  return std::tuple(&Target, guideTo(Target).describeState(Call.Caller),
                    Code.Code.First, Record.Returns, Record.Parameters.First,
                    Record.Parameters.Size);
}

static std::vector<std::string> buildIndex(Processors &Targets,
                                           const Image &Tables) {
  std::vector<SampleCall> Calls;
  std::map<decltype(identityOf(Calls[0], {})), size_t> Places;
  std::vector<std::pair<size_t, size_t>> CallOfInstance;
  for (const IntrinsicRef &Callee : representatives(Tables)) {
    std::optional<TargetFacts> Caller = Targets.defaultCaller(Callee);
    const format::Lowering *Lowering =
        Caller ? chooseLowering(Callee, *Caller) : nullptr;
    if (!Lowering || !Lowering->Code.Size)
      continue;
    SampleCall Call{Callee, *Caller};
    auto [Place, IsNew] =
        Places.try_emplace(identityOf(Call, *Lowering), Calls.size());
    if (IsNew)
      Calls.push_back(Call);
    CallOfInstance.emplace_back(Callee.Record - Tables.instances().data(),
                                Place->second);
  }
  std::vector<Listing> Listings = compileCalls(Calls, Depth::InstructionsOnly);
  std::vector<std::string> Index(Tables.instances().size());
  for (auto [Instance, Call] : CallOfInstance)
    Index[Instance] = join(
        Listings[Call].mnemonics(guideTo(Calls[Call].Caller.target())), " ");
  return Index;
}

Error writeIndex(Query &Asked, const Image &Library) {
  std::string Path = indexPath(Asked.Libraries, Library);
  StringRef Folder = sys::path::parent_path(Path);
  if (Library.isBuiltIn())
    if (std::error_code Code = createFolders(Folder))
      return createFileError(Folder, Code);
  std::vector<std::string> Index = buildIndex(Asked.Targets, Library);
  if (Library.isBuiltIn())
    if (Error Failure =
            SearchIndex::build(Asked, Library, Index).store(Asked.Libraries))
      return Failure;
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << firstLine(Library) << '\n';
    for (const std::string &Line : Index)
      OS << Line << '\n';
    return Error::success();
  });
}

Expected<std::vector<std::string>> readIndex(Query &Asked,
                                             const Image &Library) {
  if (auto File = MemoryBuffer::getFile(indexPath(Asked.Libraries, Library))) {
    SmallVector<StringRef, 0> Lines;
    (*File)->getBuffer().split(Lines, '\n');
    if (Lines.front() == firstLine(Library) &&
        Lines.size() == Library.instances().size() + 2)
      return std::vector<std::string>(Lines.begin() + 1, Lines.end() - 1);
  }
  if (!Library.isBuiltIn())
    return buildIndex(Asked.Targets, Library);
  return createStringError("the instructions of '" + Library.name() +
                           "' are not indexed; run 'lanes index " +
                           Library.name() + "'");
}

} // namespace lanes
