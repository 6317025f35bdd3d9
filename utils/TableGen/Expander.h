// Evaluates the terms, patterns and dags of a definition under its axes.

#ifndef LANES_TABLEGEN_EXPANDER_H
#define LANES_TABLEGEN_EXPANDER_H

#include "ImageBuilder.h"
#include "Term.h"
#include <set>

namespace lanes {

/// Reports a mistake in \p Definition, at its line, and exits.
[[noreturn]] void reportMistake(const llvm::Record &Definition,
                                const llvm::Twine &Message);

class Expander {
public:
  Expander(const llvm::RecordKeeper &Records, const llvm::Record &Library,
           ImageBuilder &Out);

  /// Runs \p Body once for each combination of the loops in the `For` of
  /// \p Owner, where mistakes are then reported.
  void forEachCombination(const llvm::Record &Owner,
                          llvm::function_ref<void()> Body);
  void blame(const llvm::Record &Owner) { Definition = &Owner; }
  [[noreturn]] void fail(const llvm::Twine &Message);

  Term evaluate(const llvm::Init *Expression);
  Term field(const llvm::Record &Of, llvm::StringRef Name);
  std::string expandPattern(llvm::StringRef Pattern);

  /// The note of each value that an axis now has, each after a space.
  std::string notesOfAxes();

  int64_t asNumber(const Term &X);
  const TypeNode &asType(const Term &X);
  format::ConditionId asCondition(const Term &X);
  format::TypeId typeId(const TypeNode &Ty);
  /// The values in a dag such as (between 1, 8), for an immediate of type \p
  /// Ty.
  format::Range asValueSet(const llvm::Init *Set, const TypeNode &Ty);
  /// The code of a lowering that has \p Parameters values to start from.
  format::Range asProgram(const llvm::DagInit &Lowering, unsigned Parameters);

  /// What $names and Result stand for, and what Only and DeclaredIf have added.
  /// Each combination starts with what its loops left.
  struct Scope {
    std::vector<std::pair<llvm::StringRef, Term>> Names;
    const TypeNode *Result = nullptr;
    llvm::SmallVector<format::ConditionId> Requires, Declared;
  } Current;

  /// Where each condition that is a plain fact was first written.
  llvm::MapVector<format::ConditionId, const llvm::Record *> FactOrigins;

private:
  void runLoops(llvm::ArrayRef<const llvm::Record *> Loops,
                llvm::function_ref<void()> Body);
  Term evaluateInit(const llvm::Init *Expression);
  /// Counts \p X against the limit on expansion.
  Term charge(Term X);
  Term evaluateRecord(const llvm::Record &Def);
  Term member(const Term &Of, llvm::StringRef Name);
  std::string asText(const Term &X);
  std::string describe(const Term &X);
  void addSpans(const llvm::Init *Set, const TypeNode &Ty,
                format::ConditionId When,
                llvm::SmallVectorImpl<format::Span> &Spans);

  // Types.
  const TypeNode *intern(TypeNode Node);
  const TypeNode *evaluateType(const llvm::Record &Def);
  const TypeNode *deriveType(const llvm::Record &Def, const TypeNode &Of);
  const TypeNode *findElement(llvm::StringRef Sign, unsigned Bits);
  const TypeNode *withElement(const TypeNode &Of, const TypeNode *Element);
  const TypeNode *vectorOf(const TypeNode &Element, const Term &Width);
  uint16_t asSize(const Term &X);
  std::string spell(const TypeNode &Ty);

  // Dags.
  Term evaluateDag(const llvm::DagInit &Dag);
  Term evaluateOperand(const llvm::DagInit &Dag, unsigned Index);
  std::vector<Term> evaluateOperands(const llvm::DagInit &Dag);
  Term evaluateStructure(llvm::StringRef Name, const llvm::DagInit &Dag);
  Term emit(llvm::StringRef Key, llvm::ArrayRef<Term> Operands);
  void emitBlock(const llvm::DagInit &Dag, unsigned Index, size_t SizeWord);
  Term evaluateWhen(const llvm::DagInit &Dag);
  Term evaluateRepeat(const llvm::DagInit &Dag);
  Term applyFragment(const llvm::Record &Fragment, const llvm::DagInit &Dag);
  Term applyOperation(const llvm::Record &Operation, const llvm::DagInit &Dag);
  Term answerQuery(llvm::StringRef Name, const llvm::DagInit &Dag);
  void expectOperands(const llvm::DagInit &Dag, unsigned Count);
  uint32_t encode(const Term &X);

  const llvm::RecordKeeper &Records;
  const llvm::Record &Library;
  ImageBuilder &Out;
  const llvm::Record *Definition;
  std::vector<std::pair<const llvm::Record *, Term>> Axes;
  bool HasClosedFragments;
  /// How many of the names belong to the callers of a closed fragment.
  size_t HiddenNames = 0;
  unsigned Depth = 0;
  uint64_t Work = 0;

  std::set<TypeNode> TypeNodes;
  llvm::DenseMap<const TypeNode *, format::TypeId> TypeIds;

  /// The program that is being written, if any.
  std::vector<uint32_t> *Code = nullptr;
  unsigned NextValue = 0;
};

} // namespace lanes

#endif
