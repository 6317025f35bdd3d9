#include "Libraries/Amdgpu/Gpus.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace lanes::amdgpu {
namespace {

/// One GPU, in each wave size that it has.
struct Gpu {
  StringRef Name;
  std::vector<Subtarget> Modes;
};

} // namespace

/// Oldest first, and without aliases and generic targets.
static std::vector<Gpu> listGpus() {
  Triple Amdhsa("amdgcn-amd-amdhsa");
  SmallVector<StringRef, 128> Names;
  AMDGPU::fillValidArchListAMDGCN(Names);
  std::vector<Gpu> Gpus;
  for (StringRef Name : Names) {
    if (!Name.starts_with("gfx") || Name.ends_with("generic"))
      continue;
    auto &Modes = Gpus.emplace_back(Name).Modes;
    const Subtarget &Usual = Modes.emplace_back(Amdhsa, Name, "");
    if (Usual.hasFeature("wavefrontsize32") &&
        !Usual.hasFeature("gfx1250-insts"))
      // Filled in now, so that threads can share the list.
      Modes.emplace_back(Amdhsa, Name, "+wavefrontsize64").info();
  }
  return Gpus;
}

static ArrayRef<Gpu> allGpus() {
  static const std::vector<Gpu> Gpus = listGpus();
  return Gpus;
}

bool anyGpu(function_ref<bool(const TargetFacts &)> Test) {
  return any_of(allGpus(), [&](const Gpu &Each) {
    return any_of(Each.Modes, [&](const Subtarget &Mode) {
      return Test(TargetFacts(Mode));
    });
  });
}

SmallVector<StringRef, 0> gpuNames() {
  return map_to_vector<0>(allGpus(), [](const Gpu &Each) { return Each.Name; });
}

std::string describeGpus(function_ref<bool(const Subtarget &)> Test) {
  auto Runs = [&](const Gpu &Each) { return any_of(Each.Modes, Test); };
  SmallVector<std::string> Items;
  for (ArrayRef<Gpu> Rest = allGpus().drop_until(Runs); !Rest.empty();) {
    ArrayRef<Gpu> Stretch = Rest.take_while(Runs);
    if (Stretch.size() > 2)
      Items.push_back(
          formatv("{0} to {1}", Stretch.front().Name, Stretch.back().Name));
    else
      for (const Gpu &Each : Stretch)
        Items.push_back(Each.Name.str());
    Rest = Rest.drop_front(Stretch.size()).drop_until(Runs);
  }
  return join(Items, ", ");
}

std::string explainGpus(const IntrinsicRef &Callee, const Subtarget &Target) {
  std::string Gpus = describeGpus([&](const Subtarget &Mode) {
    return holds(*Callee.Tables, Callee.Record->Requires, TargetFacts(Mode));
  });
  if (Gpus.empty())
    return formatv("LLVM 22 cannot compile '{0}' for any GPU", Callee.Name);
  bool IsWave32 = Target.hasFeature("wavefrontsize32");
  Subtarget OtherWave(
      Target.triple(), Target.cpu(),
      (Target.features() + (IsWave32 ? ",-wavefrontsize32,+wavefrontsize64"
                                     : ",-wavefrontsize64,+wavefrontsize32"))
          .str());
  if (Target.hasFeature("gfx10-insts") && !Target.hasFeature("gfx1250-insts") &&
      holds(*Callee.Tables, Callee.Record->Requires, TargetFacts(OtherWave)))
    return formatv("'{0}' needs {1}; it is available on {2}", Callee.Name,
                   IsWave32 ? "wave64 (-mwavefrontsize64)"
                            : "wave32 (-mno-wavefrontsize64)",
                   Gpus);
  if (Target.cpu().empty())
    return formatv("'{0}' needs -mcpu; it is available on {1}", Callee.Name,
                   Gpus);
  return formatv("'{0}' is not available on {1}; it is available on {2}",
                 Callee.Name, Target.cpu(), Gpus);
}

} // namespace lanes::amdgpu
