#include "Report.h"
#include "lanes/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace lanes {

static StringRef summaryOf(const Report &Of) {
  return Of.Callee.Tables->string(Of.Callee.Record->Summary);
}

static raw_ostream &printKey(const Twine &Key) {
  WithColor(outs(), raw_ostream::CYAN) << "  " << Key << ':';
  return outs();
}

static void printPrototype(const Report &Of) {
  WithColor(outs(), raw_ostream::GREEN, /*Bold=*/true)
      << describePrototype(Of.Callee);
}

static void printInFull(const Report &Of) {
  printPrototype(Of);
  outs() << "\n  " << summaryOf(Of) << "\n\n";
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
  for (const MachineInstruction &Instruction : Of.Code.Instructions)
    outs().indent(4) << Instruction.Text << '\n';
}

static void printInBrief(const Report &Of) {
  printPrototype(Of);
  if (!Of.Code.Problem.empty())
    outs() << "  (" << Of.Code.Problem << ')';
  else
    WithColor(outs(), raw_ostream::CYAN)
        << "  [" << join(Of.Code.mnemonics(), " ") << ']';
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

static void printAsJson(json::OStream &Out, const Report &Of) {
  Out.attribute("name", Of.Callee.Name);
  Out.attribute("prototype", describePrototype(Of.Callee));
  Out.attribute("summary", summaryOf(Of));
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
      Out.value(json::Object{{"text", Instruction.Text},
                             {"opcode", Instruction.Opcode}});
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
