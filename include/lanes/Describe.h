// Puts the records of an image into words, for messages, dumps and headers.

#ifndef LANES_DESCRIBE_H
#define LANES_DESCRIBE_H

#include "lanes/Condition.h"
#include <string>

namespace lanes {

enum class Wording : uint8_t {
  /// For a compiler.
  C,
  /// For a reader: a vector without a name is `vector<float, 4>`.
  Plain,
};

std::string describeType(const Image &Tables, format::TypeId Id,
                         Wording Style = Wording::C);

/// Its type and its name, or "...".
std::string describeParameter(const Image &Tables,
                              const format::Parameter &Parameter,
                              Wording Style = Wording::C);

/// Without the semicolon.
std::string describePrototype(const IntrinsicRef &Callee,
                              Wording Style = Wording::C);

/// Lower for the overload that a reader most likely wants: of 32-bit lanes, in
/// whole vectors.
unsigned rarityOf(const IntrinsicRef &Callee);

/// What the summary advises instead of a deprecated intrinsic, or nothing.
llvm::StringRef deprecationAdvice(const IntrinsicRef &Callee);

/// Such as "0 to 7" or "0, 90, 180 or 270". With \p Known, only the values that
/// are allowed there; without, each with its condition.
std::string describeAllowed(const Image &Tables,
                            const format::Parameter &Parameter,
                            const Facts *Known = nullptr);

/// Such as "n is a constant: 1 to 16".
std::string describeImmediate(const Image &Tables,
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
