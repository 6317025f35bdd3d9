// Lays a call of printf out as AMD's runtime reads it.

#ifndef LANES_OPENCL_PRINTFFORMAT_H
#define LANES_OPENCL_PRINTFFORMAT_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/Error.h"

namespace lanes::opencl {

/// One argument in a record.
struct PrintfField {
  llvm::Value *Data;
  unsigned Bytes;
  /// Data points to a string, which may take up to Bytes.
  bool IsCopied = false;
  /// Where the conversion ends in the format, and where its precision starts.
  size_t End = 0, Precision = 0;
};

struct PrintfRecord {
  std::string Format;
  llvm::SmallVector<PrintfField> Fields;

  /// What the code object says of it, after its number. Bit N of \p Empty is
  /// set if the Nth string that is copied is empty: a blank then takes its
  /// place.
  std::string describe(unsigned Empty) const;
};

/// Converts the arguments of \p Call at the insertion point.
llvm::Expected<PrintfRecord> layOutPrintf(llvm::IRBuilderBase &Builder,
                                          llvm::CallInst &Call);

} // namespace lanes::opencl

#endif
