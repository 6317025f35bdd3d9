// Collects the records of one library, shares equal ones and lays them out.

#ifndef LANES_TABLEGEN_IMAGEBUILDER_H
#define LANES_TABLEGEN_IMAGEBUILDER_H

#include "lanes/Image.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include <vector>

namespace lanes {

/// An array in which equal runs of records are stored once.
template <typename T> class Pool {
  static_assert(std::has_unique_object_representations_v<T>);

public:
  format::Range add(llvm::ArrayRef<T> Run) {
    llvm::StringRef Key(reinterpret_cast<const char *>(Run.data()),
                        Run.size() * sizeof(T));
    auto [Entry, IsNew] = Starts.try_emplace(Key, Records.size());
    if (IsNew)
      llvm::append_range(Records, Run);
    return {Entry->second, uint32_t(Run.size())};
  }
  uint32_t addOne(const T &Record) { return add(Record).First; }
  llvm::ArrayRef<T> records() const { return Records; }

private:
  std::vector<T> Records;
  llvm::StringMap<uint32_t> Starts;
};

class ImageBuilder {
public:
  ImageBuilder();

  format::StringId string(llvm::StringRef Text);
  llvm::StringRef text(format::StringId Id) const {
    return &Strings.records()[Id];
  }
  /// Flattens and shortens the conjunction.
  format::ConditionId allOf(llvm::ArrayRef<format::ConditionId> Parts);
  void addInstance(const format::Instance &Instance);
  /// \p Meanings is the image that follows this one, if any does.
  std::string finish(llvm::StringRef Meanings = "");

  format::Library Info;
  Pool<uint32_t> Lists;
  Pool<format::Parameter> Parameters;
  Pool<format::Type> Types;
  Pool<format::Condition> Conditions;
  Pool<format::Span> Spans;
  Pool<format::Lowering> Lowerings;
  Pool<uint32_t> Code;
  Pool<int64_t> Integers;

private:
  std::vector<format::Name> buildNameIndex();

  Pool<char> Strings;
  std::vector<format::Instance> Instances;
  llvm::MapVector<format::StringId, llvm::SmallVector<uint32_t, 1>> Names;
};

} // namespace lanes

#endif
