#include "Declare/TypeBuilder.h"
#include "Declare/Lookup.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace lanes {

static QualType keywordType(ASTContext &Context, StringRef Spelling) {
  bool Int64IsLong =
      Context.getTargetInfo().getInt64Type() == TargetInfo::SignedLong;
  return llvm::StringSwitch<QualType>(Spelling)
      .Case("void", Context.VoidTy)
      .Case("bool", Context.BoolTy)
      .Case("char", Context.CharTy)
      .Case("signed char", Context.SignedCharTy)
      .Case("unsigned char", Context.UnsignedCharTy)
      .Case("short", Context.ShortTy)
      .Case("unsigned short", Context.UnsignedShortTy)
      .Case("int", Context.IntTy)
      .Case("unsigned int", Context.UnsignedIntTy)
      .Case("long", Context.LongTy)
      .Case("unsigned long", Context.UnsignedLongTy)
      .Case("long long", Context.LongLongTy)
      .Case("unsigned long long", Context.UnsignedLongLongTy)
      .Case("__int128", Context.Int128Ty)
      .Case("unsigned __int128", Context.UnsignedInt128Ty)
      .Case("__INT64_TYPE__", Int64IsLong ? Context.LongTy : Context.LongLongTy)
      .Case("__UINT64_TYPE__",
            Int64IsLong ? Context.UnsignedLongTy : Context.UnsignedLongLongTy)
      .Case("size_t", Context.getSizeType())
      .Case("ptrdiff_t", Context.getPointerDiffType())
      .Cases({"half", "__fp16"}, Context.HalfTy)
      .Case("_Float16", Context.Float16Ty)
      .Case("__bf16", Context.BFloat16Ty)
      .Case("float", Context.FloatTy)
      .Case("double", Context.DoubleTy)
#define IMAGE_TYPE(Kind, Id, Singleton, Access, Suffix)                        \
  .Case("__" #Access " " #Kind "_t", Context.Singleton)
#include "clang/Basic/OpenCLImageTypes.def"
      .Default({});
}

static LangAS addressSpace(ASTContext &Context, unsigned Space) {
  static constexpr LangAS Named[] = {
      LangAS::opencl_private, LangAS::opencl_global, LangAS::opencl_local,
      LangAS::opencl_constant, LangAS::opencl_generic};
  if (Space >= format::PrivateSpace && Space <= format::GenericSpace)
    return Named[Space - format::PrivateSpace];
  if (Space < format::DefaultSpace)
    return Context.getLangASForBuiltinAddressSpace(Space);
  return Context.getLangOpts().OpenCL
             ? Context.getDefaultOpenCLPointeeAddrSpace()
             : LangAS::Default;
}

QualType TypeBuilder::findNamed(StringRef Spelling) {
  bool IsTag =
      Spelling.consume_front("enum ") || Spelling.consume_front("struct ");
  IdentifierInfo &Name = *S.PP.getIdentifierInfo(Spelling);
  for (DeclContext *Scope = &Home; Scope; Scope = Scope->getParent())
    for (NamedDecl *Candidate :
         declarationsIn(S, *Scope->getRedeclContext(), Name))
      if (auto *Found = dyn_cast<TypeDecl>(Candidate->getUnderlyingDecl()))
        if (isa<TagDecl>(Found) == IsTag)
          return S.Context.getTypeDeclType(ElaboratedTypeKeyword::None,
                                           std::nullopt, Found);
  return {};
}

QualType TypeBuilder::build(const format::Type &Record) {
  ASTContext &Context = S.Context;
  if (StringRef Spelling = Tables.string(Record.Spelling); !Spelling.empty()) {
    QualType Keyword = keywordType(Context, Spelling);
    return Keyword.isNull() ? findNamed(Spelling) : Keyword;
  }
  if (Record.Kind == format::TypeKind::Void)
    return Context.VoidTy;
  QualType Inner = get(Record.Inner);
  if (Inner.isNull())
    return {};
  if (Record.Kind == format::TypeKind::Pointer)
    return Context.getPointerType(Context.getAddrSpaceQualType(
        Inner, addressSpace(Context, Record.Size)));
  if (Record.Kind != format::TypeKind::Vector || !Inner->isRealType() ||
      !Record.Size)
    return {};
  return Record.Flags & format::GnuVector
             ? Context.getVectorType(Inner, Record.Size, VectorKind::Generic)
             : Context.getExtVectorType(Inner, Record.Size);
}

QualType TypeBuilder::get(format::TypeId Id) {
  if (QualType Found = Built.lookup(Id); !Found.isNull())
    return Found;
  const format::Type &Record = Tables.type(Id);
  QualType Result = build(Record);
  if (Result.isNull())
    return {};
  if (Record.Flags & format::ConstType)
    Result.addConst();
  if (Record.Flags & format::VolatileType)
    Result.addVolatile();
  return Built[Id] = Result;
}

QualType TypeBuilder::withoutAlignment(QualType Pointer) {
  ASTContext &Context = S.Context;
  QualType Pointee = Pointer->getPointeeType();
  const auto *Named = Pointee->getAs<TypedefType>();
  QualType &Result = Unaligned[Pointer];
  if (!Named || !Result.isNull())
    return Named ? Result : Pointer;
  // A hidden twin of the typedef, so that messages still show its name.
  auto *Twin =
      TypedefDecl::Create(Context, Context.getTranslationUnitDecl(), {}, {},
                          Named->getDecl()->getIdentifier(),
                          Context.getTrivialTypeSourceInfo(Named->desugar()));
  Twin->setImplicit();
  Twin->addAttr(AlignedAttr::CreateImplicit(
      Context, true,
      IntegerLiteral::Create(Context, llvm::APInt(32, 1), Context.IntTy, {})));
  QualType Lax =
      Context.getTypedefType(ElaboratedTypeKeyword::None, std::nullopt, Twin);
  return Result = Context.getPointerType(
             Context.getQualifiedType(Lax, Pointee.getQualifiers()));
}

} // namespace lanes
