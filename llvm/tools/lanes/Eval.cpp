// lanes eval: computes one call from its meaning.

#include "Commands.h"
#include "Meaning/Example.h"
#include "Report.h"
#include "lanes/Describe.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {

static constexpr unsigned LongestVector = 2048;

static Error inArgument(const Specimen::Input &Which, Error Failure) {
  return createStringError("in '" + Which.Name +
                           "': " + toString(std::move(Failure)));
}

static Error wrongCount(const Specimen &Subject, size_t Given) {
  SmallVector<StringRef> Names;
  for (const Specimen::Input &Each : Subject.Inputs)
    Names.push_back(Each.Name);
  return createStringError("it takes " + Twine(Names.size()) + " arguments (" +
                           join(Names, ", ") + "), not " + Twine(Given));
}

static Expected<std::vector<Detail>> compute(const Catalog &Libraries,
                                             const IntrinsicRef &Callee,
                                             const TargetFacts &Caller,
                                             ArrayRef<std::string> Texts,
                                             unsigned VectorBits) {
  unsigned Shortest = guideTo(Caller.target()).shortestVector(Caller.target());
  VectorBits = VectorBits ? VectorBits : Shortest;
  if (!isPowerOf2_32(VectorBits) || VectorBits < Shortest ||
      VectorBits > LongestVector)
    return createStringError(
        "--vector-bits must be a power of two from %u to %u", Shortest,
        LongestVector);
  LLVMContext Context;
  Specimen Subject(Context, Libraries, Callee, Caller, VectorBits);
  if (Error Failure = Subject.declare())
    return Failure;
  for (auto [Each, Text] : zip(Subject.Inputs, Texts))
    if (Each.Immediate &&
        (StringRef(Text).trim().getAsInteger(0, Each.Value) ||
         !allows(*Callee.Tables, *Each.Immediate, Each.Value, Caller)))
      return createStringError(
          describeImmediate(*Callee.Tables, *Each.Immediate, &Caller));
  if (Error Failure = Subject.define())
    return Failure;
  if (Texts.size() != Subject.Inputs.size())
    return wrongCount(Subject, Texts.size());
  SmallVector<Lanes> Arguments(Texts.size());
  for (auto [Each, Text, Given] : zip(Subject.Inputs, Texts, Arguments))
    if (!Each.Immediate)
      if (Error Failure = Each.Form.parse(Text).moveInto(Given))
        return inArgument(Each, std::move(Failure));
  auto Outputs = Subject.call(Arguments);
  if (!Outputs)
    return Outputs.takeError();
  return describeOutputs(*Outputs);
}

Error evaluateCall(Query &Asked, StringRef Name,
                   ArrayRef<std::string> Arguments, unsigned VectorBits) {
  Expected<std::vector<IntrinsicRef>> Overloads = Asked.lookUp(Name);
  if (!Overloads)
    return Overloads.takeError();
  // The commonest overload that takes the arguments answers, or else complains.
  std::string Complaint;
  for (const IntrinsicRef &Callee : *Overloads) {
    std::optional<TargetFacts> Caller = Asked.Targets.defaultCaller(Callee);
    auto Results =
        Caller && Asked.admits(Callee)
            ? compute(Asked.Libraries, Callee, *Caller, Arguments, VectorBits)
            : createStringError("the target lacks it");
    if (Results) {
      printResults(Callee, *Results, Asked.AsJson);
      return Error::success();
    }
    std::string Problem = toString(Results.takeError());
    if (Complaint.empty())
      Complaint = "cannot compute " +
                  describePrototype(Callee, Wording::Plain) + ": " + Problem;
  }
  return createStringError(Complaint);
}

} // namespace lanes
