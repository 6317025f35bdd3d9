// A builder that can list the instructions that it made.

#ifndef LANES_SANITIZERS_RECORDINGBUILDER_H
#define LANES_SANITIZERS_RECORDINGBUILDER_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ValueHandle.h"

namespace lanes {

class RecordingBuilder
    : public llvm::IRBuilder<llvm::ConstantFolder,
                             llvm::IRBuilderCallbackInserter> {
public:
  explicit RecordingBuilder(llvm::Instruction &Next, bool Records = true)
      : IRBuilder(Next.getContext(), llvm::ConstantFolder(),
                  llvm::IRBuilderCallbackInserter(
                      [this, Records](llvm::Instruction *Inst) {
                        if (Records)
                          Made.emplace_back(Inst);
                      })) {
    SetInsertPoint(&Next);
  }

  /// Null for one that has been erased.
  llvm::SmallVector<llvm::WeakVH, 0> Made;
};

} // namespace lanes

#endif
