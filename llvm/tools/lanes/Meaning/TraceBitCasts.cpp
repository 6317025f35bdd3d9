// How the Tracer follows a lane whose bits are read as another type.

#include "Tracer.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace lanes {

using enum LaneTerm::Binding;

/// Whether these integers are floats, or zeros, that have only changed places.
static bool isOnlyMoved(Value *Bits) {
  if (auto *Known = dyn_cast<Constant>(Bits))
    return Known->isNullValue() || isa<UndefValue>(Known);
  auto *Step = dyn_cast<Instruction>(Bits);
  if (!Step)
    return false;
  auto Moved = [&](unsigned Index) {
    return isOnlyMoved(Step->getOperand(Index));
  };
  if (isa<BitCastInst>(Step))
    return Step->getOperand(0)->getType()->isFPOrFPVectorTy() &&
           Step->getOperand(0)->getType()->getScalarSizeInBits() ==
               Step->getType()->getScalarSizeInBits();
  if (isa<ShuffleVectorInst, InsertElementInst, InsertValueInst>(Step))
    return Moved(0) && Moved(1);
  if (isa<PHINode>(Step))
    return all_of(Step->operand_values(), isOnlyMoved);
  if (isa<SelectInst>(Step))
    return Moved(1) && Moved(2);
  if (isa<ExtractElementInst, ExtractValueInst, FreezeInst>(Step))
    return Moved(0);
  return isa<LoadInst>(Step) ||
         match(Step, m_Intrinsic<Intrinsic::masked_load>()) ||
         match(Step, m_Intrinsic<Intrinsic::masked_gather>());
}

/// One of the two halves of a lane that was put together from narrower ones.
std::optional<LaneTerm> Tracer::ofPiece(Value *Whole, unsigned Lane,
                                        unsigned Piece, unsigned Bits) {
  LaneTerm Zero = LaneTerm::constant(APInt(Bits, 0));
  Value *A = nullptr, *B = nullptr;
  if (match(Whole, m_ZExt(m_Value(A))) && laneBits(A) == Bits)
    return Piece ? Zero : trace(A, Lane);
  if (match(Whole, m_BitCast(m_Value(A))) && laneBits(A) == Bits &&
      A->getType()->isIntOrIntVectorTy())
    return trace(A, (2 * Lane) + Piece);
  if (match(Whole, m_Shl(m_Value(A), m_SpecificInt(Bits))))
    return Piece ? ofPiece(A, Lane, 0, Bits) : Zero;
  if (match(Whole, m_LShr(m_Value(A), m_SpecificInt(Bits))))
    return Piece ? Zero : ofPiece(A, Lane, 1, Bits);
  if (match(Whole, m_And(m_Value(A), m_SpecificInt(maxUIntN(Bits)))))
    return Piece ? Zero : ofPiece(A, Lane, 0, Bits);
  if (!match(Whole, m_Or(m_Value(A), m_Value(B))))
    return std::nullopt;
  auto First = ofPiece(A, Lane, Piece, Bits),
       Second = ofPiece(B, Lane, Piece, Bits);
  if (First && First->Known == Zero.Known)
    return Second;
  return Second && Second->Known == Zero.Known ? First : std::nullopt;
}

LaneTerm Tracer::ofBitCast(CastInst &Step, unsigned Lane) {
  Value *From = Step.getOperand(0);
  unsigned FromBits = laneBits(From), ToBits = laneBits(&Step);
  bool FromFloat = From->getType()->isFPOrFPVectorTy(),
       ToFloat = Step.getType()->isFPOrFPVectorTy();
  if (FromBits == ToBits) {
    if (KeepsFloats && FromFloat)
      return Tracer(Subject).trace(From, Lane);
    if (!ToFloat || !isOnlyMoved(From))
      return LaneTerm::apply(ToFloat ? "float_of_bits($)" : "bits($)", Atom,
                             trace(From, Lane))
          .withSign(false);
    Tracer Moves(Subject);
    Moves.KeepsFloats = true;
    return Moves.trace(From, Lane);
  }
  if (FromFloat || ToFloat || !FromBits ||
      (ToBits % FromBits && FromBits % ToBits))
    return {};
  if (FromBits < ToBits) {
    LaneTerm Whole;
    for (unsigned Piece : seq(ToBits / FromBits))
      Whole.Pieces.push_back(trace(From, (Lane * (ToBits / FromBits)) + Piece));
    return Whole;
  }
  unsigned Count = FromBits / ToBits, Piece = Lane % Count;
  if (Count == 2 && ToBits <= 32)
    if (std::optional<LaneTerm> Half = ofPiece(From, Lane / 2, Piece, ToBits))
      return *Half;
  LaneTerm Whole = trace(From, Lane / Count);
  if (!Whole.Pieces.empty())
    return Whole.Pieces.size() == Count ? Whole.Pieces[Piece] : LaneTerm();
  if (Piece)
    Whole = LaneTerm::apply(
        "$ >> $", Shift,
        {Whole, LaneTerm::constant(APInt(32, uint64_t(Piece) * ToBits))});
  return LaneTerm::apply("narrow($)", Atom, Whole);
}

} // namespace lanes
