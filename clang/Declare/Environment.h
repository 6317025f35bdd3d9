// The libraries of one translation unit, and what is true of it.

#ifndef LANES_DECLARE_ENVIRONMENT_H
#define LANES_DECLARE_ENVIRONMENT_H

#include "Frontend/FrontEndLibrary.h"
#include "Lowering/TargetFacts.h"
#include "lanes/Catalog.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace lanes {

/// Module builds nest in one process, so nothing about a unit is global.
class Environment : public Facts {
public:
  Environment(clang::Preprocessor &PP, Catalog Libraries,
              FrontEndLibraries FrontEnds = {});

  bool has(format::ConditionKind Kind, llvm::StringRef Value) const override;

  clang::Preprocessor &preprocessor() const { return PP; }
  const Catalog &catalog() const { return Libraries; }
  /// The libraries that exist for this target and language. In CUDA and HIP
  /// that includes those of the other side, whose calls are only parsed.
  llvm::ArrayRef<const Image *> libraries() const { return Available; }
  bool isForOtherSide(const Image &Library) const;
  auto frontEnds() const { return llvm::make_pointee_range(FrontEnds); }
  /// False for most names that no library has. \p Name is null-terminated.
  bool mayDefine(const char *Name) const { return hasInitials(Initials, Name); }

  SubtargetCache &subtargets() const { return Subtargets; }
  /// Of a function without attributes.
  const Subtarget &defaultTarget() const;

  /// Whether an immediate of a small set may be any integer expression.
  bool HasLateImmediates = false;

private:
  clang::Preprocessor &PP;
  Catalog Libraries;
  FrontEndLibraries FrontEnds;
  llvm::SmallVector<const Image *, 8> Available;
  decltype(format::Library::Initials) Initials = {};
  mutable SubtargetCache Subtargets;
  mutable const Subtarget *DefaultTarget = nullptr;
};

} // namespace lanes

#endif
