#include "Shortcuts/PrototypeCopy.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/TypeLoc.h"

using namespace clang;

namespace lanes {

static constexpr auto IsPlainAttribute =
    llvm::IsaPred<VisibilityAttr, NoThrowAttr, LeafAttr, ConstAttr, PureAttr>;

static bool isPlain(TypeLoc Type) {
  Type = Type.getUnqualifiedLoc();
  if (auto Pointer = Type.getAs<PointerTypeLoc>())
    return isPlain(Pointer.getPointeeLoc());
  // A tag that is new among the parameters is another type each time.
  if (auto Tag = Type.getAs<TagTypeLoc>())
    return Tag.getDecl()->getDeclContext()->isTranslationUnit();
  return Type.getAs<BuiltinTypeLoc>() || Type.getAs<TypedefTypeLoc>();
}

bool canCopyPrototype(const FunctionDecl &Function) {
  auto Type =
      Function.getTypeSourceInfo()->getTypeLoc().getAs<FunctionProtoTypeLoc>();
  return Type && isPlain(Type.getReturnLoc()) && Function.isFirstDecl() &&
         !Function.doesThisDeclarationHaveABody() &&
         !Function.isInvalidDecl() && !Function.isInlineSpecified() &&
         Function.getStorageClass() != SC_Static &&
         llvm::all_of(Function.attrs(), IsPlainAttribute) &&
         llvm::all_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
           return !Parameter->hasAttrs() &&
                  isPlain(Parameter->getTypeSourceInfo()->getTypeLoc());
         });
}

namespace {

/// Moves each location, so that messages point into the right line.
struct Mover {
  ASTContext &Context;
  ArrayRef<SourceLocation> From, To;

  SourceLocation operator()(SourceLocation Old) const {
    const SourceLocation *Found = llvm::find(From, Old);
    return Found == From.end() ? Old : To[Found - From.begin()];
  }
  SourceRange operator()(SourceRange Old) const {
    return {(*this)(Old.getBegin()), (*this)(Old.getEnd())};
  }
};

} // namespace

static TypeSourceInfo *copyType(const TypeSourceInfo &Original, Mover Move) {
  TypeSourceInfo *Copy = Move.Context.CreateTypeSourceInfo(Original.getType());
  Copy->getTypeLoc().copy(Original.getTypeLoc());
  for (TypeLoc Part = Copy->getTypeLoc(); Part; Part = Part.getNextTypeLoc()) {
    if (auto Pointer = Part.getAs<PointerTypeLoc>()) {
      Pointer.setStarLoc(Move(Pointer.getStarLoc()));
    } else if (auto Keywords = Part.getAs<BuiltinTypeLoc>()) {
      SourceRange Range = Move(Keywords.getLocalSourceRange());
      Keywords.setBuiltinLoc(Range.getBegin());
      Keywords.expandBuiltinRange(Range);
    } else if (auto Alias = Part.getAs<TypedefTypeLoc>()) {
      Alias.set({}, {}, Move(Alias.getNameLoc()));
    } else if (auto Tag = Part.getAs<TagTypeLoc>()) {
      Tag.setElaboratedKeywordLoc(Move(Tag.getElaboratedKeywordLoc()));
      Tag.setNameLoc(Move(Tag.getNameLoc()));
    } else if (auto Function = Part.getAs<FunctionTypeLoc>()) {
      Function.setLocalRangeBegin(Move(Function.getLocalRangeBegin()));
      Function.setLocalRangeEnd(Move(Function.getLocalRangeEnd()));
      Function.setLParenLoc(Move(Function.getLParenLoc()));
      Function.setRParenLoc(Move(Function.getRParenLoc()));
    }
  }
  return Copy;
}

FunctionDecl &copyPrototype(const FunctionDecl &Original, IdentifierInfo &Name,
                            ArrayRef<SourceLocation> From,
                            ArrayRef<SourceLocation> To) {
  ASTContext &Context = Original.getASTContext();
  Mover Move{Context, From, To};
  FunctionDecl *Copy = FunctionDecl::Create(
      Context, Context.getTranslationUnitDecl(),
      Move(Original.getInnerLocStart()), Move(Original.getLocation()), &Name,
      Original.getType(), copyType(*Original.getTypeSourceInfo(), Move),
      Original.getStorageClass(), Original.UsesFPIntrin());
  Copy->setRangeEnd(Move(Original.getEndLoc()));
  SmallVector<ParmVarDecl *> Parameters;
  for (auto [Index, Old] : llvm::enumerate(Original.parameters())) {
    Parameters.push_back(ParmVarDecl::Create(
        Context, Copy, Move(Old->getInnerLocStart()), Move(Old->getLocation()),
        Old->getIdentifier(), Old->getType(),
        copyType(*Old->getTypeSourceInfo(), Move), Old->getStorageClass(),
        nullptr));
    Parameters.back()->setScopeInfo(0, Index);
    Copy->getFunctionTypeLoc().setParam(Index, Parameters.back());
  }
  Copy->setParams(Parameters);
  // A pragma may since have made the original weak, or renamed it.
  for (const Attr *Old :
       llvm::make_filter_range(Original.attrs(), IsPlainAttribute)) {
    Attr *New = Old->clone(Context);
    New->setRange(Move(Old->getRange()));
    Copy->addAttr(New);
  }
  return *Copy;
}

} // namespace lanes
