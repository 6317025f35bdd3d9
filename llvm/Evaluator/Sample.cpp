#include "Evaluator/Sample.h"
#include "Evaluator/Coercion.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

Outcome sampleImmediate(LLVMContext &Context, const Image &Tables,
                        const format::Parameter &Parameter, Extreme Which,
                        const Facts &Known) {
  // A typical call sets no flags.
  bool IsFlags = any_of(Tables.allowed(Parameter), [](auto &Span) {
    return Span.Kind == format::SpanKind::Bits;
  });
  int64_t Best = Parameter.Typical ? Parameter.Typical : 3;
  if (Which == Extreme::Typical && !IsFlags)
    for (int64_t Small : std::initializer_list<int64_t>{Best, 2, 1})
      if (allows(Tables, Parameter, Small, Known))
        return Operand::immediate(Context, Tables, Parameter, Small);
  const format::Span *Chosen = nullptr;
  for (const format::Span &Span : Tables.allowed(Parameter))
    if ((!Chosen || Which == Extreme::Last) && holds(Tables, Span.When, Known))
      Chosen = &Span;
  if (!Chosen)
    return createStringError("'" + Tables.string(Parameter.Name) +
                             "' allows no value");
  if (Chosen->Kind == format::SpanKind::Text)
    return Operand::text(Tables.string(Chosen->Text));
  return Operand::immediate(Context, Tables, Parameter,
                            Which == Extreme::Last ? Chosen->High
                                                   : Chosen->Low);
}

Expected<Function *> buildSample(Evaluator &Engine, Module &Into,
                                 const IntrinsicRef &Callee,
                                 const format::Lowering &Lowering,
                                 Extreme Which, const Facts &Known) {
  auto Choose = [&](const format::Parameter &Parameter) {
    return sampleImmediate(Into.getContext(), *Callee.Tables, Parameter, Which,
                           Known);
  };
  return buildSample(Engine, Into, Callee, Lowering, Choose, Known);
}

Expected<Function *>
buildSample(Evaluator &Engine, Module &Into, const IntrinsicRef &Callee,
            const format::Lowering &Lowering,
            function_ref<Outcome(const format::Parameter &)> Choose,
            const Facts &Known) {
  const Image &Tables = *Callee.Tables;
  LLVMContext &Context = Into.getContext();
  SmallVector<Operand, 8> Arguments;
  SmallVector<Type *, 8> Types;
  for (const format::Parameter &Parameter : Callee.parameters()) {
    bool IsImmediate = Parameter.Flags & format::Immediate;
    Outcome X =
        IsImmediate ? Choose(Parameter) : Engine.typeOf(Tables, Parameter.Type);
    if (!X)
      return X.takeError();
    if (!IsImmediate && !isData(X->Ty))
      return wrongType("a parameter that holds a value", X->Ty);
    if (!IsImmediate)
      Types.push_back(X->Ty);
    Arguments.push_back(*X);
  }
  Outcome Returns = Engine.typeOf(Tables, Callee.Record->Returns);
  if (!Returns)
    return Returns.takeError();

  Function *Sample =
      Function::Create(FunctionType::get(Returns->Ty, Types, false),
                       GlobalValue::ExternalLinkage, Callee.Name, Into);
  Argument *Next = Sample->arg_begin();
  for (auto [Parameter, X] : zip(Callee.parameters(), Arguments))
    if (!(Parameter.Flags & format::Immediate)) {
      Next->setName(Tables.string(Parameter.Name));
      X.Val = Next++;
    }
  // Hooks may split the block, which needs a terminator for that.
  IRBuilder<> Builder(BasicBlock::Create(Context, "", Sample));
  Instruction *End = Builder.CreateUnreachable();
  Builder.SetInsertPoint(End);
  Expected<Value *> Result =
      Engine.run(Builder, Callee, Lowering, Arguments, Known, true);
  if (!Result) {
    Sample->eraseFromParent();
    return Result.takeError();
  }
  Builder.SetInsertPoint(End);
  if (*Result)
    Builder.CreateRet(coerce(Builder, *Result, Returns->Ty));
  else
    Builder.CreateRetVoid();
  End->eraseFromParent();
  return Sample;
}

} // namespace lanes
