// Puts the records of an image into words, for messages, dumps and headers.

#ifndef LANES_DESCRIBE_H
#define LANES_DESCRIBE_H

#include "lanes/Condition.h"
#include <string>

namespace lanes {

/// As written in C.
std::string describeType(const Image &Tables, format::TypeId Id);

/// As written in C, without the semicolon.
std::string describePrototype(const IntrinsicRef &Callee);

/// What the summary advises instead of a deprecated intrinsic, or nothing.
llvm::StringRef deprecationAdvice(const IntrinsicRef &Callee);

/// Such as "0 to 7" or "0, 90, 180 or 270". With \p Known, only the values that
/// are allowed there; without, each with its condition.
std::string describeAllowed(const Image &Tables,
                            const format::Parameter &Parameter,
                            const Facts *Known = nullptr);

/// Such as "'+sve2' or ('+sme' and a caller marked ...)". With \p Known, only
/// the parts that do not hold there.
std::string describeCondition(const Image &Tables, format::ConditionId Id,
                              const Facts *Known = nullptr);

/// A line for each step.
void printLowering(llvm::raw_ostream &OS, const IntrinsicRef &Callee,
                   const format::Lowering &Lowering, unsigned Indent);

} // namespace lanes

#endif
