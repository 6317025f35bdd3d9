// What the lanes tool is told about AMD GPUs.

#ifndef LANES_AMDGPU_GUIDE_H
#define LANES_AMDGPU_GUIDE_H

#include "Guide/TargetGuide.h"

namespace lanes::amdgpu {

const TargetGuide &targetGuide();

} // namespace lanes::amdgpu

#endif
