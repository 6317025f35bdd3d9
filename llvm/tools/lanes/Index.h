// The instructions that the intrinsics of one library compile to.
//
// Its file has a line that identifies the library, then one for each instance.

#ifndef LANES_QUERY_INDEX_H
#define LANES_QUERY_INDEX_H

#include "Commands.h"

namespace lanes {

/// A file of the installation, below share/lanes.
std::string sharedFile(const llvm::Twine &Name);

std::string indexPath(const Catalog &Libraries, const Image &Library);

/// Compiles the library, and writes the files that readIndex and a search read.
llvm::Error writeIndex(Query &Asked, const Image &Library);

/// For each instance, its mnemonics with spaces between them. A pack without a
/// current file is compiled now; for a built-in library that is an error.
llvm::Expected<std::vector<std::string>> readIndex(Query &Asked,
                                                   const Image &Library);

} // namespace lanes

#endif
