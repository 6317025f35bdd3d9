// lanes docs: a page that works from disk, and the scripts that hold its data.
//
// Each script gives one JSON value to `lanes.receive`. Page/data.js reads them.

#include "Index.h"
#include "Report.h"
#include "Search/SearchIndex.h"
#include "lanes/Describe.h"
#include "lanes/Folders.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace lanes {
namespace {

/// Values that many entries share, which then refer to them by number.
class SharedValues {
public:
  size_t add(json::Value Value) {
    auto [Place, IsNew] =
        Numbers.try_emplace(formatv("{0}", Value).str(), Values.size());
    if (IsNew)
      Values.push_back(std::move(Value));
    return Place->second;
  }

  json::Array Values;

private:
  StringMap<size_t> Numbers;
};

/// The scripts of one library.
class LibraryPages {
public:
  LibraryPages(Query &Asked, const Image &Library)
      : Asked(Asked), Index(SearchIndex::of(Asked, Library)),
        Instructions(expectedToOptional(readIndex(Asked, Library))
                         .value_or(std::vector<std::string>())) {}

  /// What a search and its rows need.
  json::Object listing();
  /// What an open row shows.
  json::Object details();

  size_t Names = 0;

private:
  SmallVector<IntrinsicRef, 1> admitted(uint32_t Entry) const;
  json::Value describeImmediates(const IntrinsicRef &Callee);
  json::Value describeOverload(const IntrinsicRef &Callee,
                               SharedValues &Shared);

  Query &Asked;
  SearchIndex Index;
  std::vector<std::string> Instructions;
  /// The place among the shared values of what a class has in common.
  DenseMap<unsigned, size_t> Conditions;
};

} // namespace

static json::Array listBits(const BitVector &Set) {
  json::Array Numbers;
  for (unsigned Number : Set.set_bits())
    Numbers.push_back(Number);
  return Numbers;
}

SmallVector<IntrinsicRef, 1> LibraryPages::admitted(uint32_t Entry) const {
  SmallVector<IntrinsicRef, 1> Overloads = Index.overloads(Entry);
  erase_if(Overloads,
           [&](const IntrinsicRef &Each) { return !Asked.admits(Each); });
  return Overloads;
}

json::Object LibraryPages::listing() {
  const Image &Tables = Index.library();
  SharedValues Shared;
  json::Array Entries;
  for (uint32_t Entry : seq<uint32_t>(Index.index().Count)) {
    SmallVector<IntrinsicRef, 1> Overloads = admitted(Entry);
    if (Overloads.empty()) {
      Entries.push_back(nullptr);
      continue;
    }
    ++Names;
    Entries.push_back(
        json::Array{Overloads[0].Name,
                    Shared.add(Tables.string(Overloads[0].Record->Summary)),
                    Shared.add(Index.mnemonics(Entry).str()),
                    Shared.add(listBits(Asked.Targets.thatHave(Overloads))),
                    Index.index().entries()[Entry].Family});
  }
  return json::Object{{"name", Tables.name()},
                      {"header", Tables.string(Tables.library().Header)},
                      {"index", encodeBase64(Index.bytes())},
                      {"shared", std::move(Shared.Values)},
                      {"entries", std::move(Entries)}};
}

/// For each immediate: its usual text, and each other with the processors that
/// it is for.
json::Value LibraryPages::describeImmediates(const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  std::optional<TargetFacts> Usual = Asked.callerOf(Callee);
  json::Array Immediates;
  for (const format::Parameter &Parameter : Callee.parameters()) {
    if (!(Parameter.Flags & format::Immediate))
      continue;
    std::string Text =
        describeImmediate(Tables, Parameter, Usual ? &*Usual : nullptr);
    json::Object Others;
    if (Usual && variesByProcessor(Tables, Parameter)) {
      Text += " (on " + Usual->target().cpu().str() + ")";
      for (auto [Number, Each] : enumerate(Asked.Targets.known()))
        if (std::optional<TargetFacts> Caller = callerOn(*Each.Target, Callee))
          Others
              .try_emplace(describeImmediate(Tables, Parameter, &*Caller),
                           json::Array())
              .first->second.getAsArray()
              ->push_back(Number);
    }
    Immediates.push_back(json::Array{Text, std::move(Others)});
  }
  return Immediates;
}

