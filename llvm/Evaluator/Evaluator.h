// The one evaluator: runs a lowering and builds its IR.

#ifndef LANES_EVALUATOR_EVALUATOR_H
#define LANES_EVALUATOR_EVALUATOR_H

#include "Evaluator/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace lanes {

class Evaluator {
public:
  explicit Evaluator(llvm::Module &Into) : Into(Into) {}

  /// The natural IR type, before any calling convention.
  Outcome typeOf(const Image &Tables, format::TypeId Id);

  /// Builds at the insertion point. \p Arguments holds one operand for each
  /// argument of the call. The result is null if the intrinsic returns void.
  llvm::Expected<llvm::Value *> run(llvm::IRBuilderBase &Builder,
                                    const IntrinsicRef &Callee,
                                    const format::Lowering &Lowering,
                                    llvm::ArrayRef<Operand> Arguments,
                                    const Facts &Known, bool MayContract);

private:
  Outcome buildType(const Image &Tables, const format::Type &Type);
  Outcome decode(const Image &Tables, uint32_t Word,
                 llvm::ArrayRef<Operand> Values);
  const Operation *operation(const Image &Tables, format::StringId Name);

  llvm::Module &Into;
  llvm::DenseMap<std::pair<const Image *, format::TypeId>, Operand> Types;
  llvm::DenseMap<std::pair<const Image *, format::StringId>, const Operation *>
      Operations;
  llvm::BumpPtrAllocator Arena;
};

} // namespace lanes

#endif
