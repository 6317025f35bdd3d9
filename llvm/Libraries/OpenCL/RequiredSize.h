// Makes constants of the sizes that reqd_work_group_size settles.

#ifndef LANES_OPENCL_REQUIREDSIZE_H
#define LANES_OPENCL_REQUIREDSIZE_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanes::opencl {

/// LLVM's own pass folds only one load for each axis, and only once.
void foldRequiredGroupSizes(llvm::PassBuilder &Passes);

} // namespace lanes::opencl

#endif
