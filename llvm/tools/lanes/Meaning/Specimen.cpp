#include "Specimen.h"
#include "Evaluator/Sample.h"
#include "Interpreter.h"
#include "lanes/Describe.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace lanes {

Specimen::Specimen(LLVMContext &Context, const Catalog &Libraries,
                   const IntrinsicRef &Callee, const TargetFacts &Caller,
                   unsigned VectorBits)
    : Callee(Callee), Caller(Caller), Holder("specimen", Context),
      Emulated(Libraries, Caller.target().triple().getArch(), VectorBits),
      Engine(Holder, &Emulated) {
  Holder.setTargetTriple(Triple("unknown-unknown-linux"));
}

Expected<Shape> Specimen::shapeOf(format::TypeId Id) {
  const Image &Tables = *Callee.Tables;
  const format::Type *Declared = &Tables.type(Id);
  bool IsPointer = Declared->Kind == format::TypeKind::Pointer;
  Outcome Natural = Engine.typeOf(Tables, IsPointer ? Declared->Inner : Id);
  if (!Natural)
    return Natural.takeError();
  while (Declared->Inner)
    Declared = &Tables.type(Declared->Inner);
  Shape Form{Natural->Ty, Declared->Kind == format::TypeKind::Signed,
             IsPointer};
  if (IsPointer)
    Form.Ty = Form.Ty->isVoidTy() ? Type::getInt8Ty(Holder.getContext())
                                  : Form.lane();
  bool IsUniform = !Form.Ty->isStructTy() || all_equal(Form.Ty->subtypes());
  if (!Form.Ty->isVoidTy() &&
      !(IsUniform &&
        (Form.lane()->isIntegerTy() || Form.lane()->isFloatingPointTy())))
    return createStringError("a value of type '" + describeType(Tables, Id) +
                             "' has no lanes to compute with");
  return Form;
}

Error Specimen::declare() {
  const Image &Tables = *Callee.Tables;
  if (Callee.isVariadic() || !chooseLowering(Callee, Caller)->Code.Size)
    return createStringError("it is a call into a library");
  for (const format::Parameter &Parameter : Callee.parameters()) {
    Input &Next = Inputs.emplace_back(Tables.string(Parameter.Name).str());
    if (Error Failure = shapeOf(Parameter.Type).moveInto(Next.Form))
      return Failure;
    if (!(Parameter.Flags & format::Immediate))
      continue;
    Outcome Typical = sampleImmediate(Holder.getContext(), Tables, Parameter,
                                      Extreme::Typical, Caller);
    if (!Typical)
      return Typical.takeError();
    if (!Typical->Literal)
      return createStringError("'" + Next.Name + "' is not a number");
    Next.Immediate = &Parameter;
    Next.Value = *Typical->Literal;
  }
  return shapeOf(Callee.Record->Returns).moveInto(Result);
}

Error Specimen::define() {
  auto Choose = [&](const format::Parameter &Parameter) -> Outcome {
    return Operand::immediate(
        Holder.getContext(), *Callee.Tables, Parameter,
        Inputs[&Parameter - Callee.parameters().data()].Value);
  };
  if (Error Failure =
          buildSample(Engine, Holder, Callee, *chooseLowering(Callee, Caller),
                      Choose, Caller)
              .moveInto(Body))
    return Failure;
  bool TakesAddresses =
      none_of(Inputs, [](const Input &Each) { return Each.Form.IsPointer; }) &&
      any_of(instructions(*Body), IsaPred<IntToPtrInst>);
  if (TakesAddresses)
    Inputs.push_back(
        {"memory", {Type::getInt8Ty(Holder.getContext()), false, true}});
  return Error::success();
}

std::optional<size_t> Specimen::governor() const {
  if (guideTo(Caller.target()).leavesInactiveOpen(Callee))
    for (auto [Index, Each] : enumerate(Inputs))
      if (Each.Form.isPredicate())
        return Index;
  return std::nullopt;
}

Expected<std::vector<Specimen::Output>>
Specimen::call(MutableArrayRef<Lanes> Arguments) const {
  Type *Address = Type::getInt64Ty(Holder.getContext());
  Memory State;
  // Only the memory behind a vector of addresses lies at zero.
  if (!takesAddresses())
    State.add("null", Constant::getNullValue(ArrayType::get(Address, 0)));
  SmallVector<Constant *> Values;
  SmallVector<uint64_t> Places(Inputs.size());
  for (auto [Each, Given, Place] : zip(Inputs, Arguments, Places)) {
    if (Each.Form.IsPointer)
      Place = State.add(Each.Name, Each.Form.join(Given));
    if (!Each.Immediate)
      Values.push_back(Each.Form.IsPointer ? ConstantInt::get(Address, Place)
                                           : Each.Form.join(Given));
  }
  Expected<Constant *> Returned = interpret(*Body, Values, State);
  if (!Returned)
    return Returned.takeError();

  std::vector<Output> Outputs;
  if (*Returned)
    Outputs.push_back({"result", Result, Result.split(*Returned)});
  if (std::optional<size_t> Index = governor(); Index && *Returned) {
    const Lanes &Active = Arguments[*Index];
    for (auto [Lane, Value] : enumerate(Outputs[0].Values))
      if (Active[Lane * Active.size() / Result.lanes()]->isNullValue())
        Value = UndefValue::get(Result.lane());
  }
  for (auto [Each, Given, Place] : zip(Inputs, Arguments, Places)) {
    if (!Each.Form.IsPointer)
      continue;
    const Memory::Block &Block = State.blockAt(Place);
    if (Block.IsWritten)
      Outputs.push_back({Each.Name + " afterwards", Each.Form,
                         Each.Form.split(cantFail(Memory(State).load(
                             Each.Form.join(Given)->getType(), Place)))});
    Given.truncate(
        divideCeil(Block.Reached * 8, Each.Form.lane()->getScalarSizeInBits()));
  }
  return Outputs;
}

} // namespace lanes
