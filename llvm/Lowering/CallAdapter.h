// Undoes the C calling convention of one call, guided by the natural types.

#ifndef LANES_LOWERING_CALLADAPTER_H
#define LANES_LOWERING_CALLADAPTER_H

#include "llvm/IR/IRBuilder.h"

namespace lanes {

class CallAdapter {
public:
  /// \p Builder must insert just before \p Call.
  CallAdapter(llvm::IRBuilderBase &Builder, llvm::CallInst &Call)
      : Builder(Builder), Call(Call), Before(Call.getPrevNode()),
        Next(Call.hasStructRetAttr()) {}

  bool hasMore() const { return Next < Call.arg_size(); }
  unsigned position() const { return Next; }
  /// The next IR argument as it stands; null if there is none.
  llvm::Value *takeRaw();
  /// The next C argument; null if it cannot have the type \p Natural.
  llvm::Value *take(llvm::Type *Natural);
  /// Erases what taking the arguments has built.
  void undo();
  /// Hands \p Result to the users of the call, unless it cannot fit.
  bool deliver(llvm::Value *Result);

private:
  llvm::IRBuilderBase &Builder;
  llvm::CallInst &Call;
  llvm::Instruction *Before;
  unsigned Next;
};

} // namespace lanes

#endif
