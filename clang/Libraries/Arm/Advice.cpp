#include "Libraries/Arm/Advice.h"
#include "lanes/NearNames.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace lanes::arm {

StringRef withoutShape(StringRef Word) {
  Word = Word.rtrim('q');
  return llvm::StringSwitch<StringRef>(Word)
      .Cases({"n", "m", "x", "z"}, "")
      .Cases({"vusdot", "vsudot"}, "vdot")
      .Cases({"svusdot", "svsudot"}, "svdot")
      .Case("vusmmla", "vmmla")
      .Case("svusmmla", "svmmla")
      .Case("vqmovun", "vqmovn")
      .Case("vqshrun", "vqshrn")
      .Case("vqrshrun", "vqrshrn")
      .Default(Word);
}

/// In each 128 bits. Zero unless it is a predicate, or unless it is data.
static unsigned lanesOf(const Image &Tables, format::TypeId Id,
                        bool OfPredicate) {
  const format::Type &Type = Tables.type(Id);
  if (Type.Kind == format::TypeKind::Tuple && !OfPredicate)
    return lanesOf(Tables, Type.Inner, false);
  return Type.Kind == format::TypeKind::Scalable &&
                 (Tables.type(Type.Inner).Kind == format::TypeKind::Bool) ==
                     OfPredicate
             ? Type.Size
             : 0;
}

/// Of the predicate that \p Value makes from scalars; otherwise zero. One that
/// comes from vectors may well be meant for the narrow halves of their lanes.
static unsigned lanesMade(CallChecker &Checker, const CallExpr *Value) {
  const Placeholder *Site =
      Value ? Checker.placeholderOf(Value->getDirectCallee()) : nullptr;
  if (!Site || llvm::any_of(Site->Callee.parameters(), [&](const auto &Each) {
        return Site->Callee.Tables->type(Each.Type).Kind ==
               format::TypeKind::Scalable;
      }))
    return 0;
  return lanesOf(*Site->Callee.Tables, Site->Callee.Record->Returns, true);
}

static const CallExpr *asCall(const Expr &Value) {
  return dyn_cast<CallExpr>(Value.IgnoreParenImpCasts());
}

static bool names(const Stmt *Node, const VarDecl &Variable) {
  const auto *Name = dyn_cast<DeclRefExpr>(Node);
  return Name && Name->getDecl() == &Variable;
}

/// False if the variable is used other than by reading and assigning it.
static bool findAssigned(const VarDecl &Variable,
                         SmallVectorImpl<const Expr *> &Values) {
  SmallVector<const Stmt *, 32> Pending = {
      cast<Decl>(Variable.getDeclContext())->getBody()};
  while (!Pending.empty()) {
    const Stmt *Node = Pending.pop_back_val();
    if (!Node)
      continue;
    const auto *Read = dyn_cast<ImplicitCastExpr>(Node);
    const auto *Write = dyn_cast<BinaryOperator>(Node);
    if (names(Node, Variable))
      return false;
    if (Write && Write->getOpcode() == BO_Assign &&
        names(Write->getLHS(), Variable))
      Pending.push_back(Values.emplace_back(Write->getRHS()));
    else if (!Read || Read->getCastKind() != CK_LValueToRValue ||
             !names(Read->getSubExpr()->IgnoreParens(), Variable))
      llvm::append_range(Pending, Node->children());
  }
  return true;
}

const CallExpr *PredicateWidths::makerOf(CallChecker &Checker,
                                         const VarDecl &Variable) {
  auto [Known, IsNew] = Makers.try_emplace(&Variable);
  if (!IsNew || !Variable.isLocalVarDecl() ||
      Variable.getType()->isReferenceType())
    return Known->second;
  SmallVector<const Expr *> Values;
  if (const Expr *First = Variable.getInit()) {
    if (!lanesMade(Checker, asCall(*First)))
      return nullptr;
    Values.push_back(First);
  }
  if (!Variable.getType().isConstQualified() && !findAssigned(Variable, Values))
    return nullptr;
  const CallExpr *Narrowest = nullptr;
  for (const Expr *Value : Values) {
    unsigned Lanes = lanesMade(Checker, asCall(*Value));
    if (!Lanes)
      return nullptr;
    if (Lanes > lanesMade(Checker, Narrowest))
      Narrowest = asCall(*Value);
  }
  return Known->second = Narrowest;
}

static std::string suggestMaker(const IntrinsicRef &Made, unsigned Bits,
                                unsigned Wanted) {
  auto [Before, After] = Made.Name.split(llvm::formatv("_b{0}", Bits).str());
  std::string Name = llvm::formatv("{0}_b{1}{2}", Before, Wanted, After);
  return Made.Tables->find(Name).empty() ? ""
                                         : "; " + didYouMean(StringRef(Name));
}

void PredicateWidths::check(CallChecker &Checker, const CallExpr &Call,
                            const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  for (auto [Parameter, Argument] :
       llvm::zip(Callee.parameters(), Call.arguments())) {
    unsigned Governed = lanesOf(Tables, Parameter.Type, true);
    if (!Governed)
      continue;
    const CallExpr *Maker = asCall(*Argument);
    if (const auto *Name =
            dyn_cast<DeclRefExpr>(Argument->IgnoreParenImpCasts()))
      if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
        Maker = makerOf(Checker, *Variable);
    unsigned Made = lanesMade(Checker, Maker);
    if (!Made || Made >= Governed)
      continue;
    // An operation on predicates alone takes every bit, whatever it stands for.
    unsigned OfData = lanesOf(Tables, Callee.Record->Returns, false);
    for (const format::Parameter &Other : Callee.parameters())
      OfData = std::max(OfData, lanesOf(Tables, Other.Type, false));
    Governed = std::min(Governed, OfData);
    if (Made >= Governed)
      continue;
    std::optional<Note> Origin;
    if (Maker != asCall(*Argument))
      Origin = Note{Maker->getBeginLoc(), "it is made here"};
    Checker.warn(
        *Argument, Warning::WidePredicate,
        llvm::formatv(
            "this predicate is for {0}-bit lanes, so '{1}' leaves "
            "{2} of every {3} of its {4}-bit lanes inactive{5}",
            128 / Made, Callee.Name, (Governed / Made) - 1, Governed / Made,
            128 / Governed,
            suggestMaker(
                Checker.placeholderOf(Maker->getDirectCallee())->Callee,
                128 / Made, 128 / Governed)),
        Origin);
  }
}

} // namespace lanes::arm
