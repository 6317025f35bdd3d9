// An entry is a checksum, and then its fields with the AST first, where it is
// aligned.

#include "Cache/Entry.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace lanes::cache {
namespace {

/// Reads or writes fields, so that one list serves for both.
class Transfer {
public:
  explicit Transfer(StringRef From) : From(From) {}
  explicit Transfer(SmallVectorImpl<char> &To) : To(&To) {}

  void operator()(auto &...Fields) { (field(Fields), ...); }

private:
  void bytes(void *Start, size_t Size) {
    auto *First = static_cast<char *>(Start);
    if (To)
      return To->append(First, First + Size);
    llvm::copy(From.take_front(Size), First);
    From = From.substr(Size);
  }

  uint64_t size(uint64_t Size) {
    field(Size);
    return Size;
  }

  template <typename T> void field(T &Value) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes(&Value, sizeof Value);
  }

  void field(StringRef &Text) {
    uint64_t Size = size(Text.size());
    if (To)
      return To->append(Text.begin(), Text.end());
    Text = From.take_front(Size);
    From = From.substr(Size);
  }

  void field(std::string &Text) {
    Text.resize(size(Text.size()));
    bytes(Text.data(), Text.size());
  }

  template <typename T> void field(std::vector<T> &List) {
    List.resize(size(List.size()));
    for (T &Each : List)
      field(Each);
  }

  void field(Input &Each) {
    (*this)(Each.Path, Each.Found, Each.SameAs, Each.Size, Each.Hash);
  }
  void field(Dependency &Each) { (*this)(Each.Path, Each.IsSystem); }
  void field(Entry &All) {
    (*this)(All.Checksum, All.AST, All.Inputs, All.Home, All.SoughtAtHome,
            All.Refused, All.Dependencies, All.Defined.Lazy, All.Defined.Eager,
            All.Defined.EagerMembers, All.Defined.Symbols,
            All.UnusedPrivateFields, All.LineNames, All.Pragmas, All.Counter);
  }

  StringRef From;
  SmallVectorImpl<char> *To = nullptr;
};

} // namespace

static uint64_t checksumOf(StringRef Bytes, StringRef Key) {
  return xxh3_64bits(Bytes.substr(sizeof(uint64_t))) ^ xxh3_64bits(Key);
}

std::unique_ptr<MemoryBuffer> Entry::encode(StringRef Key) {
  SmallVector<char, 0> Encoded;
  Transfer{Encoded}(*this);
  Checksum = checksumOf({Encoded.data(), Encoded.size()}, Key);
  memcpy(Encoded.data(), &Checksum, sizeof Checksum);
  return std::make_unique<SmallVectorMemoryBuffer>(std::move(Encoded), false);
}

std::optional<Entry> Entry::decode(std::unique_ptr<MemoryBuffer> Bytes,
                                   StringRef Key) {
  Entry Decoded;
  Transfer{Bytes->getBuffer()}(Decoded.Checksum);
  if (Decoded.Checksum != checksumOf(Bytes->getBuffer(), Key))
    return std::nullopt;
  Transfer{Bytes->getBuffer()}(Decoded);
  Decoded.Bytes = std::move(Bytes);
  return Decoded;
}

} // namespace lanes::cache
