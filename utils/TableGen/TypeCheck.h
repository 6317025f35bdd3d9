// Type-checks a library by running each of its lowerings on the evaluator.

#ifndef LANES_TABLEGEN_TYPECHECK_H
#define LANES_TABLEGEN_TYPECHECK_H

#include "lanes/Image.h"
#include "llvm/TableGen/Record.h"

namespace lanes {

/// \p Origins holds the family of each instance.
void typeCheck(const Image &Tables, const llvm::Record &Library,
               llvm::ArrayRef<const llvm::Record *> Origins);

/// The same for an image of meanings, with the generic operations on the first
/// of the library's triples and with every feature on the others.
void typeCheckMeanings(const Image &Tables, const llvm::Record &Library,
                       llvm::ArrayRef<const llvm::Record *> Origins);

} // namespace lanes

#endif
