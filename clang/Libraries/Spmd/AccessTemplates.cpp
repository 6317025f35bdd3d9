#include "Libraries/Spmd/AccessTemplates.h"
#include "Declare/Declaration.h"
#include "Declare/Lookup.h"
#include "Libraries/Spmd/AccessRules.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes::spmd {

bool isAccess(const Image &Tables, StringRef Name) {
  ArrayRef<uint32_t> Instances = Tables.find(Name);
  if (Instances.empty())
    return false;
  return llvm::any_of(Tables.parameters(Tables.instance(Instances.front())),
                      [&](const format::Parameter &Parameter) {
                        return Tables.type(Parameter.Type).Kind ==
                               format::TypeKind::Pointer;
                      });
}

/// `template <class A = int, class B = int...> void name(A, B...)`. With the
/// defaults, `{}` is a zero.
static FunctionTemplateDecl *createTemplate(DeclContext &Home,
                                            SourceLocation Location,
                                            IdentifierInfo &Name,
                                            const IntrinsicRef &Model) {
  ASTContext &Context = Home.getParentASTContext();
  SmallVector<NamedDecl *, 5> Deduced;
  SmallVector<QualType, 5> Types;
  for (auto [Index, Parameter] : llvm::enumerate(Model.parameters())) {
    auto *Type = TemplateTypeParmDecl::Create(
        Context, &Home, Location, Location, 0, Index,
        &Context.Idents.get(Model.Tables->string(Parameter.Name).str() + "_t"),
        /*Typename=*/true, /*ParameterPack=*/false);
    Type->setDefaultArgument(
        Context, {TemplateArgument(Context.IntTy),
                  Context.getTrivialTypeSourceInfo(Context.IntTy, Location)});
    Deduced.push_back(Type);
    Types.push_back(Context.getTemplateTypeParmType(0, Index, false, Type));
  }
  QualType Prototype = Context.getFunctionType(
      Context.VoidTy, Types,
      FunctionProtoType::ExtProtoInfo(
          Context.getDefaultCallingConvention(false, false)));
  FunctionDecl *Pattern =
      createDeclaration(Home, Location, Name, Prototype, Model);
  TypeSourceInfo *Written =
      Context.getTrivialTypeSourceInfo(Prototype, Location);
  for (auto [Index, Parameter] : llvm::enumerate(Pattern->parameters())) {
    Parameter->setTypeSourceInfo(
        Context.getTrivialTypeSourceInfo(Types[Index], Location));
    Written->getTypeLoc().castAs<FunctionProtoTypeLoc>().setParam(Index,
                                                                  Parameter);
  }
  Pattern->setTypeSourceInfo(Written);
  if (Context.getLangOpts().CUDA) {
    Pattern->addAttr(CUDADeviceAttr::CreateImplicit(Context));
    Pattern->addAttr(CUDAHostAttr::CreateImplicit(Context));
  }
  auto *Template = FunctionTemplateDecl::Create(
      Context, &Home, Location, &Name,
      TemplateParameterList::Create(Context, Location, Location, Deduced,
                                    Location, nullptr),
      Pattern);
  Pattern->setDescribedFunctionTemplate(Template);
  return Template;
}

/// A template that some source declares has not all its parts in one place.
static bool isOwn(const FunctionTemplateDecl *Template) {
  return Template && Template->getIdentifier() &&
         Template->getTemplateParameters()->getTemplateLoc() ==
             Template->getLocation();
}

FunctionDecl *declareAccess(Sema &S, const Image &Tables, DeclContext &Home,
                            SourceLocation Location, IdentifierInfo &Name) {
  // A precompiled header or a module may have declared them, visibly or not.
  llvm::SmallDenseMap<unsigned, FunctionTemplateDecl *> Hidden;
  for (NamedDecl *Candidate : declarationsIn(S, Home, Name))
    if (auto *Earlier = dyn_cast<FunctionTemplateDecl>(Candidate);
        isOwn(Earlier)) {
      if (S.isVisible(Earlier))
        return Earlier->getTemplatedDecl();
      Hidden[Earlier->getTemplateParameters()->size()] = Earlier;
    }

  FunctionDecl *Any = nullptr;
  llvm::SmallDenseSet<unsigned> Counts;
  for (uint32_t Index : Tables.find(Name.getName())) {
    IntrinsicRef Model{&Tables, &Tables.instance(Index), Name.getName()};
    unsigned Count = Model.Record->Parameters.Size;
    if (!Counts.insert(Count).second)
      continue;
    FunctionTemplateDecl *Template =
        createTemplate(Home, Location, Name, Model);
    Any = Template->getTemplatedDecl();
    // A module's purview does not own what a header before it declares.
    if (Module *Current = S.getCurrentModule();
        Current && Current->isNamedModule())
      if (Module *Fragment = Current->getGlobalModuleFragment()) {
        Template->setLocalOwningModule(Fragment);
        Any->setLocalOwningModule(Fragment);
      }
    if (FunctionTemplateDecl *Earlier = Hidden.lookup(Count))
      Any->setPreviousDeclaration(
          Earlier->getTemplatedDecl()->getMostRecentDecl());
    if (S.getLangOpts().CPlusPlus)
      Home.addDecl(Template);
    else
      addToFile(S, *Template);
  }
  return Any;
}

void bindAccess(const Image &Tables, FunctionDecl &Function) {
  if (!isOwn(Function.getPrimaryTemplate()) ||
      !isAccess(Tables, Function.getName()))
    return;
  ASTContext &Context = Function.getASTContext();
  const auto *Prototype = Function.getType()->castAs<FunctionProtoType>();
  AccessMatch Match = matchAccess(Context, Tables, Function.getName(),
                                  Prototype->param_types());
  Function.setType(Context.getFunctionType(
      Match.Returns, Prototype->param_types(), Prototype->getExtProtoInfo()));
  Match.Site.Traits = withFloatingPoint({}, FPOptions(Context.getLangOpts()));
  attachPlaceholder(Function, Match.Site);
}

} // namespace lanes::spmd
