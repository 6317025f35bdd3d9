#include "Startup/StockBuiltins.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes {

StockBuiltins::StockBuiltins(Preprocessor &PP)
    : Names(PP.getIdentifierTable()), Generic(PP.getLangOpts()) {
  unsigned ID = Builtin::FirstTSBuiltin;
  for (const Builtin::InfosShard &Table :
       PP.getTargetInfo().getTargetBuiltins()) {
    if (Table.NamePrefix.empty())
      registerShard({Table, ID});
    else
      Waiting.emplace_back(Table, ID);
    ID += Table.Infos.size();
  }
}

void StockBuiltins::registerShard(const Shard &Builtins) {
  auto [Table, ID] = Builtins;
  SmallString<64> Name;
  for (const Builtin::Info &Info : Table.Infos) {
    Name.assign({Table.NamePrefix, (*Table.Strings)[Info.Offsets.Name]});
    if (!(Info.Langs & MS_LANG))
      Names.getOwn(Name).setBuiltinID(ID);
    ++ID;
  }
}

IdentifierInfo *StockBuiltins::find(StringRef Name) {
  if (unsigned ID = Generic.find(Name)) {
    IdentifierInfo &Builtin = Names.getOwn(Name);
    Builtin.setBuiltinID(ID);
    return &Builtin;
  }
  if (!Name.starts_with("__builtin_"))
    return nullptr;
  llvm::erase_if(Waiting, [&](const Shard &Builtins) {
    bool IsNamed = Name.starts_with(Builtins.first.NamePrefix);
    if (IsNamed)
      registerShard(Builtins);
    return IsNamed;
  });
  return &Names.getOwn(Name);
}

} // namespace lanes
