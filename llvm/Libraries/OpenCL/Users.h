// Which functions name a global.

#ifndef LANES_OPENCL_USERS_H
#define LANES_OPENCL_USERS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instruction.h"

namespace lanes::opencl {

/// Adds those that name \p Named, by itself or in a constant expression.
inline void addUsers(llvm::Constant &Named,
                     llvm::SetVector<llvm::Function *> &Users) {
  for (llvm::User *Each : Named.users())
    if (auto *Step = llvm::dyn_cast<llvm::Instruction>(Each))
      Users.insert(Step->getFunction());
    else if (!llvm::isa<llvm::GlobalValue>(Each))
      addUsers(*llvm::cast<llvm::Constant>(Each), Users);
}

} // namespace lanes::opencl

#endif
