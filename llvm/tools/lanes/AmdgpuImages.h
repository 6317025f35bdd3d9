// What an AMDGPU image builtin is made of, and the opcode that it becomes.

#ifndef LANES_QUERY_AMDGPUIMAGES_H
#define LANES_QUERY_AMDGPUIMAGES_H

#include "Report.h"

namespace lanes {

/// Does nothing unless \p Compiled is about an image operation.
void addImageDetails(Report &Compiled);

} // namespace lanes

#endif
