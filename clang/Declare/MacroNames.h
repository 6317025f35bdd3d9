// Makes the names that stock Clang's headers define as macros behave so.
//
// Such a name is a function like the others until the program claims it, by
// #undef, push_macro or a declaration of its own. Then it becomes a real macro,
// which calls the intrinsic under a second name.

#ifndef LANES_DECLARE_MACRONAMES_H
#define LANES_DECLARE_MACRONAMES_H

#include "Declare/Environment.h"
#include "clang/Lex/Token.h"

namespace lanes {

/// The name in the tables, given that or the second name.
llvm::StringRef nameInTables(const clang::IdentifierInfo &Name);

class MacroNames {
public:
  struct Macro {
    clang::IdentifierInfo *Name;
    const Image *Library;
    bool operator==(const Macro &) const = default;
  };

  /// \p S is null where the source is only preprocessed.
  MacroNames(const Environment &Unit, clang::Sema *S)
      : Unit(Unit), PP(Unit.preprocessor()), S(S) {}

  // Each of these comes before its directive takes effect.
  void beforeTest(Macro Tested);
  void beforeUndef(Macro Removed, const clang::Token &Operand);
  void beforePush(const clang::Token &Operand);
  void finishDirective();

  /// It is on its way to the parser. False if it must not be declared.
  bool meet(Macro Met, bool IsQualified);
  bool awaitsTokens() const { return JustMet || !Uncalled.empty(); }
  /// Gets what follows on the way to the parser, while awaitsTokens().
  void follow(const clang::Token &Next);

private:
  /// Invalid until the library's header is included.
  clang::SourceLocation includedAt(const Image &Library);
  bool isClaimed(const clang::IdentifierInfo &Name) const;
  void claim(Macro Claimed);
  /// Those in the scope of its header that a look-up would find.
  llvm::SmallVector<clang::NamedDecl *, 4> declarationsOf(Macro Sought);
  /// Until a look-up of its name finds nothing else.
  void hideIntrinsic(Macro Hidden);

  const Environment &Unit;
  clang::Preprocessor &PP;
  clang::Sema *S;
  std::optional<Macro> JustMet;
  /// Met without arguments, so the program may be declaring them.
  llvm::SmallVector<Macro, 1> Uncalled;
  std::optional<clang::Token> Undefined;
};

} // namespace lanes

#endif
