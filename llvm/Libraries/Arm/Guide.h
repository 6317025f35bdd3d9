// What the lanes tool is told about AArch64.

#ifndef LANES_ARM_GUIDE_H
#define LANES_ARM_GUIDE_H

#include "Guide/TargetGuide.h"

namespace lanes::arm {

const TargetGuide &targetGuide();

} // namespace lanes::arm

#endif
