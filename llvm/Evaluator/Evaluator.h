// The one evaluator: runs a lowering and builds its IR.

#ifndef LANES_EVALUATOR_EVALUATOR_H
#define LANES_EVALUATOR_EVALUATOR_H

#include "Evaluator/Emulation.h"
#include "Evaluator/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace lanes {

/// How far one run of a program has come.
struct Frame {
  const Image &Tables;
  /// What has not run yet.
  llvm::ArrayRef<uint32_t> Code;
  /// The parameters, then the result of each step.
  llvm::SmallVector<Operand, 16> Values;

  llvm::Error skipBlock(int64_t Steps);
};

class Evaluator {
public:
  explicit Evaluator(llvm::Module &Into, const Emulation *Emulated = nullptr)
      : Into(Into), Emulated(Emulated) {}

  /// The natural IR type, before any calling convention.
  Outcome typeOf(const Image &Tables, format::TypeId Id);

  /// Builds at the insertion point. \p Arguments holds one operand for each
  /// argument of the call. The result is null if the intrinsic returns void.
  llvm::Expected<llvm::Value *> run(llvm::IRBuilderBase &Builder,
                                    const IntrinsicRef &Callee,
                                    const format::Lowering &Lowering,
                                    llvm::ArrayRef<Operand> Arguments,
                                    const Facts &Known, bool MayContract);

  /// Runs the steps that follow \p Owner, and gives the value of the last.
  Outcome runBlock(const Step &Owner, int64_t Steps);

  bool emulates() const { return Emulated; }
  /// The meaning that would replace a call, if there is one.
  std::optional<IntrinsicRef> findMeaning(const llvm::Twine &Name,
                                          llvm::Type *Returns,
                                          llvm::ArrayRef<Operand> Operands);
  llvm::Expected<llvm::Value *> runMeaning(const Step &S,
                                           const IntrinsicRef &Meaning,
                                           llvm::Type *Returns,
                                           llvm::ArrayRef<Operand> Operands);
  /// Whether a call of \p ID may not stay as it is.
  bool needsMeaning(llvm::Intrinsic::ID ID) const;
  /// What comes of such a call when it has none.
  llvm::Expected<llvm::Value *> missingMeaning(const Step &S,
                                               const llvm::Twine &Instruction,
                                               llvm::Type *Returns) const;

private:
  llvm::Expected<llvm::Value *> runProgram(llvm::IRBuilderBase &Builder,
                                           const IntrinsicRef &Callee,
                                           const format::Lowering &Lowering,
                                           llvm::ArrayRef<Operand> Arguments,
                                           const Facts &Known,
                                           bool MayContract);
  /// Runs steps until the program has \p Values values, or none is left.
  llvm::Error runSteps(Step Current, size_t Values);
  bool fits(const IntrinsicRef &Meaning, llvm::Type *Returns,
            llvm::ArrayRef<Operand> Operands, bool FloatsAsBits);
  /// Says where \p Failure arose, unless it is a NoMeaning.
  static llvm::Error inContext(const llvm::Twine &Place, llvm::Error Failure);
  Outcome buildType(const Image &Tables, const format::Type &Type);
  Outcome decode(const Image &Tables, uint32_t Word,
                 llvm::ArrayRef<Operand> Values);
  const Operation *operation(const Image &Tables, format::StringId Name);

  llvm::Module &Into;
  const Emulation *Emulated;
  /// The meanings that are being run, outermost first.
  llvm::SmallVector<const format::Instance *, 4> Running;
  unsigned Depth = 0;
  unsigned StepsLeft = 0;
  llvm::DenseMap<std::pair<const Image *, format::TypeId>, Operand> Types;
  llvm::DenseMap<std::pair<const Image *, format::StringId>, const Operation *>
      Operations;
  llvm::BumpPtrAllocator Arena;
};

} // namespace lanes

#endif
