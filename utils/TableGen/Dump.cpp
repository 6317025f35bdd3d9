#include "Dump.h"
#include "lanes/Describe.h"

using namespace llvm;

namespace lanes {

static void dumpIntrinsic(raw_ostream &OS, const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  const format::Instance &Record = *Callee.Record;
  OS << '\n' << describePrototype(Callee) << '\n';
  OS << "  summary: " << Tables.string(Record.Summary) << '\n';
  if (Record.OverloadedName)
    OS << "  overloaded as: " << Tables.string(Record.OverloadedName) << '\n';
  if (Callee.has(format::Macro))
    OS << "  satisfies #ifdef\n";
  if (Record.Declared)
    OS << "  declared if: " << describeCondition(Tables, Record.Declared)
       << '\n';
  if (Record.Requires)
    OS << "  requires: " << describeCondition(Tables, Record.Requires) << '\n';
  for (const format::Parameter &Parameter : Callee.parameters())
    if (Parameter.Flags & format::Immediate)
      OS << "  immediate " << Tables.string(Parameter.Name) << ": "
         << describeAllowed(Tables, Parameter) << '\n';
  for (const format::Lowering &Lowering : Tables.lowerings(Record)) {
    OS << "  lowering";
    if (Lowering.When)
      OS << " if " << describeCondition(Tables, Lowering.When);
    OS << ":\n";
    printLowering(OS, Callee, Lowering, 4);
  }
}

void dumpImage(raw_ostream &OS, const Image &Tables) {
  OS << "library " << Tables.name() << ": " << Tables.instances().size()
     << " intrinsics\n";
  for (const format::Instance &Instance : Tables.instances())
    dumpIntrinsic(OS, {&Tables, &Instance, Tables.string(Instance.Name)});
  if (std::optional<Image> Meanings = Tables.meanings())
    for (const format::Instance &Instance : Meanings->instances())
      dumpIntrinsic(OS,
                    {&*Meanings, &Instance, Meanings->string(Instance.Name)});
}

} // namespace lanes
