#include "Assist/UnknownNames.h"
#include "Declare/Visibility.h"
#include "lanes/Describe.h"
#include "lanes/NearNames.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"

using namespace clang;

namespace lanes {

/// A shorter name is one edit away from too much.
static constexpr size_t ShortestDistinctName = 6;

/// The names that add a suffix of one letter to \p Name, such as SVE's `_x`.
static std::vector<StringRef> withSuffixes(ArrayRef<const Image *> Libraries,
                                           StringRef Name) {
  std::vector<StringRef> Names;
  for (const Image *Library : Libraries)
    for (const format::Name &Slot : Library->names())
      if (StringRef Whole = Library->string(Slot.Text);
          Whole.size() == Name.size() + 2 && Whole.starts_with(Name) &&
          Whole[Name.size()] == '_')
        Names.push_back(Whole);
  llvm::sort(Names);
  return Names;
}

TypoCorrection CorrectingDeclarer::CorrectTypo(
    const DeclarationNameInfo &Typo, int LookupKind, Scope *Scope,
    CXXScopeSpec *Qualifier, CorrectionCandidateCallback &Filter,
    DeclContext *MemberContext, bool, const ObjCObjectPointerType *) {
  const IdentifierInfo *Unknown = Typo.getName().getAsIdentifierInfo();
  if (!Unknown || LookupKind != Sema::LookupOrdinaryName || MemberContext ||
      !S.getLangOpts().SpellChecking || S.isSFINAEContext())
    return {};
  StringRef Name = Unknown->getName();
  SmallVector<const Image *, 8> Visible = visibleLibraries(S, Unit);
  // Any one correction would be a guess.
  if (!withSuffixes(Visible, Name).empty())
    return {};
  std::vector<StringRef> Near = nearNames(Visible, Name);
  for (StringRef Each : Near)
    declare(*S.PP.getIdentifierInfo(Each));
  // Clang now weighs them against the program's own names. But it gives up on a
  // tie, which nearNames may have settled.
  if (Near.size() != 1 || Name.size() < ShortestDistinctName ||
      !Name.contains('_') || Name.edit_distance(Near[0]) > 1 || !Scope ||
      (Qualifier && Qualifier->isNotEmpty()))
    return {};
  LookupResult Found(S, S.PP.getIdentifierInfo(Near[0]), Typo.getLoc(),
                     Sema::LookupOrdinaryName);
  Found.suppressDiagnostics();
  S.LookupName(Found, Scope);
  TypoCorrection Correction(Found.getLookupName());
  for (NamedDecl *Overload : Found)
    Correction.addCorrectionDecl(Overload);
  Correction.setCorrectionRange(Qualifier, Typo);
  return !Found.empty() && Filter.ValidateCandidate(Correction)
             ? Correction
             : TypoCorrection();
}

static const IdentifierInfo *unknownName(const Diagnostic &Problem) {
  if (!llvm::is_contained<unsigned>(
          {diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
           diag::err_unknown_typename, diag::err_unknown_typename_suggest,
           diag::ext_implicit_function_decl_c99,
           diag::warn_implicit_function_decl, diag::warn_builtin_unknown},
          Problem.getID()) ||
      !Problem.getNumArgs())
    return nullptr;
  if (Problem.getArgKind(0) == DiagnosticsEngine::ak_identifierinfo)
    return Problem.getArgIdentifier(0);
  if (Problem.getArgKind(0) == DiagnosticsEngine::ak_declarationname)
    return DeclarationName::getFromOpaqueInteger(Problem.getRawArg(0))
        .getAsIdentifierInfo();
  return nullptr;
}

/// How many intrinsics return a vector or a tuple of this name.
static size_t countReturns(const Image &Library, StringRef Name) {
  return llvm::count_if(Library.instances(), [&](const format::Instance &Each) {
    const format::Type &Type = Library.type(Each.Returns);
    return Type.Inner && Library.string(Type.Spelling) == Name;
  });
}

/// Before the first #include, and so after any feature-test macros.
static SourceLocation placeForInclude(const SourceManager &Sources,
                                      SourceLocation Use) {
  auto [File, Offset] = Sources.getDecomposedExpansionLoc(Use);
  StringRef Text = Sources.getBufferData(File).take_front(Offset);
  size_t Start = Text.starts_with("\xef\xbb\xbf") ? 3 : 0;
  if (size_t Line = Text.find("\n#include");
      Line != StringRef::npos && !Text.substr(Start).starts_with("#include") &&
      !Text.take_front(Line).contains("\n#if") && !Text.starts_with("#if"))
    Start = Line + 1;
  return Sources.getComposedLoc(File, Start);
}

Note UnknownNames::askForHeader(SourceLocation Use, StringRef Name,
                                const Image &Library) {
  StringRef Header = Library.string(Library.library().Header);
  std::string Quoted = Library.isBuiltIn() ? ("<" + Header + ">").str()
                                           : ("\"" + Header + "\"").str();
  Note Result{Use, ("include " + Quoted + " to declare '" + Name + "'").str()};
  if (Inserted.insert(Header).second) {
    Result.Location = placeForInclude(S.SourceMgr, Use);
    Result.Fix = FixItHint::CreateInsertion(Result.Location,
                                            "#include " + Quoted + "\n");
  }
  return Result;
}

StringRef UnknownNames::correctedName(const Diagnostic &Remark) const {
  if ((Remark.getID() != diag::note_previous_decl &&
       Remark.getID() != diag::note_function_suggestion) ||
      !Remark.getNumArgs() ||
      Remark.getArgKind(0) != DiagnosticsEngine::ak_std_string)
    return "";
  StringRef Name = StringRef(Remark.getArgStdStr(0)).trim('\'');
  for (const Image *Library : visibleLibraries(S, Unit))
    if (!Library->find(Name).empty())
      return Name;
  return "";
}

bool UnknownNames::replaces(const Diagnostic &Remark) const {
  return !correctedName(Remark).empty();
}

std::optional<Note> UnknownNames::explain(const Diagnostic &Problem) {
  // In C the fix-it would have come with "declared here".
  if (Problem.getID() == diag::note_function_suggestion && replaces(Problem))
    return Note{Problem.getLocation(), didYouMean(correctedName(Problem)),
                FixItHint::CreateReplacement(Problem.getLocation(),
                                             correctedName(Problem))};
  const IdentifierInfo *Unknown = unknownName(Problem);
  SourceLocation Use = Problem.getLocation();
  if (!Unknown || Use.isInvalid())
    return std::nullopt;
  StringRef Name = Unknown->getName();
  SmallVector<const Image *, 8> Visible = visibleLibraries(S, Unit);
  const Image *WithType = nullptr;
  size_t MostUses = 0;
  for (const Image *Library : Unit.libraries()) {
    ArrayRef<uint32_t> Instances = Library->find(Name);
    if (!llvm::is_contained(Visible, Library)) {
      if (!Instances.empty())
        return askForHeader(Use, Name, *Library);
      // A type belongs to the library that uses it most.
      if (size_t Uses = countReturns(*Library, Name); Uses > MostUses) {
        MostUses = Uses;
        WithType = Library;
      }
    } else if (!Instances.empty()) {
      format::ConditionId Needs = Library->instance(Instances[0]).Declared;
      if (!holds(*Library, Needs, Unit))
        return Note{Use, ("'" + Name + "' is declared only with " +
                          describeCondition(*Library, Needs, &Unit))
                             .str()};
    }
  }
  if (WithType)
    return askForHeader(Use, Name, *WithType);
  if (std::vector<StringRef> Whole = withSuffixes(Visible, Name);
      !Whole.empty() && S.getLangOpts().SpellChecking)
    return Note{Use, didYouMean(Whole)};
  if (Problem.getNumArgs() > 1 || Name.size() < ShortestDistinctName ||
      !S.getLangOpts().SpellChecking)
    return std::nullopt;
  std::vector<StringRef> Near = nearNames(Visible, Name);
  if (Near.size() < 2)
    return std::nullopt;
  return Note{Use, didYouMean(Near)};
}

} // namespace lanes
