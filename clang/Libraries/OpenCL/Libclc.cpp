#include "Libraries/OpenCL/Libclc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/IRMover.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace lanes::opencl {

/// The library is built for no GPU in particular. A function can be inlined
/// only if it is compiled as its caller is.
static AttrBuilder settingsOf(const Module &Into) {
  AttrBuilder Settings(Into.getContext());
  auto Own =
      find_if(Into, [](const Function &F) { return !F.isDeclaration(); });
  for (StringRef Kind : {"target-cpu", "target-features", "denormal-fp-math",
                         "denormal-fp-math-f32"})
    if (Own != Into.end() && Own->hasFnAttribute(Kind))
      Settings.addAttribute(Own->getFnAttribute(Kind));
  return Settings;
}

/// Reads the bodies of \p Roots, and gives all that they refer to.
static Expected<SetVector<Constant *>>
readClosure(ArrayRef<GlobalValue *> Roots) {
  SetVector<Constant *> Reached(Roots.begin(), Roots.end());
  auto AddOperands = [&](User &Of) {
    for (Value *Operand : Of.operands())
      if (isa<Constant>(Operand) && !isa<ConstantData>(Operand))
        Reached.insert(cast<Constant>(Operand));
  };
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    if (auto *Code = dyn_cast<Function>(Reached[Next])) {
      if (Error Failure = Code->materialize())
        return Failure;
      for (Instruction &Each : instructions(*Code))
        AddOperands(Each);
    }
    AddOperands(*Reached[Next]);
  }
  return Reached;
}

/// A module of only \p Roots and what they need, taken out of \p Library.
/// Linking from all of it would visit each of its thousands of functions.
static Expected<std::unique_ptr<Module>>
takeExcerpt(Module &Library, ArrayRef<GlobalValue *> Roots) {
  Expected<SetVector<Constant *>> Needed = readClosure(Roots);
  if (!Needed)
    return Needed.takeError();
  auto Excerpt = std::make_unique<Module>("libclc", Library.getContext());
  Excerpt->setTargetTriple(Library.getTargetTriple());
  Excerpt->setDataLayout(Library.getDataLayout());
  for (Constant *Each : *Needed)
    if (auto *Code = dyn_cast<Function>(Each)) {
      Code->removeFromParent();
      Excerpt->getFunctionList().push_back(Code);
    } else if (auto *Table = dyn_cast<GlobalVariable>(Each)) {
      Table->removeFromParent();
      Excerpt->insertGlobalVariable(Table);
    }
  return Excerpt;
}

Error linkLibclc(Module &Into, StringRef Path, ArrayRef<StringRef> Symbols) {
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return errorCodeToError(File.getError());
  auto Loaded = getOwningLazyBitcodeModule(std::move(*File), Into.getContext());
  if (!Loaded)
    return Loaded.takeError();
  // The context owns it too, and lanes-clang never spends time to free that.
  Module &Library = *Loaded->release();
  if (!Library.getTargetTriple().isAMDGCN())
    return createStringError("it is not for amdgcn");

  std::vector<GlobalValue *> Roots;
  std::vector<std::string> Moved;
  for (StringRef Symbol : Symbols)
    if (Function *Found = Library.getFunction(Symbol);
        Found && !Found->isDeclaration()) {
      Roots.push_back(Found);
      Moved.push_back(Symbol.str());
    }
  auto Excerpt = takeExcerpt(Library, Roots);
  if (!Excerpt)
    return Excerpt.takeError();
  AttrBuilder Settings = settingsOf(Into);
  auto AddCallee = [&](GlobalValue &Callee, const IRMover::ValueAdder &Add) {
    Moved.push_back(Callee.getName().str());
    Add(Callee);
  };
  if (Error Failure = IRMover(Into).move(std::move(*Excerpt), Roots, AddCallee,
                                         /*IsPerformingImport=*/false))
    return Failure;
  for (const std::string &Name : Moved) {
    GlobalValue *Definition = Into.getNamedValue(Name);
    if (!Definition || Definition->isDeclaration())
      continue;
    Definition->setLinkage(GlobalValue::InternalLinkage);
    if (auto *Code = dyn_cast<Function>(Definition))
      Code->addFnAttrs(Settings);
  }
  return Error::success();
}

void defineAddressSpaceCasts(Module &Into) {
  for (StringRef Name : {"__to_global", "__to_local", "__to_private"}) {
    Function *Cast = Into.getFunction(Name);
    if (!Cast || !Cast->isDeclaration() || Cast->arg_size() != 1 ||
        !Cast->getArg(0)->getType()->isPointerTy() ||
        !Cast->getReturnType()->isPointerTy())
      continue;
    Cast->addFnAttrs(settingsOf(Into));
    Cast->setLinkage(GlobalValue::InternalLinkage);
    IRBuilder<> Builder(BasicBlock::Create(Into.getContext(), "", Cast));
    Value *Pointer = Cast->getArg(0);
    Value *IsLocal =
        Builder.CreateIntrinsic(Intrinsic::amdgcn_is_shared, {Pointer});
    Value *IsPrivate =
        Builder.CreateIntrinsic(Intrinsic::amdgcn_is_private, {Pointer});
    Value *Fits = Name == "__to_local" ? IsLocal : IsPrivate;
    if (Name == "__to_global")
      Fits = Builder.CreateNot(Builder.CreateOr(IsLocal, IsPrivate));
    // Only the cast knows the null pointer of the narrower space.
    Builder.CreateRet(Builder.CreateAddrSpaceCast(
        Builder.CreateSelect(Fits, Pointer,
                             Constant::getNullValue(Pointer->getType())),
        Cast->getReturnType()));
  }
}

} // namespace lanes::opencl
