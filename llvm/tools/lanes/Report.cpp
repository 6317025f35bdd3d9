#include "Report.h"
#include "Evaluator/Sample.h"
#include "Lowering/Remedies.h"
#include "lanes/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace lanes {

std::string describeCall(StringRef TargetName, const IntrinsicRef &Callee,
                         const TargetFacts &Caller) {
  std::string Text =
      TargetName.empty() ? describeTarget(Caller.target()) : TargetName.str();
  Text += guideTo(Caller.target()).describeState(Caller);
  if (!Callee.takesImmediate())
    return Text;
  LLVMContext Context;
  for (const format::Parameter &Parameter : Callee.parameters()) {
    if (!(Parameter.Flags & format::Immediate))
      continue;
    Operand Value = cantFail(sampleImmediate(Context, *Callee.Tables, Parameter,
                                             Extreme::Typical, Caller));
    Text +=
        ", " + Callee.Tables->string(Parameter.Name).str() + " = " +
        (Value.Text ? '"' + Value.Text->str() + '"' : itostr(*Value.Literal));
  }
  return Text;
}

std::string describeDeclared(const IntrinsicRef &Callee) {
  return describeRemedies(*Callee.Tables, Callee.Record->Declared, noFacts());
}

bool variesByProcessor(const Image &Tables,
                       const format::Parameter &Parameter) {
  return any_of(Tables.allowed(Parameter),
                [](const format::Span &Span) { return Span.When; });
}

static StringRef summaryOf(const Report &Of) {
  return Of.Callee.Tables->string(Of.Callee.Record->Summary);
}

static raw_ostream &printKey(const Twine &Key) {
  WithColor(outs(), raw_ostream::CYAN) << "  " << Key << ':';
  return outs();
}

static void printPrototype(const IntrinsicRef &Callee) {
  WithColor(outs(), raw_ostream::GREEN, /*Bold=*/true)
      << describePrototype(Callee, Wording::Plain);
}

static void printValues(ArrayRef<Detail> Values, unsigned Indent) {
  size_t Width = 0;
  for (const Detail &Each : Values)
    Width = std::max(Width, Each.Key.size());
  for (const Detail &Each : Values)
    outs().indent(Indent) << left_justify(Each.Key, Width) << " = "
                          << Each.Value << '\n';
}

static void printMeaning(const Explanation &Meaning) {
  if (!Meaning.Formula.empty())
    printKey("formula") << '\n';
  for (const std::string &Line : Meaning.Formula)
    outs().indent(4) << Line << '\n';
  const auto &[Arguments, Results] = Meaning.Worked;
  if (Results.empty())
    return;
  printKey(Meaning.VectorBits
               ? "example, with " + utostr(Meaning.VectorBits) + "-bit vectors"
               : "example")
      << '\n';
  printValues(to_vector_of<Detail>(concat<const Detail>(Arguments, Results)),
              4);
}

static void printInstructions(ArrayRef<MachineInstruction> Instructions) {
  size_t Width = 0;
  for (const MachineInstruction &Each : Instructions)
    Width = std::max(Width, Each.Text.size());
  for (const MachineInstruction &Each : Instructions) {
    outs().indent(4) << left_justify(Each.Text, Each.Cost ? Width : 0);
    if (Each.Cost)
      outs() << llvm::format("  (latency %d, %.3g per cycle)",
                             Each.Cost->Latency, Each.Cost->PerCycle);
    outs() << '\n';
  }
}

static void printInFull(const Report &Of) {
  printPrototype(Of.Callee);
  outs() << "\n  " << summaryOf(Of) << "\n\n";
  printMeaning(Of.Meaning);
  for (const Detail &Immediate : Of.Immediates)
    printKey("immediate " + Immediate.Key) << ' ' << Immediate.Value << '\n';
  for (const Detail &Line : Of.Details)
    printKey(Line.Key) << ' ' << Line.Value << '\n';
  if (!Of.Code.IR.empty()) {
    printKey("IR") << '\n';
    for (StringRef Line : split(Of.Code.IR, '\n'))
      outs().indent(Line.empty() ? 0 : 4) << Line << '\n';
  }
  if (!Of.Code.Problem.empty())
    printKey("no instructions") << ' ' << Of.Code.Problem << '\n';
  else
    printKey("instructions")
        << (Of.Code.Instructions.empty() ? " none\n" : "\n");
  printInstructions(Of.Code.Instructions);
}

