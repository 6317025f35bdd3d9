// The warnings that Lanes gives where stock Clang gives none.

#ifndef LANES_CHECK_WARNINGS_H
#define LANES_CHECK_WARNINGS_H

#include "Assist/Note.h"
#include <bitset>

namespace clang {
class Preprocessor;
} // namespace clang

namespace lanes {

enum class Warning : uint8_t {
  OutOfRange,
  DiscardsQualifier,
  LaxVector,
  DroppedResult,
  WidePredicate,
  TruncatedFloat,
};

/// Each is on by default, and a bare -Werror leaves it a warning.
///
/// Each borrows the group and the switches of one of Clang's. A custom warning
/// would not do: Clang writes its state into modules and precompiled headers,
/// and crashes on reading that back.
class Warnings {
public:
  /// Must come before any pragma.
  explicit Warnings(clang::Preprocessor &PP);

  bool isOn(Warning Kind, clang::SourceLocation Place) const;
  void show(Warning Kind, clang::SourceLocation Place, clang::SourceRange Range,
            llvm::StringRef Message, const std::optional<Note> &Advice) const;

private:
  class PragmaWatcher;
  struct Switches {
    clang::SourceLocation From;
    /// By Warning.
    std::bitset<8> AreOff;
  };

  clang::DiagnosticsEngine &Diags;
  /// In the order of the source, from the command line's on.
  std::shared_ptr<std::vector<Switches>> History;
};

} // namespace lanes

#endif
