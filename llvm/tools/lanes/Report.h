// All that `lanes show` says about one signature of an intrinsic.

#ifndef LANES_QUERY_REPORT_H
#define LANES_QUERY_REPORT_H

#include "Listing.h"

namespace lanes {

/// A line of the report, and a member of its JSON object.
struct Detail {
  std::string Key;
  std::string Value;
};

struct Report {
  IntrinsicRef Callee;
  /// Absent if the target lacks the intrinsic.
  std::optional<TargetFacts> Caller;
  std::vector<Detail> Details;
  /// The values that each immediate allows.
  std::vector<Detail> Immediates;
  Listing Code;
};

/// Unless \p AllInFull, gives the overloads after the first in brief.
void printReports(llvm::ArrayRef<Report> Reports, bool AllInFull);
void printReportsAsJson(llvm::ArrayRef<Report> Reports);

} // namespace lanes

#endif
