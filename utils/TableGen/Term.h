// What a piece of a definition means, once its axes have values.

#ifndef LANES_TABLEGEN_TERM_H
#define LANES_TABLEGEN_TERM_H

#include "lanes/Format.h"
#include "llvm/TableGen/Record.h"
#include <string>
#include <vector>

namespace lanes {

/// A type. Equal ones are the same object.
struct TypeNode {
  format::TypeKind Kind = format::TypeKind::Void;
  uint8_t Flags = 0;
  uint16_t Size = 0;
  const TypeNode *Inner = nullptr;
  /// The Element, the Opaque or the vector's Register that it came from.
  const llvm::Record *Source = nullptr;
  /// Set by `As` and `Opaque`; other types are spelt by the library.
  std::string Spelling;
  std::string IR;
  std::vector<const TypeNode *> Members;

  auto operator<=>(const TypeNode &) const = default;

  bool isVector() const {
    return Kind == format::TypeKind::Vector ||
           Kind == format::TypeKind::Scalable;
  }
  const TypeNode &element() const { return Inner ? Inner->element() : *this; }
  const TypeNode &part() const {
    return Kind == format::TypeKind::Tuple ? *Inner : *this;
  }
  unsigned lanes() const { return part().isVector() ? part().Size : 1; }
};

struct Term {
  enum Sort : uint8_t { Number, Truth, Text, Type, Record, Value, List };
  Sort Is = List;
  /// Also the index of a Value.
  int64_t Integer = 0;
  std::string String;
  /// Also the declared type of a Value that is a parameter.
  const TypeNode *Ty = nullptr;
  /// Also the record that a Type or a Number was written as.
  const llvm::Record *Def = nullptr;
  std::vector<Term> Items;

  static Term number(int64_t N) { return {.Is = Number, .Integer = N}; }
  static Term truth(bool B) { return {.Is = Truth, .Integer = B}; }
  static Term text(std::string S) {
    return {.Is = Text, .String = std::move(S)};
  }
  static Term type(const TypeNode *T) { return {.Is = Type, .Ty = T}; }

  bool isKnown() const { return Is == Number || Is == Truth; }
  bool isA(llvm::StringRef Class) const {
    return Is == Record && Def->isSubClassOf(Class);
  }
};

} // namespace lanes

#endif
