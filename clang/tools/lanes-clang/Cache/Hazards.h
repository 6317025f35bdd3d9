// Watches the leading includes for what a precompiled header would not carry.

#ifndef LANES_CACHE_HAZARDS_H
#define LANES_CACHE_HAZARDS_H

#include "Cache/Entry.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/Support/FileSystem/UniqueID.h"

namespace clang {
class MacroInfo;
class Preprocessor;
class Sema;
} // namespace clang

namespace lanes::cache {

/// Keeps the first, and takes any diagnostic for one.
class Hazards : public clang::DiagnosticConsumer {
public:
  /// \p MainFile is the one that the includes came from.
  void watch(clang::Preprocessor &PP, llvm::sys::fs::UniqueID MainFile);
  /// Looks at what is still in force after the includes. Gives the pragmas that
  /// put back the part of it that can be.
  std::string checkEnd(clang::Sema &S);

  void add(Outcome Reason, clang::SourceLocation Place = {});
  const std::optional<Refusal> &first() const { return First; }

private:
  class Watcher;

  void HandleDiagnostic(clang::DiagnosticsEngine::Level,
                        const clang::Diagnostic &Message) override;

  const clang::SourceManager *Sources = nullptr;
  std::optional<Refusal> First;
  struct Push {
    clang::SourceLocation Place;
    const clang::MacroInfo *Macro;
  };
  llvm::StringMap<llvm::SmallVector<Push, 1>> MacroPushes;
  llvm::SmallVector<clang::SourceLocation> DiagnosticPushes;
};

} // namespace lanes::cache

#endif
