// Decides the conditions of an image, and what depends on them.

#ifndef LANES_CONDITION_H
#define LANES_CONDITION_H

#include "lanes/Image.h"

namespace lanes {

/// What is true of a translation unit or of one function.
class Facts {
public:
  virtual ~Facts() = default;
  virtual bool has(format::ConditionKind Kind, llvm::StringRef Value) const = 0;
};

bool holds(const Image &Tables, format::ConditionId Id, const Facts &Known);

/// Whether the condition could hold if only the facts of kind \p Fixed were
/// settled.
bool mayHold(const Image &Tables, format::ConditionId Id, const Facts &Known,
             format::ConditionKind Fixed);

/// The first lowering of \p Callee that applies, if any does.
const format::Lowering *chooseLowering(const IntrinsicRef &Callee,
                                       const Facts &Known);

/// Whether an immediate may have this value.
bool allows(const Image &Tables, const format::Parameter &Parameter,
            int64_t Value, const Facts &Known);
bool allows(const Image &Tables, const format::Parameter &Parameter,
            llvm::StringRef Value, const Facts &Known);

/// Whether an immediate is a string literal rather than a number.
inline bool takesText(const Image &Tables, const format::Parameter &Parameter) {
  return Tables.type(Parameter.Type).Kind == format::TypeKind::Pointer;
}

} // namespace lanes

#endif
