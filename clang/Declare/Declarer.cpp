#include "Declare/Declarer.h"
#include "Declare/BuiltinPointers.h"
#include "Declare/Declaration.h"
#include "Declare/Lookup.h"
#include "Declare/MacroNames.h"
#include "Declare/RecentNames.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Scope.h"

using namespace clang;

namespace lanes {

Declarer::Home *Declarer::findHome(const Image &Library) {
  DeclContext *Context = homeOf(S, Library);
  if (!Context)
    return nullptr;
  SourceLocation Location;
  FPOptions FloatingPoint(S.getLangOpts());
  if (Library.library().Header) {
    const FunctionDecl *Marker = findMarker(S, Library.name());
    Location = Marker->getLocation();
    if (const auto *Body = dyn_cast_or_null<CompoundStmt>(Marker->getBody()))
      FloatingPoint =
          Body->getStoredFPFeaturesOrDefault().applyOverrides(FloatingPoint);
  }
  return &Homes
              .try_emplace(&Library, Home{*Context, Location, FloatingPoint,
                                          TypeBuilder(S, Library, *Context)})
              .first->second;
}

static bool acceptsAnyPointer(const Image &Tables,
                              const format::Parameter &Parameter) {
  return Tables.type(Parameter.Type).Flags & format::AnyPointee;
}

QualType Declarer::functionType(Home &Where, const IntrinsicRef &Callee,
                                bool AnyPointer) {
  ASTContext &Context = S.Context;
  SmallVector<QualType, 8> Parameters;
  for (const format::Parameter &Parameter :
       Callee.parameters().drop_back(Callee.isVariadic())) {
    QualType Type = Where.Types.get(Parameter.Type);
    if (Type.isNull())
      return {};
    if (AnyPointer && acceptsAnyPointer(*Callee.Tables, Parameter))
      Type = Context.getPointerType(Context.VoidTy.withConst());
    else if (takesBuiltinPointers(Callee))
      Type = withoutDefaultSpace(Context, Type,
                                 Callee.Tables->type(Parameter.Type));
    else if (Type->isPointerType() &&
             !(Callee.Tables->library().Flags & format::Yields))
      Type = Where.Types.withoutAlignment(Type);
    Parameters.push_back(Type.getUnqualifiedType());
  }
  QualType Returns = Where.Types.get(Callee.Record->Returns);
  if (Returns.isNull())
    return {};
  FunctionProtoType::ExtProtoInfo Info(
      Context.getDefaultCallingConvention(false, false));
  Info.Variadic = Callee.isVariadic();
  Info.ExtInfo = Info.ExtInfo.withNoReturn(Callee.has(format::NoReturn));
  QualType Prototype = Context.getFunctionType(Returns, Parameters, Info);
  for (FrontEndLibrary &Library : Unit->frontEnds())
    Library.adjustPrototype(Context, Prototype);
  return Prototype;
}

bool Declarer::isSamePrototype(QualType Earlier, QualType Prototype) {
  return S.Context.hasSameType(Earlier, Prototype) ||
         llvm::any_of(Unit->frontEnds(), [&](FrontEndLibrary &Library) {
           return Library.isSamePrototype(S.Context, Earlier, Prototype);
         });
}

void Declarer::addToScope(FunctionDecl &Function) {
  if (S.getLangOpts().CPlusPlus)
    return Function.getDeclContext()->addDecl(&Function);
  if (FunctionDecl *Previous = Function.getPreviousDecl())
    S.TUScope->RemoveDecl(Previous);
  addToFile(S, Function);
}

/// Clang's builtins take vectors of __fp16, and so must win over the overloads
/// for _Float16 when both need a lax conversion. More enable_ifs break the tie.
static void preferStorageHalves(FunctionDecl &Function) {
  ASTContext &Context = Function.getASTContext();
  for (const ParmVarDecl *Parameter : Function.parameters())
    if (const auto *Vector = Parameter->getType()->getAs<VectorType>();
        Vector && Vector->getElementType()->isHalfType())
      Function.addAttr(EnableIfAttr::CreateImplicit(
          Context,
          IntegerLiteral::Create(Context, llvm::APInt(32, 1), Context.IntTy,
                                 {}),
          ""));
}

FunctionDecl *Declarer::createOverload(Home &Where, IdentifierInfo &Name,
                                       QualType Type, const Placeholder &Site,
                                       bool IsOverloaded) {
  ASTContext &Context = S.Context;
  const IntrinsicRef &Callee = Site.Callee;
  bool Yields = Callee.Tables->library().Flags & format::Yields;
  DeclContext *Parent = &Where.Context;
  if (S.getLangOpts().CPlusPlus && !(Yields && IsOverloaded)) {
    auto *Linkage =
        LinkageSpecDecl::Create(Context, Parent, Where.Location, Where.Location,
                                LinkageSpecLanguageIDs::C, false);
    Linkage->setImplicit();
    // A module's purview does not own what a header before it declares.
    if (Module *Current = S.getCurrentModule();
        Current && Current->isNamedModule())
      if (Module *Fragment = Current->getGlobalModuleFragment())
        Linkage->setLocalOwningModule(Fragment);
    Parent->addDecl(Linkage);
    Parent = Linkage;
  }
  FunctionDecl *Function =
      createDeclaration(*Parent, Where.Location, Name, Type, Callee);
  if (const format::Lowering *Lowering = chooseLowering(Callee, *Unit);
      !Lowering || Lowering->Code.Size)
    attachPlaceholder(*Function, Site);
  else
    for (FrontEndLibrary &Library : Unit->frontEnds())
      Library.markExternal(*Function, *Callee.Tables);
  if (IsOverloaded)
    Function->addAttr(OverloadableAttr::CreateImplicit(Context));
  else if (takesBuiltinPointers(Callee) &&
           !placeholderSymbol(*Function).empty())
    poseAsBuiltin(*Function);
  if (IsOverloaded && Callee.has(format::BuiltinPointers))
    preferStorageHalves(*Function);
  if (S.getLangOpts().CUDA) {
    Function->addAttr(CUDADeviceAttr::CreateImplicit(Context));
    if (Callee.Tables->library().Header)
      Function->addAttr(CUDAHostAttr::CreateImplicit(Context));
  }
  return Function;
}

FunctionDecl *Declarer::declareOverload(Home &Where, IdentifierInfo &Name,
                                        const Placeholder &Site,
                                        bool IsOverloaded, bool AnyPointer,
                                        ArrayRef<NamedDecl *> Earlier) {
  const IntrinsicRef &Callee = Site.Callee;
  QualType Type = functionType(Where, Callee, AnyPointer);
  if (Type.isNull())
    return nullptr;
  // A precompiled header or a module may have declared it, visibly or not.
  FunctionDecl *Hidden = nullptr;
  for (NamedDecl *Candidate : Earlier) {
    auto *Function = dyn_cast<FunctionDecl>(Candidate->getUnderlyingDecl());
    if (!Function || !isSamePrototype(Function->getType(), Type))
      continue;
    if (S.isVisible(Candidate) && !isWithdrawn(Candidate))
      return Function;
    Hidden = Function;
    Type = Hidden->getType();
  }

  FunctionDecl *Function =
      createOverload(Where, Name, Type, Site, IsOverloaded || AnyPointer);
  for (auto [Parameter, Record] :
       llvm::zip(Function->parameters(), Callee.parameters()))
    if (AnyPointer && acceptsAnyPointer(*Callee.Tables, Record))
      markAnyPointer(*Parameter);
  if (Hidden)
    Function->setPreviousDecl(Hidden->getMostRecentDecl());
  addToScope(*Function);
  return Function;
}

void Declarer::forEachOverload(const Home &Where, const Image &Library,
                               IdentifierInfo &Name, OverloadHandler Handle) {
  StringRef Listed = nameInTables(Name);
  ArrayRef<uint32_t> Instances = Library.find(Listed);
  for (auto [Overload, Index] : llvm::enumerate(Instances)) {
    const format::Instance &Record = Library.instance(Index);
    if (!holds(Library, Record.Declared, *Unit))
      continue;
    Placeholder Site{{&Library, &Record, Listed}, unsigned(Overload)};
    Site.Traits = withFloatingPoint({}, Where.FloatingPoint);
    Handle(Site, Instances.size() > 1 ||
                     Site.Callee.has(format::Overloadable) ||
                     Listed != Library.string(Record.Name));
  }
}

FunctionDecl *Declarer::declareOverloads(Home &Where, const Image &Library,
                                         IdentifierInfo &Name) {
  for (FrontEndLibrary &FrontEnd : Unit->frontEnds())
    if (FunctionDecl *Pattern = FrontEnd.declareTemplates(
            S, Library, Where.Context, Where.Location, Name))
      return Pattern;
  SmallVector<NamedDecl *, 4> Earlier = declarationsIn(S, Where.Context, Name);
  FunctionDecl *Any = nullptr;
  auto Declare = [&](const Placeholder &Site, bool IsOverloaded) {
    if (FunctionDecl *Exact =
            declareOverload(Where, Name, Site, IsOverloaded, false, Earlier))
      Any = Exact;
    if (llvm::any_of(Site.Callee.parameters(),
                     [&](const format::Parameter &Parameter) {
                       return acceptsAnyPointer(Library, Parameter);
                     }))
      declareOverload(Where, Name, Site, IsOverloaded, true, Earlier);
  };
  forEachOverload(Where, Library, Name, Declare);
  return Any;
}

bool Declarer::declareOnSight(IdentifierInfo &Name) {
  bool Added = false;
  for (const Image *Library : Unit->libraries()) {
    if (Library->library().Flags & format::Yields)
      continue;
    FunctionDecl *Earlier = Declared.lookup({Library, &Name});
    if ((Earlier && S.isVisible(Earlier) && !isWithdrawn(Earlier)) ||
        Library->find(nameInTables(Name)).empty() ||
        givesWay(S, *Unit, *Library, Name))
      continue;
    Home *Where = findHome(*Library);
    if (FunctionDecl *Function =
            Where ? declareOverloads(*Where, *Library, Name) : nullptr) {
      Declared[{Library, &Name}] = Function;
      Added = true;
    }
  }
  return Added;
}

bool Declarer::declare(IdentifierInfo &Name, bool FollowsType) {
  if (llvm::any_of(Unit->libraries(), [&](const Image *Library) {
        return yieldsName(*Library, Name);
      }))
    adjustYielding(Name, FollowsType);
  // The program may be about to declare it. If not, its lookup comes back here.
  if (FollowsType && llvm::any_of(Unit->libraries(), [&](const Image *Library) {
        return isRecentName(*Library, Name.getName());
      }))
    return false;
  return declareOnSight(Name);
}

bool Declarer::LookupUnqualified(LookupResult &Result, Scope *Scope) {
  IdentifierInfo *Name = Result.getLookupName().getAsIdentifierInfo();
  if (!Name || !Unit->mayDefine(Name->getNameStart()))
    return false;
  // A name that is being declared has passed the watcher.
  if (!Result.isForRedeclaration() &&
      Result.getLookupKind() != Sema::LookupTagName && declareOnSight(*Name))
    return S.LookupName(Result, Scope);
  return answerYielding(Result, *Name);
}

} // namespace lanes
