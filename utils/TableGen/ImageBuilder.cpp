#include "ImageBuilder.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

ImageBuilder::ImageBuilder() {
  string("");
  Types.addOne({});
  Conditions.addOne({});
}

format::StringId ImageBuilder::string(StringRef Text) {
  std::string Terminated = Text.str();
  return Strings.add({Terminated.c_str(), Text.size() + 1}).First;
}

format::ConditionId ImageBuilder::allOf(ArrayRef<format::ConditionId> Parts) {
  SmallSetVector<uint32_t, 8> Flat;
  for (format::ConditionId Id : Parts) {
    const format::Condition &Part = Conditions.records()[Id];
    if (Part.Kind == format::ConditionKind::AllOf && !Part.Advice)
      Flat.insert_range(
          Lists.records().slice(Part.Parts.First, Part.Parts.Size));
    else
      Flat.insert(Id);
  }
  if (Flat.size() < 2)
    return Flat.empty() ? 0 : Flat.front();
  return Conditions.addOne({.Parts = Lists.add(Flat.getArrayRef())});
}

void ImageBuilder::addInstance(const format::Instance &Instance) {
  for (format::StringId Name : {Instance.Name, Instance.OverloadedName})
    if (Name)
      Names[Name].push_back(Instances.size());
  Instances.push_back(Instance);
}

std::vector<format::Name> ImageBuilder::buildNameIndex() {
  std::vector<format::Name> Slots(NextPowerOf2(Names.size() * 4 / 3));
  for (const auto &[Name, Members] : Names) {
    const char *Text = &Strings.records()[Name];
    uint32_t Hash = hashName(Text);
    size_t Place = Hash;
    while (Slots[Place % Slots.size()].Instances.Size)
      ++Place;
    Slots[Place % Slots.size()] = {Hash, Name, Lists.add(Members)};
    Info.Initials[initialsBit(Text) / 64] |= 1ULL << initialsBit(Text) % 64;
  }
  return Slots;
}

template <typename T>
static format::Range append(std::string &Bytes, ArrayRef<T> Records) {
  Bytes.resize(alignTo(Bytes.size(), alignof(uint64_t)));
  format::Range Place = {uint32_t(Bytes.size()), uint32_t(Records.size())};
  Bytes.append(reinterpret_cast<const char *>(Records.data()),
               Records.size() * sizeof(T));
  return Place;
}

std::string ImageBuilder::finish(StringRef Meanings) {
  if (!Meanings.empty())
    Info.Flags |= format::HasMeanings;
  std::vector<format::Name> Slots = buildNameIndex();
  format::Header Header;
  Header.Info = Info;
  std::string Bytes(sizeof Header, 0);
  // The small tables come first, to share their pages with the header.
  Header.Conditions = append(Bytes, Conditions.records());
  Header.Types = append(Bytes, Types.records());
  Header.Spans = append(Bytes, Spans.records());
  Header.Integers = append(Bytes, Integers.records());
  Header.Strings = append(Bytes, Strings.records());
  Header.Names = append(Bytes, ArrayRef(Slots));
  Header.Lists = append(Bytes, Lists.records());
  Header.Instances = append(Bytes, ArrayRef(Instances));
  Header.Parameters = append(Bytes, Parameters.records());
  Header.Lowerings = append(Bytes, Lowerings.records());
  Header.Code = append(Bytes, Code.records());
  Header.Size = Bytes.size();
  if (!Meanings.empty())
    append(Bytes, arrayRefFromStringRef<char>(Meanings));
  std::memcpy(Bytes.data(), &Header, sizeof Header);
  Header.Checksum = checksumOf(Bytes);
  std::memcpy(Bytes.data(), &Header, sizeof Header);
  return Bytes;
}

} // namespace lanes
