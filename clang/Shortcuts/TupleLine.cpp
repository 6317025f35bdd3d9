#include "Shortcuts/TupleLine.h"
#include "Declare/Lookup.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes {

static constexpr llvm::StringLiteral BeforeName = "typedef struct ",
                                     BeforeVector = " { ",
                                     BeforeCount = " val[",
                                     AfterCount = "]; } ";

/// A name ends in its count, as in int8x8x2_t.
static char countIn(StringRef Name) { return Name.end()[-3]; }

static bool isPlainPlace(Sema &S) {
  return S.CurContext->getRedeclContext()->isTranslationUnit() &&
         !S.AlignPackStack.hasValue() && !S.MSStructPragmaOn && !S.VisContext &&
         S.PragmaAttributeStack.empty() && !S.PP.isMacroDefined("val");
}

std::pair<StringRef, TypedefNameDecl *> tupleIn(Sema &S, StringRef Line) {
  if (!Line.consume_front(BeforeName))
    return {};
  StringRef Name = Line.take_front(Line.find(' '));
  if (!Name.ends_with("x2_t") && !Name.ends_with("x3_t") &&
      !Name.ends_with("x4_t"))
    return {};
  SmallString<32> VectorName({Name.drop_back(4), "_t"});
  char Count = countIn(Name);
  if (Line != SmallString<64>({Name,
                               BeforeVector,
                               VectorName,
                               BeforeCount,
                               {&Count, 1},
                               AfterCount,
                               Name,
                               ";"}) ||
      !isPlainPlace(S))
    return {};
  IdentifierInfo *Spelt = S.PP.getIdentifierInfo(VectorName);
  auto Found = declarationsIn(S, *S.Context.getTranslationUnitDecl(), *Spelt);
  auto *Vector =
      Found.empty() ? nullptr : dyn_cast<TypedefNameDecl>(Found.front());
  if (!Vector || Spelt->hasMacroDefinition() || Vector->isInvalidDecl() ||
      !Vector->getUnderlyingType()->isVectorType())
    return {};
  return {Name, Vector};
}

void declareTuple(Sema &S, IdentifierInfo &Name, TypedefNameDecl &Vector,
                  SourceLocation Line) {
  ASTContext &Context = S.Context;
  DeclContext *File = Context.getTranslationUnitDecl();
  SourceLocation TagAt = Line.getLocWithOffset(BeforeName.size());
  SourceLocation FieldAt = TagAt.getLocWithOffset(
      Name.getLength() + BeforeVector.size() + Vector.getName().size() + 1);
  SourceLocation AliasAt =
      FieldAt.getLocWithOffset(BeforeCount.size() + AfterCount.size());

  bool IsClass = S.getLangOpts().CPlusPlus;
  auto CreateTag = [&](DeclContext *Parent) {
    return IsClass ? CXXRecordDecl::Create(Context, TagTypeKind::Struct, Parent,
                                           TagAt, TagAt, &Name)
                   : RecordDecl::Create(Context, TagTypeKind::Struct, Parent,
                                        TagAt, TagAt, &Name);
  };
  RecordDecl *Tag = CreateTag(File);
  Tag->startDefinition();
  addToFile(S, *Tag);
  auto AddMember = [&](NamedDecl *Member) {
    if (IsClass)
      Member->setAccess(AS_public);
    Tag->addDecl(Member);
  };
  if (IsClass) {
    RecordDecl *Injected = CreateTag(Tag);
    Injected->setImplicit();
    AddMember(Injected);
  }
  QualType Array = Context.getConstantArrayType(
      Context.getTypedefType(ElaboratedTypeKeyword::None, std::nullopt,
                             &Vector),
      llvm::APInt(32, countIn(Name.getName()) - '0'), nullptr,
      ArraySizeModifier::Normal, 0);
  AddMember(FieldDecl::Create(Context, Tag, FieldAt, FieldAt,
                              &Context.Idents.get("val"), Array,
                              Context.getTrivialTypeSourceInfo(Array, FieldAt),
                              nullptr, false, ICIS_NoInit));
  Tag->completeDefinition();

  QualType Type = Context.getTagType(ElaboratedTypeKeyword::Struct,
                                     std::nullopt, Tag, /*OwnsTag=*/true);
  addToFile(
      S, *TypedefDecl::Create(Context, File, Line, AliasAt, &Name,
                              Context.getTrivialTypeSourceInfo(Type, TagAt)));
}

} // namespace lanes
