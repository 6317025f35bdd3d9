// Drops the byte order mark that some editors put before a definition.
//
// TableGen's lexer refuses one, and TableGenMain reads the files by itself. So
// the linker sends its two ways of reading here.

#include "lanes/Wrap.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

using File = ErrorOr<std::unique_ptr<MemoryBuffer>>;

LANES_WRAP("_ZN4llvm12MemoryBuffer14getFileOrSTDINERKNS_"
           "5TwineEbbSt8optionalINS_5AlignEE",
           readMainAsIs, readMain, decltype(MemoryBuffer::getFileOrSTDIN));
LANES_WRAP("_ZN4llvm9SourceMgr14AddIncludeFileERKNSt7__cxx1112basic_"
           "stringIcSt11char_traitsIcESaIcEEENS_5SMLocERS6_",
           includeAsIs, include,
           unsigned(SourceMgr *, const std::string &, SMLoc, std::string &));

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

unsigned include(SourceMgr *Sources, const std::string &Name, SMLoc From,
                 std::string &Path) {
  File Read = withoutMark(Sources->OpenIncludeFile(Name, Path));
  return Read ? Sources->AddNewSourceBuffer(std::move(*Read), From) : 0;
}
