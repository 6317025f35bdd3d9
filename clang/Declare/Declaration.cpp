#include "Declare/Declaration.h"
#include "lanes/Describe.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "llvm/IR/FPEnv.h"

using namespace clang;

namespace lanes {

CallTraits withFloatingPoint(CallTraits Base, FPOptions Options) {
  Base.Reassociate = Options.getAllowFPReassociate();
  Base.NoNaNs = Options.getNoHonorNaNs();
  Base.NoInfs = Options.getNoHonorInfs();
  Base.NoSignedZeros = Options.getNoSignedZero();
  Base.Reciprocal = Options.getAllowReciprocal();
  Base.Approximate = Options.getAllowApproxFunc();
  Base.ContractAnywhere = Options.allowFPContractAcrossStatement();
  Base.ContractInExpression = Options.allowFPContractWithinStatement();
  Base.Rounding = uint32_t(Options.getRoundingMode());
  LangOptions::FPExceptionModeKind Mode = Options.getExceptionMode();
  Base.Exceptions = Mode == LangOptions::FPE_Strict    ? llvm::fp::ebStrict
                    : Mode == LangOptions::FPE_MayTrap ? llvm::fp::ebMayTrap
                                                       : llvm::fp::ebIgnore;
  return Base;
}

FunctionDecl *createDeclaration(DeclContext &Parent, SourceLocation Location,
                                IdentifierInfo &Name, QualType Type,
                                const IntrinsicRef &Callee) {
  ASTContext &Context = Parent.getParentASTContext();
  FunctionDecl *Function = FunctionDecl::Create(
      Context, &Parent, Location, Location, &Name, Type, nullptr, SC_Extern);
  SmallVector<ParmVarDecl *, 8> Parameters;
  for (auto [ParameterType, Record] :
       llvm::zip(Type->castAs<FunctionProtoType>()->param_types(),
                 Callee.parameters())) {
    Parameters.push_back(ParmVarDecl::Create(
        Context, Function, Location, Location,
        &Context.Idents.get(Callee.Tables->string(Record.Name)), ParameterType,
        nullptr, SC_None, nullptr));
    Parameters.back()->setScopeInfo(0, Parameters.size() - 1);
  }
  Function->setParams(Parameters);
  if (Callee.has(format::Const))
    Function->addAttr(ConstAttr::CreateImplicit(Context));
  if (Callee.has(format::Pure))
    Function->addAttr(PureAttr::CreateImplicit(Context));
  if (Callee.has(format::Convergent))
    Function->addAttr(ConvergentAttr::CreateImplicit(Context));
  if (StringRef Advice = deprecationAdvice(Callee); !Advice.empty())
    Function->addAttr(DeprecatedAttr::CreateImplicit(Context, Advice, ""));
  return Function;
}

void attachPlaceholder(FunctionDecl &Function, const Placeholder &Site) {
  ASTContext &Context = Function.getASTContext();
  Function.addAttr(AsmLabelAttr::CreateImplicit(Context, Site.symbol()));
  Function.addAttr(NoThrowAttr::CreateImplicit(Context));
  Function.addAttr(NoDebugAttr::CreateImplicit(Context));
  // This gives each call a !srcloc, for errors that are found in the IR. The
  // warning itself never comes, as no call is left by then.
  Function.addAttr(
      ErrorAttr::CreateImplicit(Context, "", {}, ErrorAttr::GNU_warning));
}

void setCallee(CallExpr &Call, FunctionDecl &Function, QualType Type) {
  ASTContext &Context = Function.getASTContext();
  // Instantiations of a template may share the old callee, so it stays as it
  // is.
  auto *Reference = DeclRefExpr::Create(
      Context, {}, {}, &Function, false, Call.getBeginLoc(), Type,
      Context.getLangOpts().CPlusPlus ? VK_LValue : VK_PRValue);
  Call.setCallee(ImplicitCastExpr::Create(Context, Context.getPointerType(Type),
                                          CK_FunctionToPointerDecay, Reference,
                                          nullptr, VK_PRValue, {}));
}

StringRef placeholderSymbol(const FunctionDecl &Function) {
  const auto *Label = Function.getAttr<AsmLabelAttr>();
  return Label && Placeholder::isSymbol(Label->getLabel()) ? Label->getLabel()
                                                           : "";
}

// A function with a pass_object_size parameter has no address, so `&name` and
// `decltype(name)` still mean the exact prototype. Its calls are redirected
// before code generation sees the attribute.
void markAnyPointer(ParmVarDecl &Parameter) {
  Parameter.addAttr(
      PassObjectSizeAttr::CreateImplicit(Parameter.getASTContext(), 0));
}

bool takesAnyPointer(const FunctionDecl &Function) {
  return llvm::any_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
    return Parameter->hasAttr<PassObjectSizeAttr>();
  });
}

bool isIntrinsic(const NamedDecl *Declaration) {
  const auto *Function =
      dyn_cast<FunctionDecl>(Declaration->getUnderlyingDecl());
  return Function && !placeholderSymbol(*Function).empty();
}

} // namespace lanes
