// Helps with a name that Clang does not know.

#ifndef LANES_ASSIST_UNKNOWNNAMES_H
#define LANES_ASSIST_UNKNOWNNAMES_H

#include "Assist/Note.h"
#include "Declare/Declarer.h"
#include "llvm/ADT/StringSet.h"

namespace lanes {

/// Lets Clang's correction of typos see intrinsics that are not declared yet.
class CorrectingDeclarer : public Declarer {
public:
  CorrectingDeclarer(clang::Sema &S, std::shared_ptr<const Environment> Unit)
      : Declarer(S, Unit), S(S), Unit(*Unit) {}

  clang::TypoCorrection
  CorrectTypo(const clang::DeclarationNameInfo &Typo, int LookupKind,
              clang::Scope *, clang::CXXScopeSpec *,
              clang::CorrectionCandidateCallback &,
              clang::DeclContext *MemberContext, bool,
              const clang::ObjCObjectPointerType *) override;

private:
  clang::Sema &S;
  const Environment &Unit;
};

class UnknownNames {
public:
  UnknownNames(clang::Sema &S, const Environment &Unit) : S(S), Unit(Unit) {}

  /// If \p Problem is about an unknown name: the header or the condition that
  /// it lacks, or the spellings that Clang could not choose between.
  std::optional<Note> explain(const clang::Diagnostic &Problem);
  /// Whether \p Remark is one of Clang's notes on a corrected intrinsic. They
  /// say "declared here", but no line declares it.
  bool replaces(const clang::Diagnostic &Remark) const;

private:
  llvm::StringRef correctedName(const clang::Diagnostic &Remark) const;
  Note askForHeader(clang::SourceLocation Use, llvm::StringRef Name,
                    const Image &Library);

  clang::Sema &S;
  const Environment &Unit;
  llvm::StringSet<> Inserted;
};

} // namespace lanes

#endif
