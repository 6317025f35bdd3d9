#include "Declare/BuiltinPointers.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace lanes {

bool takesBuiltinPointers(const IntrinsicRef &Callee) {
  return Callee.has(format::BuiltinPointers) &&
         llvm::any_of(Callee.parameters(), [&](auto &Parameter) {
           return Callee.Tables->type(Parameter.Type).Kind ==
                  format::TypeKind::Pointer;
         });
}

QualType withoutDefaultSpace(ASTContext &Context, QualType Type,
                             const format::Type &Record) {
  if (Record.Kind != format::TypeKind::Pointer ||
      Record.Size != format::DefaultSpace)
    return Type;
  return Context.getPointerType(
      Context.removeAddrSpaceQualType(Type->getPointeeType()));
}

void poseAsBuiltin(FunctionDecl &Function) {
  // Any builtin serves that takes a pointer and has no checks of its own.
  Function.addAttr(BuiltinAttr::CreateImplicit(
      Function.getASTContext(), Builtin::BI__builtin___clear_cache));
  // Otherwise C++ resolves overloads first, by the ordinary rules.
  Function.setImplicit();
}

bool passesPlainForVolatile(const CallExpr &Call) {
  auto IsToVolatile = [](const Expr *Pointer) {
    const Type &Ty = *Pointer->getType();
    QualType Pointee =
        Ty.isArrayType() ? Pointer->getType() : Ty.getPointeeType();
    return !Pointee.isNull() && Pointee.isVolatileQualified();
  };
  return llvm::any_of(Call.arguments(), [&](const Expr *Argument) {
    return IsToVolatile(Argument) && !IsToVolatile(Argument->IgnoreImpCasts());
  });
}

} // namespace lanes
