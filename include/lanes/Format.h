// The layout of a table image: one library, compiled by lanes-tblgen.
//
// An image is a header and flat arrays of little-endian records that refer to
// each other by index, so the compiler uses it in place.

#ifndef LANES_FORMAT_H
#define LANES_FORMAT_H

#include "llvm/ADT/bit.h"
#include <array>
#include <cstdint>

namespace lanes::format {

static_assert(llvm::endianness::native == llvm::endianness::little);

inline constexpr std::array<char, 8> Magic = {'\x89', 'L', 'A',  'N',
                                              'E',    'S', '\r', '\n'};
/// Images of earlier versions go through lib/Upgrade.cpp.
inline constexpr uint32_t Version = 2;

/// The offset of a null-terminated string. Zero is the empty string.
using StringId = uint32_t;
/// Zero is void. A type refers only to types before it.
using TypeId = uint32_t;
/// Zero always holds. A condition refers only to conditions before it.
using ConditionId = uint32_t;

struct Range {
  uint32_t First = 0;
  uint32_t Size = 0;
};

enum class TypeKind : uint8_t {
  Void,
  Bool,
  Signed,
  Unsigned,
  Float,
  BFloat,
  Vector,
  Scalable,
  Tuple,
  Struct,
  Pointer,
  Opaque,
};

enum TypeFlag : uint8_t {
  ConstType = 1,
  VolatileType = 2,
  GnuVector = 4,
  AnyPointee = 8,
};

/// Address spaces below these are the target's own numbers.
enum AddressSpace : uint16_t {
  DefaultSpace = 0xff00,
  PrivateSpace,
  GlobalSpace,
  LocalSpace,
  ConstantSpace,
  GenericSpace,
};

struct Type {
  TypeKind Kind = TypeKind::Void;
  uint8_t Flags = 0;
  /// Bits (zero for a pointer's width), lanes, parts or address space.
  uint16_t Size = 0;
  /// The element, part or pointee.
  TypeId Inner = 0;
  /// Its name in C. A type without one is built from Inner.
  StringId Spelling = 0;
  /// Of an opaque type, in LLVM's syntax.
  StringId IR = 0;
  /// Of a struct: type ids in Lists.
  Range Members;
};

enum class ConditionKind : uint32_t {
  AllOf,
  AnyOf,
  NoneOf,
  Feature,
  Cpu,
  Arch,
  State,
  Defined,
  Language,
};

struct Condition {
  ConditionKind Kind = ConditionKind::AllOf;
  StringId Value = 0;
  StringId Advice = 0;
  /// Condition ids in Lists.
  Range Parts;
};

enum class SpanKind : uint32_t { Numbers, Bits, Text };

/// Some of the values that an immediate allows: Low to High by Step, any bits
/// of High, or Text.
struct Span {
  int64_t Low = 0;
  int64_t High = 0;
  uint32_t Step = 1;
  SpanKind Kind = SpanKind::Numbers;
  StringId Text = 0;
  ConditionId When = 0;
};

enum ParameterFlag : uint8_t {
  Immediate = 1,
  Repeated = 2,
  /// Any value of this immediate compiles, so a user may waive its check.
  Tolerant = 4,
};

struct Parameter {
  StringId Name = 0;
  TypeId Type = 0;
  uint16_t Flags = 0;
  /// The value that an example gives an immediate. Zero leaves it open.
  uint16_t Typical = 0;
  /// Spans.
  Range Allowed;
};

/// An operand is one word of code: this tag below an index.
enum class OperandKind : uint8_t {
  /// A parameter, or after those the result of a step.
  Value,
  Type,
  /// An index into Integers.
  Integer,
  Text,
};
inline constexpr unsigned OperandKindBits = 2;

/// A straight-line program. Each step is the name of an operation, a count and
/// that many operands. One last operand is the result. No code at all leaves
/// the call to the linker.
struct Lowering {
  ConditionId When = 0;
  Range Code;
};

enum InstanceFlag : uint16_t {
  Const = 1,
  Pure = 2,
  Convergent = 4,
  NoReturn = 8,
  Overloadable = 16,
  /// Satisfies #ifdef.
  Macro = 32,
  /// Follows the floating-point pragmas at its #include, not those at the call.
  Inline = 64,
  /// A use draws a warning, whose text is the summary.
  Deprecated = 128,
  /// Its pointers convert as for Clang's own builtins.
  BuiltinPointers = 256,
  /// Clang lacks it, so a pack or a program may have one of that name.
  Recent = 512,
};

/// One signature of one intrinsic.
struct Instance {
  StringId Name = 0;
  StringId OverloadedName = 0;
  StringId Summary = 0;
  uint32_t Flags = 0;
  TypeId Returns = 0;
  ConditionId Requires = 0;
  ConditionId Declared = 0;
  Range Parameters;
  Range Lowerings;
};

/// A slot of the name index, an open-addressed table whose size is a power of
/// two. A slot with no instances is empty.
struct Name {
  uint32_t Hash = 0;
  StringId Text = 0;
  /// Instance indices in Lists.
  Range Instances;
};

enum LibraryFlag : uint8_t {
  Yields = 1,
  /// A second image follows, aligned to 8. Its instances are meanings, named
  /// "llvm.<intrinsic>", "asm <text>" or as an intrinsic is in C.
  HasMeanings = 4,
};

struct Library {
  StringId Name = 0;
  StringId Header = 0;
  ConditionId Declared = 0;
  uint32_t Flags = 0;
  /// A bit for each initialsBit() of a name, to turn most others away cheaply.
  std::array<uint64_t, 16> Initials = {};
};

/// Each Range is a byte offset from the start of the image and a record count.
struct Header {
  std::array<char, 8> Magic = format::Magic;
  uint32_t Version = format::Version;
  uint32_t Size = 0;
  /// XXH3 of everything after this field.
  uint64_t Checksum = 0;
  Library Info;
  Range Strings, Names, Lists, Instances, Parameters, Types, Conditions, Spans,
      Lowerings, Code, Integers;
};

} // namespace lanes::format

#endif
