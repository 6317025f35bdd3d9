// Changes an image one field at a time. Most changes of bytes alone would only
// shift the sections, and never reach the evaluator.

#include "Checksums.h"
#include "lanes/Program.h"
#include "lanes/Validate.h"
#include "llvm/IR/Intrinsics.h"
#include <random>

using namespace llvm;
using namespace lanes;

extern "C" size_t LLVMFuzzerMutate(uint8_t *Data, size_t Size, size_t MaxSize);

/// Writes the name of any LLVM intrinsic over a dotted string that has room.
static void renameIntrinsic(MutableArrayRef<char> Strings,
                            std::minstd_rand &Random) {
  StringRef Name =
      Intrinsic::getBaseName(1 + (Random() % (Intrinsic::num_intrinsics - 1)))
          .drop_front(strlen("llvm."));
  StringRef All(Strings.data(), Strings.size());
  size_t Dot = All.find('.', Random() % All.size());
  if (Dot == StringRef::npos)
    return;
  char *Start = &Strings[All.rfind('\0', Dot) + 1];
  if (strlen(Start) >= Name.size())
    *std::copy(Name.begin(), Name.end(), Start) = 0;
}

static void changeWord(MutableArrayRef<uint32_t> Words,
                       std::minstd_rand &Random) {
  if (Words.empty())
    return;
  uint32_t &Word = Words[Random() % Words.size()];
  switch (Random() % 5) {
  case 0:
    Word = Words[Random() % Words.size()];
    break;
  case 1:
    Word = Random() % 24;
    break;
  case 2:
    Word = encodeOperand(operandKind(Word), Random() % 16);
    break;
  case 3:
    Word ^= 1U << Random() % 32;
    break;
  default:
    LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(&Word), sizeof Word,
                     sizeof Word);
  }
}

template <typename T>
static MutableArrayRef<uint32_t> wordsOf(uint8_t *Data, format::Range Place) {
  return {reinterpret_cast<uint32_t *>(Data + Place.First),
          Place.Size * sizeof(T) / sizeof(uint32_t)};
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size,
                                          size_t MaxSize, unsigned Seed) {
  std::minstd_rand Random(Seed);
  StringRef Bytes(reinterpret_cast<char *>(Data), Size);
  mendChecksums(reinterpret_cast<char *>(Data), Size);
  Expected<Image> Tables = openValidated(Bytes);
  if (errorToBool(Tables.takeError()) || Random() % 8 == 0)
    return LLVMFuzzerMutate(Data, Size, MaxSize);

  const format::Header &Header =
      (Random() % 2 ? *Tables : Tables->meanings().value_or(*Tables)).header();
  Data += reinterpret_cast<const uint8_t *>(&Header) - Data;
  MutableArrayRef<char> Strings(reinterpret_cast<char *>(Data) +
                                    Header.Strings.First,
                                Header.Strings.Size);
  MutableArrayRef<uint32_t> Code = wordsOf<uint32_t>(Data, Header.Code);
  MutableArrayRef<uint32_t> Types = wordsOf<format::Type>(Data, Header.Types);
  std::array Sections = {Code,
                         Code,
                         Code,
                         Code,
                         Types,
                         Types,
                         wordsOf<format::Parameter>(Data, Header.Parameters),
                         wordsOf<format::Instance>(Data, Header.Instances),
                         wordsOf<format::Condition>(Data, Header.Conditions),
                         wordsOf<format::Span>(Data, Header.Spans),
                         wordsOf<format::Lowering>(Data, Header.Lowerings),
                         wordsOf<int64_t>(Data, Header.Integers),
                         wordsOf<uint32_t>(Data, Header.Lists)};
  if (Random() % 16 == 0)
    renameIntrinsic(Strings, Random);
  else
    changeWord(Sections[Random() % Sections.size()], Random);
  return Size;
}