static void printInBrief(const Report &Of) {
  printPrototype(Of.Callee);
  if (!Of.Code.Problem.empty())
    outs() << "  (" << Of.Code.Problem << ')';
  else
    WithColor(outs(), raw_ostream::CYAN)
        << "  [" << join(Of.Code.mnemonics(guideTo(Of.Caller->target())), " ")
        << ']';
  outs() << '\n';
}

void printReports(ArrayRef<Report> Reports, bool AllInFull) {
  printInFull(Reports.consume_front());
  if (!AllInFull)
    outs() << "\nThe other overloads, which --all gives in full:\n";
  for (const Report &Each : Reports)
    if (AllInFull) {
      outs() << '\n';
      printInFull(Each);
    } else {
      printInBrief(Each);
    }
}

static json::Array listValues(ArrayRef<Detail> Values) {
  json::Array List;
  for (const Detail &Each : Values)
    List.push_back(json::Object{{"name", Each.Key}, {"value", Each.Value}});
  return List;
}

json::Object toJSON(const Explanation &Meaning) {
  json::Object Members;
  if (!Meaning.Formula.empty())
    Members["formula"] = Meaning.Formula;
  if (!Meaning.Worked.Results.empty())
    Members["example"] =
        json::Object{{"arguments", listValues(Meaning.Worked.Arguments)},
                     {"results", listValues(Meaning.Worked.Results)},
                     {"vector bits", Meaning.VectorBits}};
  return Members;
}

void printResults(const IntrinsicRef &Callee, ArrayRef<Detail> Results,
                  bool AsJson) {
  if (AsJson) {
    outs() << formatv("{0:2}\n", json::Value(json::Object{
                                     {"prototype", describePrototype(Callee)},
                                     {"results", listValues(Results)}}));
    return;
  }
  printPrototype(Callee);
  outs() << '\n';
  printValues(Results, 2);
}

static json::Object describeInstruction(const MachineInstruction &Instruction) {
  json::Object Members{{"text", Instruction.Text},
                       {"opcode", Instruction.Opcode}};
  if (Instruction.Cost) {
    Members["model latency"] = Instruction.Cost->Latency;
    Members["model per cycle"] = Instruction.Cost->PerCycle;
  }
  return Members;
}

static void printAsJson(json::OStream &Out, const Report &Of) {
  Out.attribute("name", Of.Callee.Name);
  Out.attribute("prototype", describePrototype(Of.Callee));
  Out.attribute("summary", summaryOf(Of));
  for (const auto &[Key, Value] : toJSON(Of.Meaning))
    Out.attribute(Key, Value);
  Out.attributeObject("immediates", [&] {
    for (const Detail &Immediate : Of.Immediates)
      Out.attribute(Immediate.Key, Immediate.Value);
  });
  for (const Detail &Line : Of.Details)
    Out.attribute(Line.Key, Line.Value);
  Out.attribute("available", Of.Caller.has_value());
  if (!Of.Code.Problem.empty())
    Out.attribute("problem", Of.Code.Problem);
  Out.attribute("ir", Of.Code.IR);
  Out.attributeArray("instructions", [&] {
    for (const MachineInstruction &Instruction : Of.Code.Instructions)
      Out.value(describeInstruction(Instruction));
  });
}

void printReportsAsJson(ArrayRef<Report> Reports) {
  json::OStream Out(outs(), 2);
  Out.array([&] {
    for (const Report &Each : Reports)
      Out.object([&] { printAsJson(Out, Each); });
  });
  outs() << '\n';
}

} // namespace lanes
