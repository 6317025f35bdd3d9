// Sentences that tell the forms of a family apart.

#ifndef LANES_NOTES_TD
#define LANES_NOTES_TD

// While an axis has a value that is also Noted, the note follows the summary. A search folds the
// intrinsics whose first sentences agree into one row.
class Noted<string note> { string NoteInSummary = note; }

class NotedWord<string name, string note> : Word<name>, Noted<note>;

// A loop that only adds a note, where `test` holds.
def NoteAxis : Axis;
class NoteIf<dag test, string note> : Let<NoteAxis, If<test, NotedWord<"", note>, Word<"">>>;
class Note<string note> : Let<NoteAxis, NotedWord<"", note>>;

#endif
