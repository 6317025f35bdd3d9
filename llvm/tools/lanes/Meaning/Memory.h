// The memory that an interpreted call sees.

#ifndef LANES_MEANING_MEMORY_H
#define LANES_MEANING_MEMORY_H

#include "llvm/IR/Constants.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace lanes {

/// The bits of a number, a vector or an aggregate. An undefined lane is zero.
llvm::APInt bitsOf(llvm::Constant *Value);
llvm::Constant *fromBits(llvm::Type *Ty, const llvm::APInt &Bits);

/// Separate blocks of bytes. The first lies at address zero.
class Memory {
public:
  struct Block {
    /// For messages.
    std::string Name;
    std::vector<uint8_t> Bytes;
    /// The end of the furthest access.
    size_t Reached = 0;
    bool IsWritten = false;
  };

  /// Gives its address.
  uint64_t add(llvm::StringRef Name, llvm::Constant *Contents);
  const Block &blockAt(uint64_t Address) const {
    return Blocks[Address / Spacing];
  }

  llvm::Expected<llvm::Constant *> load(llvm::Type *Ty, uint64_t Address);
  llvm::Error store(llvm::Constant *Value, uint64_t Address);

private:
  static constexpr uint64_t Spacing = 1ULL << 40;
  llvm::Expected<llvm::MutableArrayRef<uint8_t>>
  access(uint64_t Address, size_t Size, bool Writes);

  std::vector<Block> Blocks;
};

} // namespace lanes

#endif
