#include "Assist/Annotator.h"
#include "Assist/Candidates.h"
#include "Declare/Declaration.h"
#include "Declare/Lookup.h"
#include "lanes/Describe.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

Annotator::Annotator(Sema &S, const Environment &Unit)
    : S(S), Unit(Unit), Diags(S.Diags), Next(Diags.getClient()),
      OwnedNext(Diags.takeClient()), Names(S, Unit) {
  Diags.setClient(this, /*ShouldOwnClient=*/false);
}

void Annotator::withdraw() {
  if (!std::exchange(IsInstalled, false))
    return;
  release();
  Diags.setClient(Next, OwnedNext.release() != nullptr);
}

void Annotator::EndSourceFile() {
  withdraw();
  Next->EndSourceFile();
}

bool Annotator::isNoteAtMarker(DiagnosticsEngine::Level Level,
                               SourceLocation Place) const {
  return Level == DiagnosticsEngine::Note &&
         llvm::any_of(Unit.libraries(), [&](const Image *Library) {
           const FunctionDecl *Marker = Library->library().Header
                                            ? findMarker(S, Library->name())
                                            : nullptr;
           return Marker && Marker->getLocation() == Place;
         });
}

/// No line declares an intrinsic, so a note that would show that line gives the
/// prototype instead, or else has no text and is not shown.
StoredDiagnostic Annotator::restate(DiagnosticsEngine::Level Level,
                                    const Diagnostic &Info) const {
  StoredDiagnostic Stored(Level, Info);
  if ((!Stored.getMessage().ends_with(" here") &&
       Info.getID() != diag::note_ovl_candidate) ||
      !isNoteAtMarker(Level, Info.getLocation()))
    return Stored;
  std::string Message;
  for (unsigned Index = 0; Index < Info.getNumArgs(); ++Index) {
    if (Info.getArgKind(Index) != DiagnosticsEngine::ak_nameddecl)
      continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Clang stores it so.
    const auto *Named = reinterpret_cast<NamedDecl *>(Info.getRawArg(Index));
    if (const FunctionDecl *Function = Named->getAsFunction())
      if (std::optional<Placeholder> Site =
              Placeholder::parse(placeholderSymbol(*Function), Unit.catalog()))
        Message = "the intrinsic is '" + describePrototype(Site->Callee) + "'";
  }
  return {Level, Info.getID(), Message, Stored.getLocation(), {}, {}};
}

void Annotator::show(DiagnosticsEngine::Level Level, const Diagnostic &Info) {
  if (Level != DiagnosticsEngine::Note)
    LastPlace = Info.getLocation();
  Next->HandleDiagnostic(Level, Info);
}

void Annotator::pass(const StoredDiagnostic &Stored) {
  SourceLocation Place = Stored.getLocation();
  if (isNoteAtMarker(Stored.getLevel(), Place)) {
    if (Stored.getMessage().empty())
      return;
    Place = LastPlace;
  }
  DiagnosticStorage Parts;
  llvm::append_range(Parts.DiagRanges, Stored.getRanges());
  llvm::append_range(Parts.FixItHints, Stored.getFixIts());
  show(Stored.getLevel(),
       Diagnostic(&Diags, Place, Stored.getID(), Parts, Stored.getMessage()));
}

void Annotator::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                 const Diagnostic &Info) {
  // The build of a module reports through its importer.
  if (Info.getDiags() != &Diags) {
    Next->HandleDiagnostic(Level, Info);
    return;
  }
  if (!Names.replaces(Info)) {
    // Our own warnings borrow IDs, but have no arguments.
    if (!Held.empty() || (mayConcernCall(Info.getID()) && Info.getNumArgs()))
      Held.push_back(restate(Level, Info));
    else if (isNoteAtMarker(Level, Info.getLocation()))
      pass(restate(Level, Info));
    else
      show(Level, Info);
  }
  if (std::optional<Note> Added = Names.explain(Info)) {
    if (Held.empty())
      pass(store(Diags, *Added));
    else
      Held.push_back(store(Diags, *Added));
  }
}

void Annotator::inspect(Decl &Declaration) {
  Calls.collect(Declaration);
  // Otherwise it was finished in the middle of another.
  if (!S.inTemplateInstantiation() && !S.getCurFunctionDecl() &&
      !S.CurContext->isRecord())
    release();
}

/// Clang's notes on an intrinsic would all point at one line of its header.
static bool isReplaced(const StoredDiagnostic &Stored, const FailedCall &Call) {
  return Stored.getID() == diag::note_ovl_too_many_candidates ||
         llvm::is_contained(Call.Declarations, Stored.getLocation());
}

/// Having corrected a typo, C goes on with any one of the overloads, and then
/// finds fault with the arguments.
static bool followsCorrection(const Sema &S, const FailedCall &Call) {
  SmallString<64> Buffer;
  SourceLocation Name = Call.Callee->getEndLoc();
  return !S.getLangOpts().CPlusPlus && Name.isFileID() &&
         S.PP.getSpelling(Name, Buffer) != Call.Name;
}

void Annotator::release() {
  std::vector<StoredDiagnostic> All = std::exchange(Held, {});
  for (ArrayRef<StoredDiagnostic> Rest = All; !Rest.empty();) {
    const StoredDiagnostic &Main = Rest.consume_front();
    const FailedCall *Call = mayConcernCall(Main.getID())
                                 ? Calls.take(Main.getID(), Main.getLocation())
                                 : nullptr;
    ArrayRef<StoredDiagnostic> OwnNotes =
        Rest.take_while([](const StoredDiagnostic &Each) {
          return Each.getLevel() == DiagnosticsEngine::Note;
        });
    Rest = Rest.drop_front(OwnNotes.size());
    if (Call && followsCorrection(S, *Call))
      continue;
    std::vector<Note> Added;
    if (Call)
      Added = explainCall(S, Unit, *Call);
    pass(Main);
    for (const StoredDiagnostic &Own : OwnNotes)
      if (Added.empty() || !isReplaced(Own, *Call))
        pass(Own);
    for (const Note &Each : Added)
      pass(store(Diags, Each));
  }
  Calls = {};
}

} // namespace lanes
