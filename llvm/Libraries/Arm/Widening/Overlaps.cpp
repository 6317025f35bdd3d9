#include "Libraries/Arm/Widening/Overlaps.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

namespace lanes::arm {

std::optional<Overlaps> Overlaps::of(const LoopShape &Shape, unsigned Turns,
                                     AAResults &Aliases) {
  constexpr size_t MostTests = 12;
  Overlaps Found;
  // Whether the store is not certain to meet an access \p Later turns after it.
  auto Add = [&](const Access &Store, const Access &Other, unsigned Later) {
    std::optional<int64_t> Step = Shape.Streams[Other.Stream].knownStep();
    int64_t Apart = Store.Offset - Other.Offset - Step.value_or(0) * Later;
    int64_t Least = Apart - Other.Size + 1, Most = Apart + Store.Size - 1;
    if (Store.Stream == Other.Stream)
      return (Step || !Later) && (Least > 0 || Most < 0);
    Distances &Harmful = Found.ByStreams[{Store.Stream, Other.Stream}];
    Harmful = {std::min(Harmful.Least, Least), std::max(Harmful.Most, Most)};
    return true;
  };
  for (auto [Place, Store] : enumerate(Shape.Accesses))
    if (isa<StoreInst>(Store.first))
      for (auto [OtherPlace, Other] : enumerate(Shape.Accesses))
        for (unsigned Later = OtherPlace <= Place; Later < Turns; ++Later)
          if (!Add(Store.second, Other.second, Later))
            return std::nullopt;

  auto Object = [&](unsigned Stream) {
    return MemoryLocation::getBeforeOrAfter(Shape.Streams[Stream].Pointer);
  };
  Found.ByStreams.remove_if([&](const auto &Each) {
    return Aliases.isNoAlias(Object(Each.first.first),
                             Object(Each.first.second));
  });
  if (Found.ByStreams.size() > MostTests)
    return std::nullopt;
  return Found;
}

Value *Overlaps::test(const LoopShape &Shape, IRBuilderBase &Builder,
                      SCEVExpander &Expander) const {
  Type *Address =
      Builder.getIntPtrTy(Builder.GetInsertBlock()->getDataLayout());
  auto Number = [&](int64_t Value) {
    return ConstantInt::getSigned(Address, Value);
  };
  auto Expand = [&](const SCEV *Expression) {
    return Expander.expandCodeFor(Expression, nullptr,
                                  Builder.GetInsertPoint());
  };
  auto Start = [&](const Stream &Of) {
    return Builder.CreatePtrToInt(Expand(Of.Start), Address);
  };
  auto Extent = [&](const Stream &Of) {
    Value *First = Start(Of);
    Value *Repeats = Builder.CreateZExtOrTrunc(Expand(Shape.Repeats), Address);
    Value *Last =
        Builder.CreateAdd(First, Builder.CreateMul(Repeats, Expand(Of.Step)));
    auto Bound = [&](Intrinsic::ID Extreme, int64_t Offset) {
      return Builder.CreateAdd(
          Builder.CreateBinaryIntrinsic(Extreme, First, Last), Number(Offset));
    };
    return std::pair{Bound(Intrinsic::umin, Of.Begin),
                     Bound(Intrinsic::umax, Of.End)};
  };

  Value *Any = Builder.getFalse();
  for (const auto &[Pair, Harmful] : ByStreams) {
    const Stream &Stored = Shape.Streams[Pair.first];
    const Stream &Other = Shape.Streams[Pair.second];
    Value *Meets = nullptr;
    if (Stored.Step == Other.Step && Stored.knownStep()) {
      Value *From = Builder.CreateAdd(Start(Stored), Number(Harmful.Least));
      Meets = Builder.CreateICmpULE(Builder.CreateSub(Start(Other), From),
                                    Number(Harmful.Most - Harmful.Least));
    } else {
      auto [Begin, End] = Extent(Stored);
      auto [OtherBegin, OtherEnd] = Extent(Other);
      Value *BeginsBefore = Builder.CreateICmpULT(Begin, OtherEnd);
      Meets = Builder.CreateAnd(BeginsBefore,
                                Builder.CreateICmpULT(OtherBegin, End));
    }
    Any = Builder.CreateOr(Meets, Any);
  }
  return Any;
}

} // namespace lanes::arm
