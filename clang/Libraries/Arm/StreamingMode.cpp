#include "Libraries/Arm/StreamingMode.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace lanes::arm {

static QualType inEitherMode(ASTContext &Context, QualType Type) {
  const auto *Function = Type->getAs<FunctionProtoType>();
  auto IsScalable = [](QualType Part) { return Part->isSizelessVectorType(); };
  if (!Function || (!IsScalable(Function->getReturnType()) &&
                    llvm::none_of(Function->param_types(), IsScalable)))
    return Type;
  FunctionProtoType::ExtProtoInfo Info = Function->getExtProtoInfo();
  Info.setArmSMEAttribute(FunctionType::SME_PStateSMCompatibleMask);
  return Context.getFunctionType(Function->getReturnType(),
                                 Function->param_types(), Info);
}

QualType withStreamingMode(ASTContext &Context, QualType Prototype) {
  const LangOptions &Options = Context.getLangOpts();
  // With two vector lengths stated it is an error, and else an opt-in warning.
  bool Objects =
      (Options.VScaleMin && Options.VScaleStreamingMin) ||
      !Context.getDiagnostics().isIgnored(
          diag::warn_sme_streaming_pass_return_vl_to_non_streaming, {});
  return Objects ? inEitherMode(Context, Prototype) : Prototype;
}

bool isSameInAnyMode(ASTContext &Context, QualType Earlier,
                     QualType Prototype) {
  return Context.hasSameType(inEitherMode(Context, Earlier),
                             inEitherMode(Context, Prototype));
}

} // namespace lanes::arm
