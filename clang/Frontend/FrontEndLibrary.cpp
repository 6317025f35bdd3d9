#include "Frontend/FrontEndLibrary.h"

namespace lanes {

FrontEndLibraries createFrontEndLibraries() {
  FrontEndLibraries All;
#define LANES_LIBRARY(Name) All.push_back(Name::frontEndLibrary());
#include "lanes/Libraries.def"
  return All;
}

} // namespace lanes
