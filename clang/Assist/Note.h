// What Lanes adds to a diagnostic of Clang's.

#ifndef LANES_ASSIST_NOTE_H
#define LANES_ASSIST_NOTE_H

#include "clang/Basic/Diagnostic.h"

namespace lanes {

struct Note {
  clang::SourceLocation Location;
  std::string Message;
  /// Null unless the fix is certain.
  clang::FixItHint Fix;
};

} // namespace lanes

#endif
