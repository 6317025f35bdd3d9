// Takes functions through LLVM's optimiser and back end.

#ifndef LANES_QUERY_ASSEMBLY_H
#define LANES_QUERY_ASSEMBLY_H

#include "Listing.h"
#include "llvm/Analysis/CGSCCPassManager.h"
#include "llvm/Analysis/LoopAnalysisManager.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace lanes {

/// The passes of -O2 that change a function as small as a lowering.
class Simplifier {
public:
  explicit Simplifier(llvm::TargetMachine &Machine);
  void run(llvm::Function &Sample);

private:
  llvm::LoopAnalysisManager Loops;
  llvm::FunctionAnalysisManager Functions;
  llvm::CGSCCAnalysisManager Components;
  llvm::ModuleAnalysisManager Modules;
  llvm::FunctionPassManager Passes;
};

/// The instructions of each function of \p Batch in \p Samples, where null has
/// none. Any error is fatal.
std::vector<std::vector<MachineInstruction>>
selectInstructions(llvm::TargetMachine &Machine, llvm::Module &Batch,
                   llvm::ArrayRef<llvm::Function *> Samples);

} // namespace lanes

#endif
