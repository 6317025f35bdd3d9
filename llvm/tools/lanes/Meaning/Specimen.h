// One intrinsic as a function of generic IR, made from its meaning.

#ifndef LANES_MEANING_SPECIMEN_H
#define LANES_MEANING_SPECIMEN_H

#include "Evaluator/Evaluator.h"
#include "Guide/TargetGuide.h"
#include "Shape.h"
#include "llvm/IR/Module.h"

namespace lanes {

class Specimen {
public:
  /// A parameter, or the memory that a vector of addresses points into.
  struct Input {
    std::string Name;
    Shape Form;
    /// Null unless it is an immediate.
    const format::Parameter *Immediate = nullptr;
    int64_t Value = 0;
  };
  /// The result, or the memory of a pointer after a store.
  struct Output {
    std::string Name;
    Shape Form;
    Lanes Values;
  };

  Specimen(llvm::LLVMContext &Context, const Catalog &Libraries,
           const IntrinsicRef &Callee, const TargetFacts &Caller,
           unsigned VectorBits);

  /// Finds the inputs, and gives each immediate a typical value.
  llvm::Error declare();
  /// Builds the function, for the values that the immediates now have.
  llvm::Error define();
  /// \p Arguments has the lanes of each input. Those of pointers are cut to
  /// what the call reaches.
  llvm::Expected<std::vector<Output>>
  call(llvm::MutableArrayRef<Lanes> Arguments) const;

  /// Whether the last input is the memory behind a vector of addresses.
  bool takesAddresses() const {
    return Inputs.size() > Callee.parameters().size();
  }
  /// The predicate outside which the result has no value, if there is one.
  std::optional<size_t> governor() const;

  std::vector<Input> Inputs;
  Shape Result;
  llvm::Function *Body = nullptr;

private:
  llvm::Expected<Shape> shapeOf(format::TypeId Id);

  IntrinsicRef Callee;
  const TargetFacts &Caller;
  llvm::Module Holder;
  Emulation Emulated;
  Evaluator Engine;
};

} // namespace lanes

#endif
