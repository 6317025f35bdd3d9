// Prints an image in readable form.

#ifndef LANES_TABLEGEN_DUMP_H
#define LANES_TABLEGEN_DUMP_H

#include "lanes/Image.h"

namespace lanes {

void dumpImage(llvm::raw_ostream &OS, const Image &Tables);

} // namespace lanes

#endif
