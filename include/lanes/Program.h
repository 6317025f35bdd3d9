// Decodes the code of a lowering.

#ifndef LANES_PROGRAM_H
#define LANES_PROGRAM_H

#include "lanes/Format.h"
#include "llvm/ADT/ArrayRef.h"
#include <optional>

namespace lanes {

inline uint32_t encodeOperand(format::OperandKind Kind, uint32_t Index) {
  return Index << format::OperandKindBits | uint32_t(Kind);
}
inline format::OperandKind operandKind(uint32_t Word) {
  return format::OperandKind(Word & ((1U << format::OperandKindBits) - 1));
}
inline uint32_t operandIndex(uint32_t Word) {
  return Word >> format::OperandKindBits;
}

struct ProgramStep {
  format::StringId Operation;
  llvm::ArrayRef<uint32_t> Operands;
};

/// Removes the first step from \p Code. What remains when there is none is the
/// result operand, unless the program is malformed.
inline std::optional<ProgramStep> takeStep(llvm::ArrayRef<uint32_t> &Code) {
  if (Code.size() < 2 || Code[1] > Code.size() - 2)
    return std::nullopt;
  ProgramStep Step{Code[0], Code.slice(2, Code[1])};
  Code = Code.drop_front(2 + Step.Operands.size());
  return Step;
}

} // namespace lanes

#endif
