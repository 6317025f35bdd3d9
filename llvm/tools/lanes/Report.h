// All that is said about one signature of an intrinsic.

#ifndef LANES_QUERY_REPORT_H
#define LANES_QUERY_REPORT_H

#include "Commands.h"
#include "Listing.h"
#include "Meaning/Explanation.h"
#include "llvm/Support/JSON.h"

namespace lanes {

struct Report {
  IntrinsicRef Callee;
  /// Absent if the target lacks the intrinsic.
  std::optional<TargetFacts> Caller;
  std::vector<Detail> Details;
  /// The values that each immediate allows.
  std::vector<Detail> Immediates;
  Explanation Meaning;
  Listing Code;
};

/// The processor, the state of the caller and the values of the immediates.
std::string describeCall(llvm::StringRef TargetName, const IntrinsicRef &Callee,
                         const TargetFacts &Caller);
/// The macros and languages that declare it. Empty if any will do.
std::string describeDeclared(const IntrinsicRef &Callee);
/// Whether the values of an immediate depend on the processor.
bool variesByProcessor(const Image &Tables, const format::Parameter &Parameter);

/// Its "formula" and its "example", where it has them.
llvm::json::Object toJSON(const Explanation &Meaning);

/// Unless \p AllInFull, gives the overloads after the first in brief.
void printReports(llvm::ArrayRef<Report> Reports, bool AllInFull);
void printReportsAsJson(llvm::ArrayRef<Report> Reports);
/// Of `lanes eval`.
void printResults(const IntrinsicRef &Callee, llvm::ArrayRef<Detail> Results,
                  bool AsJson);

} // namespace lanes

#endif
