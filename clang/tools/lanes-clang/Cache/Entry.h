// What the cache keeps for some leading includes.

#ifndef LANES_CACHE_ENTRY_H
#define LANES_CACHE_ENTRY_H

#include "Cache/Folder.h"
#include "llvm/Support/MemoryBuffer.h"

namespace lanes::cache {

/// What the compiler found at a path.
struct Input {
  enum Kind : uint32_t { Missing, Unusable, Directory, File, FileThatWasRead };
  std::string Path;
  Kind Found = Missing;
  /// The first input that is the same file or folder, by a link or otherwise.
  uint32_t SameAs = 0;
  uint64_t Size = 0;
  std::array<uint64_t, 2> Hash = {};
};

/// A line of the list that -MD writes.
struct Dependency {
  std::string Path;
  bool IsSystem = false;
};

/// One that code generation met in the headers.
struct Definition {
  /// In the precompiled header.
  uint32_t ID;
  /// Counts up in the order in which they were met.
  uint32_t Turn;
  auto operator<=>(const Definition &) const = default;
};

struct Symbol {
  uint64_t NameHash;
  uint64_t ID;
  bool operator<(const Symbol &Other) const {
    return NameHash < Other.NameHash;
  }
};

struct Definitions {
  /// Those that matter only once code refers to them, by ID.
  std::vector<Definition> Lazy;
  /// The rest, and among those the instantiated static members.
  std::vector<Definition> Eager, EagerMembers;
  /// Of the lazy ones, sorted.
  std::vector<Symbol> Symbols;
};

/// Why a precompiled header cannot stand for the includes.
struct Refusal {
  Outcome Reason;
  /// Of the directive at fault, in the text of the includes.
  uint32_t Offset;
};

struct Entry {
  /// What the result depends on. A refusal lasts as long as these, too.
  std::vector<Input> Inputs;
  /// The main file's folder as spelt, and the names that were sought there.
  std::string Home;
  std::vector<std::string> SoughtAtHome;

  std::optional<Refusal> Refused;

  llvm::StringRef AST;
  // What Clang leaves out of that.
  std::vector<Dependency> Dependencies;
  Definitions Defined;
  std::vector<uint32_t> UnusedPrivateFields;
  std::vector<std::string> LineNames;
  std::string Pragmas;
  uint32_t Counter = 0;

  uint64_t Checksum = 0;
  /// Holds the AST, once decoded.
  std::unique_ptr<llvm::MemoryBuffer> Bytes;

  /// In the host's own layout: a key names one compiler.
  std::unique_ptr<llvm::MemoryBuffer> encode(llvm::StringRef Key);
  /// Empty unless \p Bytes are what encode() gave for \p Key.
  static std::optional<Entry> decode(std::unique_ptr<llvm::MemoryBuffer> Bytes,
                                     llvm::StringRef Key);
};

} // namespace lanes::cache

#endif
