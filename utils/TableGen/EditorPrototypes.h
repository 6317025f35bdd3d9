// Documented prototypes, for editors and compilers that do not load Lanes.

#ifndef LANES_TABLEGEN_EDITORPROTOTYPES_H
#define LANES_TABLEGEN_EDITORPROTOTYPES_H

#include "lanes/Image.h"

namespace lanes {

/// \p Qualifiers follow the parameters of each.
std::string editorPrototypes(const Image &Tables, llvm::StringRef Qualifiers);

} // namespace lanes

#endif
