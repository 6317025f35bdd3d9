#include "Lowering/Guest.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

static constexpr StringLiteral Key = "lanes.guest";

void Guest::declare(Module &Into, Triple::ArchType Architecture,
                    unsigned VectorBits, bool IsGeneric) {
  LLVMContext &Context = Into.getContext();
  auto Number = [&](unsigned Value) {
    return ConstantAsMetadata::get(
        ConstantInt::get(Type::getInt32Ty(Context), Value));
  };
  Into.getOrInsertNamedMetadata(Key)->addOperand(MDNode::get(
      Context, {Number(Architecture), Number(VectorBits), Number(IsGeneric)}));
}

std::unique_ptr<Guest> Guest::take(Module &Into, const Catalog &Libraries) {
  NamedMDNode *Declared = Into.getNamedMetadata(Key);
  if (!Declared)
    return nullptr;
  const MDNode *Numbers = Declared->getOperand(0);
  Declared->eraseFromParent();
  auto Number = [&](unsigned Index) {
    return mdconst::extract<ConstantInt>(Numbers->getOperand(Index))
        ->getZExtValue();
  };
  return std::make_unique<Guest>(
      Into, Emulation(Libraries, Triple::ArchType(Number(0)), Number(1)),
      Number(2));
}

/// A built-in library that exists everywhere has lowerings for the host. A
/// pack that does not say where it exists is taken to be the guest's.
bool Guest::owns(const Image &Library, const TargetFacts &Known) {
  auto ExistsWith = [&](const Facts &Given) {
    return mayHold(Library, Library.library().Declared, Given,
                   format::ConditionKind::Arch);
  };
  return ExistsWith(GuestFacts(Known, Known.target())) &&
         !(Library.isBuiltIn() && ExistsWith(noFacts()));
}

void Guest::mark(BasicBlock &Block) {
  Block.getTerminator()->setMetadata(Key, MDNode::get(Block.getContext(), {}));
}

bool Guest::takeMark(BasicBlock &Block) {
  bool IsMarked = Block.getTerminator()->hasMetadata(Key);
  Block.getTerminator()->setMetadata(Key, nullptr);
  return IsMarked;
}

Evaluator &Guest::evaluator(const TargetFacts &Known) {
  Host.Known = &Known;
  Emulated.Host = IsGeneric ? nullptr : &Host;
  return Engine;
}

bool Guest::HostFacts::has(format::ConditionKind Kind, StringRef Value) const {
  return Kind == format::ConditionKind::Feature
             ? Known->target().hasHostFeature(Value)
             : Known->has(Kind, Value);
}

} // namespace lanes
