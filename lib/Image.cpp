#include "lanes/Image.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/DJB.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace lanes {

uint32_t hashName(StringRef Name) {
  // The low bits of DJB alone cluster on names that differ in a digit.
  return (djbHash(Name) * 0x9e3779b97f4a7c15ULL) >> 32;
}

uint64_t checksumOf(StringRef Bytes) {
  return xxh3_64bits(Bytes.drop_front(offsetof(format::Header, Info)));
}

std::string markerName(StringRef Library) {
  return ("__lanes_" + Library).str();
}

std::string markerMacro(StringRef Library) {
  return markerName(Library) + "_included";
}

template <typename T> static bool fits(format::Range Place, size_t Size) {
  return Place.First % alignof(T) == 0 &&
         Place.First + (uint64_t(Place.Size) * sizeof(T)) <= Size;
}

static bool sectionsFit(const format::Header &H, StringRef Bytes) {
  size_t Size = Bytes.size();
  return fits<char>(H.Strings, Size) && H.Strings.Size &&
         Bytes[H.Strings.First + H.Strings.Size - 1] == 0 &&
         fits<format::Name>(H.Names, Size) && has_single_bit(H.Names.Size) &&
         fits<uint32_t>(H.Lists, Size) &&
         fits<format::Instance>(H.Instances, Size) &&
         fits<format::Parameter>(H.Parameters, Size) &&
         fits<format::Type>(H.Types, Size) &&
         fits<format::Condition>(H.Conditions, Size) &&
         fits<format::Span>(H.Spans, Size) &&
         fits<format::Lowering>(H.Lowerings, Size) &&
         fits<uint32_t>(H.Code, Size) && fits<int64_t>(H.Integers, Size);
}

Expected<Image> Image::openAlone(StringRef Bytes) {
  if (!Bytes.starts_with({format::Magic.data(), format::Magic.size()}))
    return createStringError("it is not a Lanes pack");
  if (Bytes.size() < sizeof(format::Header))
    return createStringError("it is truncated");
  Image Result(Bytes.data(), false);
  const format::Header &Header = Result.header();
  if (Header.Version < 1 || Header.Version > format::Version)
    return createStringError(
        "it has format version %u, and this Lanes reads 1 to %u",
        Header.Version, format::Version);
  if (Bytes.size() < Header.Size)
    return createStringError("it is truncated");
  if (Header.Checksum != checksumOf(Bytes) || !sectionsFit(Header, Bytes))
    return createStringError("it is corrupt");
  return Result;
}

static uint64_t meaningsOffset(const format::Header &Header) {
  return alignTo(Header.Size, alignof(format::Header));
}

Expected<Image> Image::open(StringRef Bytes) {
  Expected<Image> Result = openAlone(Bytes);
  if (!Result || !(Result->library().Flags & format::HasMeanings))
    return Result;
  std::optional<Image> Meanings = expectedToOptional(
      openAlone(Bytes.substr(meaningsOffset(Result->header()))));
  if (!Meanings || Meanings->library().Flags & format::HasMeanings)
    return createStringError("it is corrupt: its meanings are malformed");
  return Result;
}

std::optional<Image> Image::meanings() const {
  if (!(library().Flags & format::HasMeanings))
    return std::nullopt;
  return Image(Bytes + meaningsOffset(header()), BuiltIn);
}

StringRef Image::string(format::StringId Id) const {
  ArrayRef<char> Strings = section<char>(header().Strings);
  return Id < Strings.size() ? &Strings[Id] : "";
}

ArrayRef<uint32_t> Image::find(StringRef Name) const {
  // This keeps the index of a library that is not in use out of memory.
  std::array<char, 2> Start = {};
  copy(Name.take_front(2), Start.begin());
  if (!hasInitials(library().Initials, Start.data()))
    return {};
  ArrayRef<format::Name> Slots = names();
  uint32_t Hash = hashName(Name);
  for (size_t Probe = 0; Probe < Slots.size(); ++Probe) {
    const format::Name &Slot = Slots[(Hash + Probe) & (Slots.size() - 1)];
    if (!Slot.Instances.Size)
      break;
    if (Slot.Hash == Hash && string(Slot.Text) == Name)
      return list(Slot.Instances);
  }
  return {};
}

bool IntrinsicRef::takesImmediate() const {
  return any_of(parameters(), [](const format::Parameter &Parameter) {
    return Parameter.Flags & format::Immediate;
  });
}

bool IntrinsicRef::isVariadic() const {
  return !parameters().empty() && parameters().back().Flags & format::Repeated;
}

} // namespace lanes
