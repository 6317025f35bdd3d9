#include "Libraries/OpenCL/Language.h"
#include "Declare/Lookup.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace clang;

namespace lanes::opencl {

static bool isOpenCL(const Image &Library) {
  return Library.name() == "opencl";
}

static void define(CompilerInstance &Compiler, StringRef Macro) {
  Preprocessor &PP = Compiler.getPreprocessor();
  PP.appendDefMacroDirective(PP.getIdentifierInfo(Macro),
                             PP.AllocateMacroInfo({}));
}

/// Preprocessed source already holds the default header's declarations, and
/// Clang would read them again. Its macros still say which builtins exist.
static void takeOnlyMacrosOfHeader(Preprocessor &PP) {
  std::string Text = PP.getPredefines();
  for (std::string Header : {"\"opencl-c-base.h\"\n", "\"opencl-c.h\"\n"}) {
    std::string Line = "#include " + Header;
    if (size_t Start = Text.find(Line); Start != std::string::npos)
      Text.replace(Start, Line.size(), "#__include_macros " + Header + "##\n");
  }
  PP.setPredefines(std::move(Text));
}

void takeOverBuiltins(CompilerInstance &Compiler) {
  LangOptions &Options = Compiler.getLangOpts();
  if (!Options.OpenCL)
    return;
  // Without the header's types, Clang's table is the only one that can serve.
  if (Options.IncludeDefaultHeader)
    Options.DeclareOpenCLBuiltins = false;
  const llvm::Triple &Target = Compiler.getTarget().getTriple();
  if (Target.isAMDGCN() && Target.getOS() != llvm::Triple::AMDHSA)
    define(Compiler, "__LANES_NO_AMDHSA__");
  if (llvm::any_of(Compiler.getFrontendOpts().Inputs,
                   std::mem_fn(&FrontendInputFile::isPreprocessed)))
    takeOnlyMacrosOfHeader(Compiler.getPreprocessor());
}

void leaveMathsToLibrary(CompilerInstance &Compiler) {
  // A precompiled header would force the choice on the files that use it.
  if (Compiler.getFrontendOpts().ProgramAction != frontend::GeneratePCH)
    define(Compiler, "__LANES_NO_OCML__");
}

void roundRootsCorrectly(llvm::Module &Module) {
  for (llvm::Function &Callee : Module)
    if (Callee.getIntrinsicID() == llvm::Intrinsic::sqrt)
      for (llvm::User *Call : Callee.users())
        if (cast<llvm::FPMathOperator>(Call)->getFPAccuracy() == 3)
          cast<llvm::Instruction>(Call)->setMetadata(
              llvm::LLVMContext::MD_fpmath, nullptr);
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
