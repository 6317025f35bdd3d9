#include "Libraries/OpenCL/Samplers.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace lanes::opencl {

using Descriptor = std::array<uint32_t, 4>;

/// The hardware's number for a CLK_ADDRESS_ mode.
static unsigned clampMode(unsigned Addressing) {
  enum { ClampToEdge = 2, Repeat = 6, MirroredRepeat = 8 };
  enum { Wrap = 0, Mirror = 1, LastTexel = 2, Border = 6 };
  switch (Addressing) {
  case ClampToEdge:
    return LastTexel;
  case Repeat:
    return Wrap;
  case MirroredRepeat:
    return Mirror;
  default:
    return Border;
  }
}

/// \p Flags are the CLK_ constants. The border is left transparent black.
static Descriptor describe(unsigned Flags, unsigned Generation,
                           bool ReadsLevels) {
  bool IsNormalized = Flags & 1, IsLinear = Flags & 0x20;
  Descriptor Words = {};
  auto Set = [&](unsigned Bit, uint32_t Field) {
    Words[Bit / 32] |= Field << Bit % 32;
  };
  for (unsigned Axis : seq(3))
    Set(3 * Axis, clampMode(Flags & 0xe));
  Set(12, 3); // A depth would be compared by <=.
  Set(15, !IsNormalized);
  Set(28, 1);                            // Cubes do not wrap.
  Set(Generation < 12 ? 44 : 45, 0xfff); // The last level, in 256ths.
  Set(84, IsLinear);                     // To magnify.
  Set(86, IsLinear);                     // To minify.
  Set(90, ReadsLevels && IsNormalized);  // The nearest level, or the first.
  if (Generation >= 9)
    Set(Generation == 9 ? 95 : 93, 1); // No anisotropy without mipmaps.
  return Words;
}

static bool choosesLevel(const Function &Callee) {
  StringRef Name = Callee.getName();
  return !Callee.use_empty() &&
         Name.consume_front("llvm.amdgcn.image.sample.") &&
         (Name.starts_with("l.") || Name.starts_with("d."));
}

static unsigned generationOf(const Function &Code) {
  return AMDGPU::getIsaVersion(
             Code.getFnAttribute("target-cpu").getValueAsString())
      .Major;
}

void defineSamplers(Module &Module) {
  Function *Translate = Module.getFunction("__translate_sampler_initializer");
  if (!Translate)
    return;
  bool ReadsLevels = any_of(Module, choosesLevel);
  SmallDenseMap<Constant *, GlobalVariable *> Samplers;
  for (User *Each : make_early_inc_range(Translate->users())) {
    auto *Call = dyn_cast<CallInst>(Each);
    const auto *Flags =
        Call && Call->arg_size() == 1 && Call->getType()->isPointerTy()
            ? dyn_cast<ConstantInt>(Call->getArgOperand(0))
            : nullptr;
    unsigned Generation = Flags ? generationOf(*Call->getFunction()) : 0;
    if (Generation < 7)
      continue;
    Descriptor Described =
        describe(Flags->getZExtValue(), Generation, ReadsLevels);
    Constant *Words = ConstantDataVector::get(Module.getContext(),
                                              ArrayRef<uint32_t>(Described));
    GlobalVariable *&Sampler = Samplers[Words];
    if (!Sampler) {
      Sampler = new GlobalVariable(
          Module, Words->getType(), true, GlobalValue::PrivateLinkage, Words,
          "sampler", nullptr, GlobalValue::NotThreadLocal,
          Call->getType()->getPointerAddressSpace());
      Sampler->setAlignment(Align(16));
      Sampler->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
    }
    Call->replaceAllUsesWith(Sampler);
    Call->eraseFromParent();
  }
  if (Translate->use_empty() &&
      (Translate->isDeclaration() || Translate->hasLocalLinkage()))
    Translate->eraseFromParent();
}

} // namespace lanes::opencl
