// What fields.h adds to the front end: a check of two immediates together.

#include "Check/CallChecker.h"
#include "Frontend/FrontEndLibrary.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace lanes::fields {
namespace {

class Library final : public FrontEndLibrary {
  void checkCall(CallChecker &Checker, const CallExpr &Call,
                 const IntrinsicRef &Callee, const FunctionDecl *) override {
    if (Callee.Tables->name() != "fields")
      return;
    const ASTContext &Context = Call.getDirectCallee()->getASTContext();
    auto First = Call.getArg(1)->getIntegerConstantExpr(Context);
    auto Width = Call.getArg(2)->getIntegerConstantExpr(Context);
    if (First && Width &&
        (*First + *Width).ugt(Context.getTypeSize(Call.getType())))
      Checker.report(Call, "this field ends outside its word");
  }
};

} // namespace

std::unique_ptr<FrontEndLibrary> frontEndLibrary() {
  return std::make_unique<Library>();
}

} // namespace lanes::fields
