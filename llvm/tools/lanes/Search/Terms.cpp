#include "Terms.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

/// Each line has patterns of names, a colon, and terms between commas.
static constexpr StringLiteral AllTerms =
#include "AllTerms.inc"
    ;

Terms::Terms() {
  for (StringRef Line : split(AllTerms, '\n')) {
    auto [Patterns, Phrases] = Line.split('#').first.split(':');
    std::string Lines = "," + Phrases.str();
    replace(Lines, ',', '\n');
    SmallVector<StringRef> Globs;
    SplitString(Patterns, Globs);
    for (StringRef Glob : Globs) {
      Expected<GlobPattern> Names =
          GlobPattern::create(Glob, /*MaxSubPatterns=*/64);
      if (!Names)
        reportFatalUsageError(createFileError(Glob, Names.takeError()));
      Rules.push_back({std::move(*Names), Lines});
    }
  }
}

std::string Terms::of(const IntrinsicRef &Callee) const {
  std::string Found;
  if (Callee.Tables->isBuiltIn())
    for (const Rule &Each : Rules)
      if (Each.Names.match(Callee.Name))
        Found += Each.Phrases;
  return Found;
}

} // namespace lanes
