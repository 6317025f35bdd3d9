#include "TypeCheck.h"
#include "Evaluator/Sample.h"
#include "Expander.h"
#include "lanes/Describe.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include <deque>

using namespace llvm;

namespace lanes {
namespace {

/// A processor of one architecture that has every feature.
class IdealTarget : public Facts {
public:
  explicit IdealTarget(StringRef Name)
      : Scratch("check", Context), Engine(Scratch) {
    Scratch.setTargetTriple(Triple(Triple::normalize(Name)));
    Scratch.setDataLayout(Scratch.getTargetTriple().computeDataLayout());
    Context.setDiscardValueNames(true);
  }

  bool has(format::ConditionKind Kind, StringRef Value) const override {
    return Kind != format::ConditionKind::Arch ||
           Value ==
               Triple::getArchTypeName(Scratch.getTargetTriple().getArch());
  }

  Error check(const IntrinsicRef &Callee, const format::Lowering &Lowering,
              Extreme Which) {
    Expected<Function *> Sample =
        buildSample(Engine, Scratch, Callee, Lowering, Which, *this);
    if (!Sample)
      return Sample.takeError();
    std::string Problems;
    raw_string_ostream Stream(Problems);
    bool IsBroken = verifyFunction(**Sample, &Stream);
    (*Sample)->eraseFromParent();
    return IsBroken ? createStringError("the IR is invalid: " + Problems)
                    : Error::success();
  }

private:
  LLVMContext Context;
  Module Scratch;
  Evaluator Engine;
};

} // namespace

static Error checkIntrinsic(const IntrinsicRef &Callee,
                            std::deque<IdealTarget> &Targets) {
  const Image &Tables = *Callee.Tables;
  for (const format::Lowering &Lowering : Tables.lowerings(*Callee.Record)) {
    if (!Lowering.Code.Size)
      continue;
    auto Target = find_if(Targets, [&](const IdealTarget &Candidate) {
      return mayHold(Tables, Lowering.When, Candidate,
                     format::ConditionKind::Arch);
    });
    if (Target == Targets.end())
      return createStringError("a variant fits none of the library's Triples");
    if (Error Failure = Target->check(Callee, Lowering, Extreme::First))
      return Failure;
    if (Callee.takesImmediate())
      if (Error Failure = Target->check(Callee, Lowering, Extreme::Last))
        return Failure;
  }
  return Error::success();
}

void typeCheck(const Image &Tables, const Record &Library,
               ArrayRef<const Record *> Origins) {
  std::deque<IdealTarget> Targets;
  for (StringRef Name : Library.getValueAsListOfStrings("Triples")) {
    if (Triple(Name).getArch() == Triple::UnknownArch)
      reportMistake(Library, "'" + Name + "' is not a triple");
    Targets.emplace_back(Name);
  }
  for (auto [Instance, Family] : zip(Tables.instances(), Origins)) {
    IntrinsicRef Callee{&Tables, &Instance, Tables.string(Instance.Name)};
    if (Error Failure = checkIntrinsic(Callee, Targets))
      reportMistake(*Family, toString(std::move(Failure)) + " (in " +
                                 describePrototype(Callee) + ")");
  }
}

} // namespace lanes
