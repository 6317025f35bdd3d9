#include "Timing.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace lanes {
namespace {

/// Times each instruction that the assembler reads. A model may depend on the
/// operands, so the opcode alone would not do.
class Stopwatch final : public MCStreamer {
public:
  Stopwatch(MCContext &Context, const SourceMgr &Lines, const MCInstrInfo &Info,
            MutableArrayRef<MachineInstruction> Instructions)
      : MCStreamer(Context), Lines(Lines), Info(Info),
        Instructions(Instructions) {}

private:
  void emitInstruction(const MCInst &Inst,
                       const MCSubtargetInfo &Target) override {
    const MCSchedModel &Model = Target.getSchedModel();
    unsigned Class = Info.get(Inst.getOpcode()).getSchedClass();
    while (Class && Model.getSchedClassDesc(Class)->isVariant())
      Class = Target.resolveVariantSchedClass(Class, &Inst, &Info,
                                              Model.getProcessorID());
    const MCSchedClassDesc &Described = *Model.getSchedClassDesc(Class);
    if (!Class || !Described.isValid() || !getStartTokLoc().isValid())
      return;
    Instructions[Lines.FindLineNumber(getStartTokLoc()) - 1].Cost = {
        MCSchedModel::computeInstrLatency(Target, Described),
        1 / MCSchedModel::getReciprocalThroughput(Target, Described)};
  }

  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override { return true; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {}

  const SourceMgr &Lines;
  const MCInstrInfo &Info;
  MutableArrayRef<MachineInstruction> Instructions;
};

} // namespace

void addTimings(const Subtarget &Target,
                MutableArrayRef<MachineInstruction> Instructions) {
  const MCSubtargetInfo &Processor = *Target.info();
  if (!Processor.getSchedModel().hasInstrSchedModel())
    return;
  std::string Text, Ignored;
  for (const MachineInstruction &Each : Instructions)
    Text += Each.Text + "\n";
  SourceMgr Lines;
  Lines.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  Lines.setDiagHandler([](const SMDiagnostic &, void *) {});

  const Triple &Triple = Target.triple();
  const llvm::Target &BackEnd = *TargetRegistry::lookupTarget(Triple, Ignored);
  MCTargetOptions Options;
  std::unique_ptr<MCRegisterInfo> Registers(BackEnd.createMCRegInfo(Triple));
  std::unique_ptr<MCAsmInfo> Syntax(
      BackEnd.createMCAsmInfo(*Registers, Triple, Options));
  std::unique_ptr<MCInstrInfo> Info(BackEnd.createMCInstrInfo());
  MCContext Context(Triple, Syntax.get(), Registers.get(), &Processor, &Lines);
  Context.setDiagnosticHandler([](auto &&...) {});
  std::unique_ptr<MCObjectFileInfo> Sections(
      BackEnd.createMCObjectFileInfo(Context, true));
  Context.setObjectFileInfo(Sections.get());

  Stopwatch Timer(Context, Lines, *Info, Instructions);
  // The streamer owns it.
  BackEnd.createNullTargetStreamer(Timer);
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Lines, Context, Timer, *Syntax));
  std::unique_ptr<MCTargetAsmParser> OfTarget(
      BackEnd.createMCAsmParser(Processor, *Parser, *Info, Options));
  Parser->setTargetParser(*OfTarget);
  Parser->Run(/*NoInitialTextSection=*/false, /*NoFinalize=*/true);
}

} // namespace lanes
