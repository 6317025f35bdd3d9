// What a library adds to the evaluator and the lowering, beyond its tables.

#ifndef LANES_LOWERING_LOWERINGLIBRARY_H
#define LANES_LOWERING_LOWERINGLIBRARY_H

#include "Evaluator/Operation.h"
#include "Lowering/TargetFacts.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes {

class TargetGuide;

class LoweringLibrary {
public:
  /// Adds what its definitions name with `Native`. A hook may trust them.
  virtual void addHooks(llvm::SmallVectorImpl<Operation> &) const {}
  virtual void registerPasses(llvm::PassBuilder &) const {}
  /// Adds the `State`s that a function is in, or else those of a plain one.
  virtual void addStates(const llvm::Function *, CallerState &) const {}

  /// Whether the rest answers for this architecture.
  virtual bool ownsTarget(const llvm::Triple &) const { return false; }
  /// What the lanes tool needs to know of it.
  virtual const TargetGuide *guide() const { return nullptr; }
  virtual unsigned addressSpace(format::AddressSpace) const { return 0; }
  /// Between scalable vectors of bits. Null if the target has none.
  virtual llvm::Value *convertPredicate(llvm::IRBuilderBase &, llvm::Value *,
                                        llvm::Type *) const {
    return nullptr;
  }
  /// Whether one function may have features that the others lack.
  virtual bool hasFeaturesByFunction() const { return false; }
  /// Tries the processors in turn, if one source is commonly written for them
  /// all. A call that suits another is then an error only where it is live.
  virtual bool
  anyProcessor(llvm::function_ref<bool(const TargetFacts &)>) const {
    return false;
  }
  /// What \p Callee needs that a caller with the facts \p Known lacks.
  virtual std::string explainRequirement(const IntrinsicRef &Callee,
                                         const TargetFacts &Known) const;

protected:
  ~LoweringLibrary() = default;
};

llvm::ArrayRef<const LoweringLibrary *> loweringLibraries();

/// The library that owns \p Target, or one that gives the default answers.
const LoweringLibrary &ownerOf(const llvm::Triple &Target);

#define LANES_LIBRARY(Name)                                                    \
  namespace Name {                                                             \
  const LoweringLibrary &loweringLibrary();                                    \
  }
#include "lanes/Libraries.def"

} // namespace lanes

#endif
