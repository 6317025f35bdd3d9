// Turns OpenCL's orders, scopes and accuracies into what instructions carry.

#include "Libraries/OpenCL/Hooks.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::opencl {

static Outcome knownOr(const Step &S) {
  return Operand::literal(S.Builder.getContext(),
                          S[0].integer().value_or(S.number(1)));
}

static Outcome scope(const Step &S) {
  // By the value of memory_scope. The empty name is the whole system.
  static constexpr StringRef Names[] = {"singlethread", "workgroup", "agent",
                                        "", "wavefront"};
  uint64_t Scope = S[0].integer().value_or(-1);
  return Operand::text(S.module().getTargetTriple().isAMDGCN() &&
                               Scope < std::size(Names)
                           ? Names[Scope]
                           : "");
}

static Outcome exactly(const Step &S) {
  S.Builder.clearFastMathFlags();
  return S.nothing();
}

static Outcome roughly(const Step &S) {
  FastMathFlags &Flags = S.Builder.getFastMathFlags();
  Flags.setApproxFunc();
  Flags.setAllowReciprocal();
  return S.nothing();
}

static Outcome within(const Step &S) {
  auto *Result = dyn_cast<Instruction>(S[1].Val);
  if (Result && isa<FPMathOperator>(Result)) {
    Result->setMetadata(
        LLVMContext::MD_fpmath,
        MDBuilder(Result->getContext()).createFPMath(float(S.number(0))));
    // The back end needs this to make one instruction of 1 / sqrt(x).
    Result->setHasAllowContract(true);
  }
  return S[1];
}

ArrayRef<Operation> argumentHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"opencl.knownOr", {Value, Number}, knownOr},
      {"opencl.scope", {Value}, scope},
      {"opencl.exactly", {}, exactly},
      {"opencl.roughly", {}, roughly},
      {"opencl.within", {Number, Value}, within},
  };
  return Table;
}

} // namespace lanes::opencl
