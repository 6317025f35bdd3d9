#include "Declare/TokenWatchers.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes {

// The preprocessor has setters for these two, and no getters. An explicit
// instantiation may name a private member, and fails to compile if it is gone.
TokenWatcher &watcherOf(Preprocessor &PP);
bool watchesDirectives(Preprocessor &PP);

template <auto Watcher, auto Directives> struct Getters {
  friend TokenWatcher &watcherOf(Preprocessor &PP) { return PP.*Watcher; }
  friend bool watchesDirectives(Preprocessor &PP) { return PP.*Directives; }
};
template struct Getters<&Preprocessor::OnToken, &Preprocessor::PreprocessToken>;

void addTokenWatcher(Preprocessor &PP, TokenWatcher Added) {
  if (TokenWatcher Earlier = std::move(watcherOf(PP)))
    Added = [&PP, Earlier = std::move(Earlier), Later = std::move(Added),
             WantsAll = watchesDirectives(PP),
             Count = PP.getTokenCount()](const Token &Next) mutable {
      // Only the tokens that reach the parser are counted.
      if (WantsAll || Count != PP.getTokenCount())
        Earlier(Next);
      Count = PP.getTokenCount();
      Later(Next);
    };
  PP.setPreprocessToken(true);
  PP.setTokenWatcher(std::move(Added));
}

} // namespace lanes
