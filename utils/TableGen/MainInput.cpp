// Drops the byte order mark that some editors put before a definition.
//
// TableGen's lexer refuses one, and TableGenMain reads the files by itself. So
// the linker sends its two ways of reading here: see CMakeLists.txt.

#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

using File = ErrorOr<std::unique_ptr<MemoryBuffer>>;
using ReadMain = decltype(MemoryBuffer::getFileOrSTDIN);
using ReadIncluded = decltype(MemoryBuffer::getOpenFile);

ReadMain readMainAsIs asm("__real_" LANES_READ_MAIN);
ReadMain readMain asm("__wrap_" LANES_READ_MAIN);
ReadIncluded readIncludedAsIs asm("__real_" LANES_READ_INCLUDED);
ReadIncluded readIncluded asm("__wrap_" LANES_READ_INCLUDED);

static File withoutMark(File Read) {
  StringRef Text = Read ? (*Read)->getBuffer() : "";
  if (!Text.consume_front("\xef\xbb\xbf"))
    return Read;
  return MemoryBuffer::getMemBufferCopy(Text, (*Read)->getBufferIdentifier());
}

File readMain(const Twine &Path, bool IsText, bool IsTerminated,
              std::optional<Align> Alignment) {
  return withoutMark(readMainAsIs(Path, IsText, IsTerminated, Alignment));
}

File readIncluded(sys::fs::file_t Open, const Twine &Path, uint64_t Size,
                  bool IsTerminated, bool IsVolatile,
                  std::optional<Align> Alignment) {
  return withoutMark(
      readIncludedAsIs(Open, Path, Size, IsTerminated, IsVolatile, Alignment));
}
