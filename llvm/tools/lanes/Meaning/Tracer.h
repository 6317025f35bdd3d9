// Follows one lane of a result back to the lanes of the arguments.

#ifndef LANES_MEANING_TRACER_H
#define LANES_MEANING_TRACER_H

#include "Specimen.h"
#include "Term.h"
#include <map>

namespace llvm {
class CallInst;
class CastInst;
} // namespace llvm

namespace lanes {

class Tracer {
public:
  explicit Tracer(const Specimen &Subject);

  /// Of the value that is returned. \p Part is its place in a tuple.
  LaneTerm result(unsigned Part, unsigned Lane);
  /// Whether a path for NaNs or other rare values was left out.
  bool IsApproximate = false;

private:
  static unsigned lanesIn(llvm::Value *Of);
  static unsigned laneBits(llvm::Value *Of);

  LaneTerm trace(llvm::Value *Of, unsigned Lane, unsigned Part = 0);
  LaneTerm ofArgument(const llvm::Argument &Parameter, unsigned Lane,
                      unsigned Part);
  LaneTerm ofInstruction(llvm::Instruction &Step, unsigned Lane, unsigned Part);
  LaneTerm ofBinary(llvm::Instruction &Step, unsigned Lane);
  LaneTerm ofSelect(llvm::Instruction &Step, unsigned Lane);
  std::optional<LaneTerm> ofPiece(llvm::Value *Whole, unsigned Lane,
                                  unsigned Piece, unsigned Bits);
  LaneTerm ofCast(llvm::CastInst &Step, unsigned Lane);
  LaneTerm ofBitCast(llvm::CastInst &Step, unsigned Lane);
  LaneTerm ofCall(llvm::CallInst &Step, unsigned Lane);
  LaneTerm ofLoad(llvm::Value *Address, llvm::Type *Loaded, unsigned Lane);
  LaneTerm ofAllLanes(llvm::Value *Vector);
  const Specimen::Input &inputOf(const llvm::Argument &Parameter) const;

  const Specimen &Subject;
  /// Set where floats travel as integers, and are said as floats.
  bool KeepsFloats = false;
  /// The test of the choice that is being traced, which holds here.
  LaneTerm Assumed;
  /// The blocks of the usual path, and what it returns.
  llvm::SmallDenseMap<llvm::BasicBlock *, llvm::BasicBlock *> Predecessors;
  llvm::Value *Returned = nullptr;
  std::map<std::tuple<llvm::Value *, unsigned, unsigned>, LaneTerm> Traced;
};

} // namespace lanes

#endif
