// Lowers an intrinsic by itself, to type-check it or to show what it becomes.

#ifndef LANES_EVALUATOR_SAMPLE_H
#define LANES_EVALUATOR_SAMPLE_H

#include "Evaluator/Evaluator.h"

namespace lanes {

/// Which of its allowed values each immediate gets. Either end of a range tends
/// to fold away; a typical value does not.
enum class Extreme : uint8_t { First, Last, Typical };

/// The value of an immediate, from the spans that apply. Fails if none does.
Outcome sampleImmediate(llvm::LLVMContext &Context, const Image &Tables,
                        const format::Parameter &Parameter, Extreme Which,
                        const Facts &Known);

/// Adds a function to \p Into that takes the parameters other than immediates,
/// in their natural types, and returns the result of \p Lowering.
llvm::Expected<llvm::Function *> buildSample(Evaluator &Engine,
                                             llvm::Module &Into,
                                             const IntrinsicRef &Callee,
                                             const format::Lowering &Lowering,
                                             Extreme Which, const Facts &Known);
/// The same, with a value from \p Choose for each immediate.
llvm::Expected<llvm::Function *>
buildSample(Evaluator &Engine, llvm::Module &Into, const IntrinsicRef &Callee,
            const format::Lowering &Lowering,
            llvm::function_ref<Outcome(const format::Parameter &)> Choose,
            const Facts &Known);

} // namespace lanes

#endif
