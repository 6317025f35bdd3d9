// lanes docs: a page that works from disk, and the script that holds its data.

#include "Entries.h"
#include "Index.h"
#include "lanes/Describe.h"
#include "lanes/Folders.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace lanes {

static json::Value describeOverload(const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  json::Array Notes;
  for (const format::Parameter &Parameter : Callee.parameters())
    if (Parameter.Flags & format::Immediate)
      Notes.push_back((Tables.string(Parameter.Name) +
                       " is a constant: " + describeAllowed(Tables, Parameter))
                          .str());
  if (format::ConditionId Id = Callee.Record->Requires)
    Notes.push_back("Needs " + describeCondition(Tables, Id));
  if (format::ConditionId Id = Callee.Record->Declared)
    Notes.push_back("Declared with " + describeCondition(Tables, Id));
  Notes.insert(Notes.begin(), describePrototype(Callee));
  return Notes;
}

/// Returns how many names there are. reference.js knows the order of the
/// fields.
static size_t printData(raw_ostream &OS, const Query &Asked) {
  size_t Count = 0;
  OS << "const intrinsics = [\n";
  forEachEntry(Asked, [&](const Entry &Each) {
    json::Array Overloads;
    for (const IntrinsicRef &Callee : Each.Overloads)
      if (Asked.admits(Callee))
        Overloads.push_back(describeOverload(Callee));
    if (Overloads.empty())
      return;
    ++Count;
    OS << json::Value(json::Array{Each.name(), Each.overloadedName(),
                                  Each.library().name(), Each.header(),
                                  Each.summary(), join(Each.Mnemonics, " "),
                                  std::move(Overloads)})
       << ",\n";
  });
  OS << "];\n";
  return Count;
}

Error writeReference(const Query &Asked, StringRef Folder) {
  if (std::error_code Code = createFolders(Folder))
    return createFileError(Folder, Code);
  size_t Count = 0;
  if (Error Failure = writeToOutput((Folder + "/intrinsics.js").str(),
                                    [&](raw_ostream &OS) {
                                      Count = printData(OS, Asked);
                                      return Error::success();
                                    }))
    return Failure;
  for (StringRef Name : {"reference.css", "reference.js", "index.html"}) {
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
