#include "Libraries/OpenCL/Language.h"
#include "Declare/Lookup.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes::opencl {

static bool isOpenCL(const Image &Library) {
  return Library.name() == "opencl";
}

void takeOverBuiltins(CompilerInstance &Compiler) {
  LangOptions &Options = Compiler.getLangOpts();
  if (!Options.OpenCL)
    return;
  // Without the header's types, Clang's table is the only one that can serve.
  if (Options.IncludeDefaultHeader)
    Options.DeclareOpenCLBuiltins = false;
  const llvm::Triple &Target = Compiler.getTarget().getTriple();
  if (Target.isAMDGCN() && Target.getOS() != llvm::Triple::AMDHSA) {
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.appendDefMacroDirective(PP.getIdentifierInfo("__LANES_NO_AMDHSA__"),
                               PP.AllocateMacroInfo({}));
  }
}

bool lacksBaseHeader(Sema &S, const Image &Library) {
  return isOpenCL(Library) &&
         declarationsIn(S, *S.Context.getTranslationUnitDecl(),
                        *S.PP.getIdentifierInfo("cl_mem_fence_flags"))
             .empty();
}

void markLibraryCall(FunctionDecl &Function, const Image &Library) {
  ASTContext &Context = Function.getASTContext();
  if (isOpenCL(Library) && Context.getTargetInfo().getTriple().isAMDGCN())
    Function.addAttr(ErrorAttr::CreateImplicit(Context, LibraryMark, {},
                                               ErrorAttr::GNU_warning));
}

} // namespace lanes::opencl
