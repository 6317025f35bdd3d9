// Drops the byte order mark that some editors put before a definition.
//
// TableGen's lexer refuses one, and TableGenMain reads the files by itself. So
// the linker sends its two ways of reading here.

#include "lanes/Wrap.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

using File = ErrorOr<std::unique_ptr<MemoryBuffer>>;

LANES_WRAP("_ZN4llvm12MemoryBuffer14getFileOrSTDINERKNS_"
           "5TwineEbbSt8optionalINS_5AlignEE",
           readMainAsIs, readMain, decltype(MemoryBuffer::getFileOrSTDIN));
LANES_WRAP("_ZN4llvm12MemoryBuffer11getOpenFileEiRKNS_5TwineEmbbSt8optionalINS_"
           "5AlignEE",
           readIncludedAsIs, readIncluded, decltype(MemoryBuffer::getOpenFile));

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
