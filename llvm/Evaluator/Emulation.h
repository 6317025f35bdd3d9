// How an evaluator builds one architecture's instructions for another: it
// replaces each by its meaning.

#ifndef LANES_EVALUATOR_EMULATION_H
#define LANES_EVALUATOR_EMULATION_H

#include "lanes/Catalog.h"
#include "lanes/Condition.h"
#include "llvm/TargetParser/Triple.h"

namespace lanes {

struct Emulation {
  Emulation(std::vector<Image> Meanings, llvm::Triple::ArchType Guest,
            unsigned VectorBits)
      : Meanings(std::move(Meanings)), Guest(Guest), VectorBits(VectorBits) {}
  Emulation(const Catalog &Libraries, llvm::Triple::ArchType Guest,
            unsigned VectorBits)
      : Emulation(Libraries.meanings(), Guest, VectorBits) {}

  /// The first that has a meaning wins.
  std::vector<Image> Meanings;
  /// The architecture whose instructions must all be replaced.
  llvm::Triple::ArchType Guest;
  /// The length of a scalable vector. Zero leaves it scalable.
  unsigned VectorBits;
  /// Of the processor that will run the code. Null leaves the generic meanings.
  const Facts *Host = nullptr;
  /// For the type check, which does not see the meanings of other libraries.
  bool AssumesMissingMeanings = false;
};

/// Those of a processor of which nothing is known.
const Facts &noFacts();

/// An instruction that would have to be replaced, and cannot be.
class NoMeaning : public llvm::ErrorInfo<NoMeaning, llvm::StringError> {
public:
  explicit NoMeaning(const llvm::Twine &Instruction)
      : ErrorInfo(Instruction + " has no meaning",
                  llvm::inconvertibleErrorCode()) {}
  static char ID;
};

} // namespace lanes

#endif
