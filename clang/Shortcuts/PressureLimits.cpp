// Gives the scheduler its limits on register pressure with one search in all.
//
// A pressure set's limit is the target's, less the reserved registers of the
// set's widest class. LLVM searches every class for each set, and AArch64 has
// hundreds of both.

#include "lanes/Wrap.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace lanes {

static constinit const MachineFunction *CurrentFunction = nullptr;

LANES_WRAP("_ZN4llvm17RegisterClassInfo20runOnMachineFunctionERKNS_"
           "15MachineFunctionEb",
           prepareClasses, noteFunction,
           void(RegisterClassInfo *, const MachineFunction &, bool));
void noteFunction(RegisterClassInfo *Classes, const MachineFunction &Function,
                  bool IsReversed) {
  CurrentFunction = &Function;
  prepareClasses(Classes, Function, IsReversed);
}

/// By pressure set. Of equals, the first counts.
static std::vector<const TargetRegisterClass *>
widestClasses(const TargetRegisterInfo &Target) {
  std::vector<const TargetRegisterClass *> Widest(
      Target.getNumRegPressureSets());
  std::vector<unsigned> Widths(Widest.size());
  for (const TargetRegisterClass *Class : Target.regclasses()) {
    unsigned Width = Target.getRegClassWeight(Class).WeightLimit;
    for (const int *Set = Target.getRegClassPressureSets(Class); *Set >= 0;
         ++Set)
      if (!Widest[*Set] || Width > Widths[*Set]) {
        Widest[*Set] = Class;
        Widths[*Set] = Width;
      }
  }
  return Widest;
}

LANES_WRAP("_ZNK4llvm17RegisterClassInfo16computePSetLimitEj", searchForLimit,
           limitOf, unsigned(const RegisterClassInfo *, unsigned));
unsigned limitOf(const RegisterClassInfo *Classes, unsigned Set) {
  if (!CurrentFunction->getTarget().getTargetTriple().isAArch64())
    return searchForLimit(Classes, Set);
  const TargetRegisterInfo &Target =
      *CurrentFunction->getSubtarget().getRegisterInfo();
  static const std::vector<const TargetRegisterClass *> Widest =
      widestClasses(Target);
  const TargetRegisterClass *Class = Widest[Set];
  unsigned Usable = Classes->getNumAllocatableRegs(Class);
  unsigned Reserved = Usable ? Class->getNumRegs() - Usable : 0;
  return Target.getRegPressureSetLimit(*CurrentFunction, Set) -
         (Reserved * Target.getRegClassWeight(Class).RegWeight);
}

} // namespace lanes
