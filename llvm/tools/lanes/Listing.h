// Compiles intrinsics by themselves, to see what they become.

#ifndef LANES_QUERY_LISTING_H
#define LANES_QUERY_LISTING_H

#include "Guide/TargetGuide.h"
#include <vector>

namespace lanes {

struct MachineInstruction {
  /// As the assembler reads it. A label ends in a colon.
  std::string Text;
  /// Its name in MCInstrInfo, if the listing is Full.
  std::string Opcode;

  struct Timing {
    /// In cycles.
    int Latency;
    double PerCycle;
  };
  std::optional<Timing> Cost;
};

struct Listing {
  /// Why there are no instructions, if that is a failure.
  std::string Problem;
  /// A function that makes one call, optimised, if the listing is Full.
  std::string IR;
  /// Less those that an empty function has too.
  std::vector<MachineInstruction> Instructions;

  /// Each once, in order, without the moves and waits around the real work.
  std::vector<llvm::StringRef> mnemonics(const TargetGuide &Guide) const;
};

/// One call, with typical values for its immediates. Its lowering has code.
struct SampleCall {
  IntrinsicRef Callee;
  TargetFacts Caller;
};

enum class Depth : uint8_t { InstructionsOnly, Full };

/// A listing for each call. One that the back end cannot compile spoils no
/// other.
std::vector<Listing> compileCalls(llvm::ArrayRef<SampleCall> Calls,
                                  Depth Wanted);

} // namespace lanes

#endif
