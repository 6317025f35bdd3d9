// Does to an image what the compiler and the query tool do to a pack.

#include "Checksums.h"
#include "Evaluator/Emulation.h"
#include "Evaluator/Sample.h"
#include "lanes/Describe.h"
#include "lanes/Validate.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace lanes;

namespace {

/// Answers by the length of the question, so that both answers occur.
class ArbitraryFacts : public Facts {
  bool has(format::ConditionKind, StringRef Value) const override {
    return Value.size() % 2;
  }
};

} // namespace

static void describe(const IntrinsicRef &Callee, const Facts &Known) {
  const Image &Tables = *Callee.Tables;
  for (uint32_t Index : Tables.find(Callee.Name))
    describeType(Tables, Tables.instance(Index).Returns);
  describePrototype(Callee);
  describeCondition(Tables, Callee.Record->Requires, &Known);
  describeCondition(Tables, Callee.Record->Declared);
  chooseLowering(Callee, Known);
  for (const format::Parameter &Parameter : Callee.parameters()) {
    describeAllowed(Tables, Parameter);
    allows(Tables, Parameter, INT64_MIN, Known);
    allows(Tables, Parameter, "agent", Known);
  }
  for (const format::Lowering &Lowering : Tables.lowerings(*Callee.Record))
    printLowering(nulls(), Callee, Lowering, 0);
}

static void lower(const IntrinsicRef &Callee, const Facts &Known,
                  Evaluator &Engine, Module &Scratch) {
  for (const format::Lowering &Lowering :
       Callee.Tables->lowerings(*Callee.Record))
    for (Extreme Which : {Extreme::First, Extreme::Last}) {
      Expected<Function *> Sample =
          buildSample(Engine, Scratch, Callee, Lowering, Which, Known);
      // The compiler, too, verifies what a pack has built.
      if (Sample)
        verifyFunction(**Sample, &nulls());
      else
        consumeError(Sample.takeError());
      if (!Callee.takesImmediate())
        break;
    }
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::unique_ptr<char[]> Bytes(new char[Size]);
  std::copy_n(Data, Size, Bytes.get());
  mendChecksums(Bytes.get(), Size);
  Expected<Image> Tables = openValidated({Bytes.get(), Size});
  if (!Tables) {
    consumeError(Tables.takeError());
    return 0;
  }

  LLVMContext Context;
  Module Scratch("fuzz", Context);
  Scratch.setTargetTriple(Triple(Tables->name().starts_with("gpu")
                                     ? "amdgcn-amd-amdhsa"
                                     : "aarch64-unknown-linux-gnu"));
  Scratch.setDataLayout(Scratch.getTargetTriple().computeDataLayout());
  Evaluator Engine(Scratch);
  ArbitraryFacts Known;
  std::optional<Image> Meanings = Tables->meanings();
  constexpr unsigned VectorBits = 256;
  Emulation Emulated(std::vector<Image>(), Triple::aarch64, VectorBits);
  Emulated.Host = &Known;
  if (Meanings)
    Emulated.Meanings.push_back(*Meanings);
  Evaluator Emulator(Scratch, &Emulated);
  for (const format::Instance &Instance : Tables->instances()) {
    IntrinsicRef Callee{&*Tables, &Instance, Tables->string(Instance.Name)};
    describe(Callee, Known);
    lower(Callee, Known, Engine, Scratch);
    if (Meanings)
      lower(Callee, Known, Emulator, Scratch);
  }
  return 0;
}