json::Value LibraryPages::describeOverload(const IntrinsicRef &Callee,
                                           SharedValues &Shared) {
  auto [Place, IsNew] = Conditions.try_emplace(Asked.Targets.classOf(Callee));
  if (IsNew) {
    std::optional<TargetFacts> Caller = Asked.Targets.defaultCaller(Callee);
    Place->second = Shared.add(json::Object{
        {"needs", Asked.Targets.describeNeeds(Callee)},
        {"declared", describeDeclared(Callee)},
        {"immediates", describeImmediates(Callee)},
        {"processors", listBits(Asked.Targets.thatHave(Callee))},
        {"target", Caller ? describeCall("", Callee, *Caller) : ""}});
  }
  // Without its name, a prototype serves many intrinsics.
  json::Array Fields{Shared.add(describePrototype(
                         {Callee.Tables, Callee.Record, "@"}, Wording::Plain)),
                     Place->second,
                     Shared.add(Callee.Tables->string(Callee.Record->Summary))};
  size_t Number = Callee.Record - Callee.Tables->instances().data();
  if (Number < Instructions.size() && !Instructions[Number].empty())
    Fields.push_back(Shared.add(Instructions[Number]));
  return Fields;
}

json::Object LibraryPages::details() {
  SharedValues Shared;
  json::Array Entries;
  LLVMContext Context;
  for (uint32_t Entry : seq<uint32_t>(Index.index().Count)) {
    SmallVector<IntrinsicRef, 1> Overloads = admitted(Entry);
    json::Array Described;
    for (const IntrinsicRef &Callee : Overloads)
      Described.push_back(describeOverload(Callee, Shared));
    IntrinsicRef First = Overloads.empty() ? Index.callee(Entry) : Overloads[0];
    std::optional<TargetFacts> Caller = Asked.Targets.defaultCaller(First);
    Entries.push_back(json::Array{
        Shared.add(First.Tables->string(First.Record->OverloadedName)),
        Shared.add(
            toJSON(Caller ? explain(Context, Asked.Libraries, First, *Caller)
                          : Explanation())),
        std::move(Described)});
  }
  return json::Object{{"shared", std::move(Shared.Values)},
                      {"entries", std::move(Entries)}};
}

static Error writeScript(StringRef Folder, const Twine &Name,
                         const json::Value &Data) {
  return writeToOutput(
      (Folder + "/" + Name + ".js").str(), [&](raw_ostream &OS) {
        OS << "lanes.receive(\"" << Name << "\",\n" << Data << "\n);\n";
        return Error::success();
      });
}

Error writeReference(Query &Asked, StringRef Folder) {
  std::string RankerPath = sharedFile("reference/ranker.wasm");
  auto Ranker = MemoryBuffer::getFile(RankerPath);
  if (!Ranker)
    return createFileError(RankerPath, Ranker.getError());
  if (std::error_code Code = createFolders(Folder))
    return createFileError(Folder, Code);
  size_t Count = 0;
  json::Array Libraries, Known;
  for (const Image *Library : Asked.Chosen) {
    LibraryPages Pages(Asked, *Library);
    Libraries.push_back(Pages.listing());
    Count += Pages.Names;
    if (Error Failure =
            writeScript(Folder, "library-" + Library->name(), Pages.details()))
      return Failure;
  }
  for (const Processors::Known &Each : Asked.Targets.known())
    Known.push_back(
        json::Array{Each.Name.text(),
                    (Each.Target->triple().getArchName() +
                     (Each.Name.Cpu.empty() ? " architectures" : " processors"))
                        .str()});
  if (Error Failure = writeScript(
          Folder, "intrinsics",
          json::Object{{"ranker", encodeBase64((*Ranker)->getBuffer())},
                       {"processors", std::move(Known)},
                       {"libraries", std::move(Libraries)}}))
    return Failure;
  for (StringRef Name :
       {"reference.css", "data.js", "entry.js", "reference.js", "index.html"}) {
    std::string Source = sharedFile("reference/" + Name);
    if (std::error_code Code = sys::fs::copy_file(Source, Folder + "/" + Name))
      return createFileError(Source, Code);
  }
  std::string Page = (Folder + "/index.html").str();
  if (Asked.AsJson)
    outs() << json::Value(json::Object{{"page", Page}, {"names", Count}});
  else
    outs() << Page << ": " << Count << " names";
  outs() << '\n';
  return Error::success();
}

} // namespace lanes
