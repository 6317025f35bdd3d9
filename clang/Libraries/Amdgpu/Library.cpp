// The tables of the AMDGPU builtins say all that the front end needs.

#include "Frontend/FrontEndLibrary.h"

std::unique_ptr<lanes::FrontEndLibrary> lanes::amdgpu::frontEndLibrary() {
  return std::make_unique<FrontEndLibrary>();
}
