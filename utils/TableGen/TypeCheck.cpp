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
  explicit IdealTarget(StringRef Name, const Emulation *Emulated = nullptr)
      : Scratch("check", Context), Engine(Scratch, Emulated) {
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
              Extreme Which, const Facts &Known) {
    // No function may have the name of a meaning.
    IntrinsicRef Unnamed{Callee.Tables, Callee.Record, "sample"};
    Expected<Function *> Sample =
        buildSample(Engine, Scratch, Unnamed, Lowering, Which, Known);
    if (!Sample)
      return Sample.takeError();
    std::string Problems;
    raw_string_ostream Stream(Problems);
    bool IsBroken = verifyFunction(**Sample, &Stream);
    (*Sample)->eraseFromParent();
    return IsBroken ? createStringError("the IR is invalid: " + Problems)
                    : Error::success();
  }

  /// With the immediates at both ends of their ranges.
  Error check(const IntrinsicRef &Callee, const format::Lowering &Lowering,
              const Facts &Known) {
    Error Failure = check(Callee, Lowering, Extreme::First, Known);
    if (Failure || !Callee.takesImmediate())
      return Failure;
    return check(Callee, Lowering, Extreme::Last, Known);
  }

  Expected<FunctionType *> signatureOf(const IntrinsicRef &Callee) {
    SmallVector<format::TypeId> Ids = {Callee.Record->Returns};
    for (const format::Parameter &Parameter : Callee.parameters())
      Ids.push_back(Parameter.Type);
    SmallVector<Type *> Types;
    for (format::TypeId Id : Ids) {
      Outcome Natural = Engine.typeOf(*Callee.Tables, Id);
      if (!Natural)
        return Natural.takeError();
      Types.push_back(Natural->Ty);
    }
    return FunctionType::get(Types[0], ArrayRef(Types).drop_front(), false);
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
    if (Error Failure = Target->check(Callee, Lowering, *Target))
      return Failure;
  }
  return Error::success();
}

static std::vector<StringRef> triplesOf(const Record &Library) {
  std::vector<StringRef> Names = Library.getValueAsListOfStrings("Triples");
  for (StringRef Name : Names)
    if (Triple(Name).getArch() == Triple::UnknownArch)
      reportMistake(Library, "'" + Name + "' is not a triple");
  return Names;
}

static void checkEach(const Image &Tables, ArrayRef<const Record *> Origins,
                      function_ref<Error(const IntrinsicRef &)> Check) {
  for (auto [Instance, Family] : zip(Tables.instances(), Origins)) {
    IntrinsicRef Callee{&Tables, &Instance, Tables.string(Instance.Name)};
    if (Error Failure = Check(Callee))
      reportMistake(*Family, toString(std::move(Failure)) + " (in " +
                                 describePrototype(Callee) + ")");
  }
}

void typeCheck(const Image &Tables, const Record &Library,
               ArrayRef<const Record *> Origins) {
  std::deque<IdealTarget> Targets;
  for (StringRef Name : triplesOf(Library))
    Targets.emplace_back(Name);
  checkEach(Tables, Origins, [&](const IntrinsicRef &Callee) {
    return checkIntrinsic(Callee, Targets);
  });
}

/// A meaning that no call can have would go unnoticed.
static void checkSignatures(const Image &Tables, StringRef Guest,
                            ArrayRef<const Record *> Origins) {
  IdealTarget Target(Guest);
  DenseSet<std::pair<format::StringId, FunctionType *>> Seen;
  checkEach(Tables, Origins, [&](const IntrinsicRef &Meaning) -> Error {
    Expected<FunctionType *> Signature = Target.signatureOf(Meaning);
    if (!Signature)
      return Signature.takeError();
    if (!Seen.insert({Meaning.Record->Name, *Signature}).second)
      return createStringError("there is already a meaning for " +
                               printType(*Signature));
    StringRef Name = Meaning.Name;
    Name.consume_front("footprint ");
    if (!Name.consume_front("llvm."))
      return Error::success();
    Expected<Intrinsic::ID> ID = findIntrinsic(Name);
    if (!ID)
      return ID.takeError();
    SmallVector<Type *, 4> Overloads;
    if (!Intrinsic::getIntrinsicSignature(*ID, *Signature, Overloads))
      return createStringError(Meaning.Name + " cannot have the type " +
                               printType(*Signature));
    return Error::success();
  });
}

void typeCheckMeanings(const Image &Tables, const Record &Library,
                       ArrayRef<const Record *> Origins) {
  std::vector<StringRef> Triples = triplesOf(Library);
  if (Triples.empty())
    reportMistake(Library, "'Triples' is empty");
  checkSignatures(Tables, Triples.front(), Origins);
  for (auto [Index, Name] : enumerate(Triples)) {
    // Two lengths also show code that suits only one.
    Emulation Emulated({Tables}, Triple(Triples.front()).getArch(),
                       Index ? 256 : 128);
    Emulated.AssumesMissingMeanings = true;
    IdealTarget Target(Name, &Emulated);
    Emulated.Host = Index ? &Target : nullptr;
    const Facts &Known = Index ? Target : noFacts();
    checkEach(Tables, Origins, [&](const IntrinsicRef &Meaning) -> Error {
      for (const format::Lowering &Choice : Tables.lowerings(*Meaning.Record))
        if (Index ? mayHold(Tables, Choice.When, Target,
                            format::ConditionKind::Arch)
                  : !Choice.When)
          if (Error Failure = Target.check(Meaning, Choice, Known))
            return Failure;
      return Error::success();
    });
  }
}

} // namespace lanes
