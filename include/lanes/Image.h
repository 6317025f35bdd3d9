// Reads a table image in place.

#ifndef LANES_IMAGE_H
#define LANES_IMAGE_H

#include "lanes/Format.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace lanes {

/// A view of an image. An index that is out of bounds gives an empty record or
/// list, never a wild read.
class Image {
public:
  /// Trusts the header of \p Bytes, which must be aligned to 8.
  static Image builtIn(const char *Bytes) { return {Bytes, true}; }
  /// Checks the header and the checksum of an image from a file.
  static llvm::Expected<Image> open(llvm::StringRef Bytes);

  bool isBuiltIn() const { return BuiltIn; }
  const format::Header &header() const {
    return *reinterpret_cast<const format::Header *>(Bytes);
  }
  const format::Library &library() const { return header().Info; }
  llvm::StringRef name() const { return string(library().Name); }
  std::optional<Image> meanings() const;

  llvm::StringRef string(format::StringId Id) const;
  const format::Type &type(format::TypeId Id) const { return at(types(), Id); }
  const format::Condition &condition(format::ConditionId Id) const {
    return at(conditions(), Id);
  }
  const format::Instance &instance(uint32_t Index) const {
    return at(instances(), Index);
  }
  int64_t integer(uint32_t Index) const {
    return at(section<int64_t>(header().Integers), Index);
  }

  llvm::ArrayRef<format::Name> names() const {
    return section<format::Name>(header().Names);
  }
  llvm::ArrayRef<format::Instance> instances() const {
    return section<format::Instance>(header().Instances);
  }
  llvm::ArrayRef<format::Type> types() const {
    return section<format::Type>(header().Types);
  }
  llvm::ArrayRef<format::Condition> conditions() const {
    return section<format::Condition>(header().Conditions);
  }
  llvm::ArrayRef<uint32_t> list(format::Range Part) const {
    return slice<uint32_t>(header().Lists, Part);
  }
  llvm::ArrayRef<format::Parameter>
  parameters(const format::Instance &Of) const {
    return slice<format::Parameter>(header().Parameters, Of.Parameters);
  }
  llvm::ArrayRef<format::Span> allowed(const format::Parameter &Of) const {
    return slice<format::Span>(header().Spans, Of.Allowed);
  }
  llvm::ArrayRef<format::Lowering> lowerings(const format::Instance &Of) const {
    return slice<format::Lowering>(header().Lowerings, Of.Lowerings);
  }
  llvm::ArrayRef<uint32_t> code(const format::Lowering &Of) const {
    return slice<uint32_t>(header().Code, Of.Code);
  }

  /// The indices of the instances called \p Name.
  llvm::ArrayRef<uint32_t> find(llvm::StringRef Name) const;

private:
  Image(const char *Bytes, bool BuiltIn) : Bytes(Bytes), BuiltIn(BuiltIn) {}
  static llvm::Expected<Image> openAlone(llvm::StringRef Bytes);

  template <typename T> llvm::ArrayRef<T> section(format::Range Place) const {
    return {reinterpret_cast<const T *>(Bytes + Place.First), Place.Size};
  }
  template <typename T>
  llvm::ArrayRef<T> slice(format::Range Place, format::Range Part) const {
    if (uint64_t(Part.First) + Part.Size > Place.Size)
      return {};
    return section<T>(Place).slice(Part.First, Part.Size);
  }
  template <typename T>
  static const T &at(llvm::ArrayRef<T> Records, uint32_t Index) {
    static constexpr T Empty{};
    return Index < Records.size() ? Records[Index] : Empty;
  }

  const char *Bytes;
  bool BuiltIn;
};

/// The hash of the name index.
uint32_t hashName(llvm::StringRef Name);

/// The place in Library::Initials of a null-terminated, non-empty name.
inline unsigned initialsBit(const char *Name) {
  return ((Name[0] & 31U) * 32) + (Name[1] & 31U);
}
inline bool hasInitials(const decltype(format::Library::Initials) &Initials,
                        const char *Name) {
  unsigned Bit = initialsBit(Name);
  return Initials[Bit / 64] >> Bit % 64 & 1;
}

/// The value that Header::Checksum must have.
uint64_t checksumOf(llvm::StringRef Bytes);

/// The function in a library's header whose presence makes its names visible.
std::string markerName(llvm::StringRef Library);
/// The macro that tells the preprocessor the same.
std::string markerMacro(llvm::StringRef Library);

/// One instance, under one of its names.
struct IntrinsicRef {
  const Image *Tables = nullptr;
  const format::Instance *Record = nullptr;
  llvm::StringRef Name;

  llvm::ArrayRef<format::Parameter> parameters() const {
    return Tables->parameters(*Record);
  }
  bool has(format::InstanceFlag Flag) const { return Record->Flags & Flag; }
  bool takesImmediate() const;
  /// Whether its last parameter may be given any number of times.
  bool isVariadic() const;
  /// The parameter that argument \p Index goes to, which must exist.
  const format::Parameter &parameterFor(size_t Index) const {
    return parameters()[std::min(Index, parameters().size() - 1)];
  }
};

} // namespace lanes

#endif
