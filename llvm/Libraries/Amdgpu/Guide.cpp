#include "Libraries/Amdgpu/Guide.h"
#include "Guide/Callers.h"
#include "Libraries/Amdgpu/Gpus.h"
#include "Libraries/Amdgpu/ImageDetails.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Target/TargetOptions.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace lanes::amdgpu {

/// Later arguments of a function arrive on the stack.
static constexpr unsigned ArgumentRegisters = 31;

static unsigned dwordsIn(const Value &Held, const DataLayout &Layout) {
  return divideCeil(Layout.getTypeSizeInBits(Held.getType()), 32);
}

/// Makes \p Held appear in registers, at no cost.
static void conjure(IRBuilderBase &Builder, Value &Held, bool IsUniform) {
  const DataLayout &Layout = Builder.GetInsertBlock()->getDataLayout();
  Type *Ty = Held.getType();
  unsigned Dwords = dwordsIn(Held, Layout);
  Type *Registers = Builder.getInt32Ty();
  if (Dwords > 1)
    Registers = FixedVectorType::get(Registers, Dwords);
  Value *Bits = Builder.CreateCall(InlineAsm::get(
      FunctionType::get(Registers, false), "", IsUniform ? "=s" : "=v", true));
  if (Dwords * 32 != Layout.getTypeSizeInBits(Ty) || Ty->isPointerTy())
    Bits = Builder.CreateTrunc(
        Builder.CreateBitCast(Bits, Builder.getIntNTy(Dwords * 32)),
        Builder.getIntNTy(Layout.getTypeSizeInBits(Ty)));
  Held.replaceAllUsesWith(Builder.CreateBitOrPointerCast(Bits, Ty));
}

/// A kernel has an image's descriptor in scalar registers already.
static void conjureDescriptors(Function &Sample) {
  for (Instruction &Each : instructions(Sample)) {
    auto *Call = dyn_cast<CallInst>(&Each);
    Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (!Callee || !Callee->getName().starts_with("llvm.amdgcn.image."))
      continue;
    IRBuilder<> Builder(Call);
    for (Value *Operand : Call->args())
      if (isa<LoadInst>(Operand))
        conjure(Builder, *Operand, /*IsUniform=*/true);
  }
}

/// Unlike a kernel, a function saves the inactive lanes that it borrows. A
/// naked one does not, and gets no arguments.
static void keepOffTheStack(Function &Sample) {
  using namespace PatternMatch;
  bool IsNaked =
      any_of(instructions(Sample),
             [](Instruction &Each) {
               return match(&Each, m_Intrinsic<Intrinsic::amdgcn_strict_wwm>());
             }) &&
      none_of(Sample.args(),
              [](Argument &Each) { return Each.getType()->isAggregateType(); });
  if (IsNaked)
    Sample.addFnAttr(Attribute::Naked);
  IRBuilder<> Builder(&Sample.front().front());
  unsigned Used = 0;
  for (Argument &Parameter : Sample.args()) {
    bool IsUniform = Parameter.hasInRegAttr();
    if (Parameter.getType()->isAggregateType() || (IsUniform && !IsNaked))
      continue;
    Used += dwordsIn(Parameter, Sample.getDataLayout());
    if (IsNaked || Used > ArgumentRegisters)
      conjure(Builder, Parameter, IsUniform);
  }
}

namespace {

class Guide final : public TargetGuide {
  Triple triple() const override { return Triple("amdgcn-amd-amdhsa"); }
  bool isGpu() const override { return true; }

  Expected<const Subtarget *> parse(TargetName Name,
                                    SubtargetCache &Cache) const override {
    StringRef Gpu = Name.Cpu.split('+').first;
    if (!Name.Arch.empty() || AMDGPU::parseArchAMDGCN(Gpu) == AMDGPU::GK_NONE)
      return nullptr;
    return &Cache.get(triple(), Gpu, "");
  }

  std::vector<TargetName> processors() const override {
    std::vector<TargetName> Names;
    for (StringRef Gpu : gpuNames())
      Names.push_back({.Cpu = Gpu});
    return Names;
  }

  std::optional<TargetFacts>
  defaultCaller(const IntrinsicRef &Callee,
                SubtargetCache &Cache) const override {
    SmallVector<StringRef, 80> Gpus = {"gfx942",  "gfx1201", "gfx950",
                                       "gfx1250", "gfx1100", "gfx1030"};
    if (!existsOnArchitecture(Cache.get(triple(), Gpus[0], ""), Callee))
      return std::nullopt;
    AMDGPU::fillValidArchListAMDGCN(Gpus);
    for (StringRef Gpu : Gpus)
      for (StringRef Wave : {"", "+wavefrontsize64"})
        if (auto Known = callerOn(Cache.get(triple(), Gpu, Wave), Callee))
          return Known;
    return std::nullopt;
  }

  std::string describeNeeds(const IntrinsicRef &Callee,
                            SubtargetCache &) const override {
    auto GpusWith = [&](StringRef Wave) {
      return describeGpus([&](const Subtarget &Mode) {
        return (Wave.empty() || Mode.hasFeature(Wave)) &&
               callerOn(Mode, Callee);
      });
    };
    std::string Gpus = GpusWith("");
    if (Gpus == describeGpus([](const Subtarget &) { return true; }))
      Gpus = "any AMD GPU";
    if (GpusWith("wavefrontsize64").empty())
      return Gpus + ", in wave32";
    bool HasBothWaves = anyGpu([&](const TargetFacts &Mode) {
      return Mode.target().features().contains("wavefrontsize64") &&
             callerOn(Mode.target(), Callee);
    });
    if (HasBothWaves && GpusWith("wavefrontsize32").empty())
      return Gpus + ", with -mwavefrontsize64";
    return Gpus;
  }

  void addDetails(const IntrinsicRef &Callee, ArrayRef<StringRef> Opcodes,
                  std::vector<Detail> &To) const override {
    addImageDetails(Callee.Name, Opcodes, To);
  }

  void prepareModule(Module &Batch) const override {
    Batch.addModuleFlag(Module::Error, "amdhsa_code_object_version",
                        CodeObjectVersionKind::COV_6);
  }

  void prepareSample(Function &Sample, const TargetFacts &) const override {
    Sample.setConvergent();
    // Accumulators would otherwise be copied to these registers and back.
    Sample.addFnAttr("amdgpu-agpr-alloc", "0");
    // A descriptor that differed between lanes would put a loop around the
    // call.
    for (Argument &Parameter : Sample.args())
      if (StringRef Name = Parameter.getName(); Name.contains("rsrc") ||
                                                Name.starts_with("samp") ||
                                                Name == "soffset")
        Parameter.addAttr(Attribute::InReg);
    conjureDescriptors(Sample);
    keepOffTheStack(Sample);
    // A function starts with a wait, which would absorb one that follows it.
    if (IRBuilder<> Builder(&Sample.front().front()); Sample.arg_empty())
      Builder.CreateCall(InlineAsm::get(
          FunctionType::get(Builder.getVoidTy(), false), "", "", true));
  }

  bool isPlumbing(StringRef Mnemonic) const override {
    return Mnemonic.starts_with("s_wait") ||
           is_contained({"s_nop", "s_delay_alu", "s_clause", "s_mov_b32",
                         "v_mov_b32_e32", "v_dual_mov_b32", "v_mov_b64_e32"},
                        Mnemonic);
  }
};

} // namespace

const TargetGuide &targetGuide() {
  static constexpr Guide Instance;
  return Instance;
}

} // namespace lanes::amdgpu
