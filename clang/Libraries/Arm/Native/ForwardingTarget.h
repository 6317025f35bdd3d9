// A target that answers as another does, so that a subclass can change a few
// answers. Clang's own targets are private classes, which nothing can extend.

#ifndef LANES_LIBRARIES_ARM_NATIVE_FORWARDINGTARGET_H
#define LANES_LIBRARIES_ARM_NATIVE_FORWARDINGTARGET_H

#include "clang/Basic/Builtins.h"
#include "clang/Basic/TargetInfo.h"

namespace lanes::arm {

/// Lets a sibling class ask the protected questions.
class OpenTarget : public clang::TargetInfo {
public:
  explicit OpenTarget(const TargetInfo &Copied) : TargetInfo(Copied) {}

  using TargetInfo::getGCCAddlRegNames;
  using TargetInfo::getGCCRegAliases;
  using TargetInfo::getGCCRegNames;
  using TargetInfo::getPointerAlignV;
  using TargetInfo::getPointerWidthV;
  using TargetInfo::getPtrDiffTypeV;
};

#define TRAITS(Name) llvm::function_traits<decltype(&OpenTarget::Name)>
#define PARAMETER(Name, N) TRAITS(Name)::arg_t<N> Argument##N
#define FORWARD(Name, Parameters, Arguments)                                   \
  TRAITS(Name)::result_t Name Parameters const override {                      \
    return ((*Host).*&OpenTarget::Name) Arguments;                             \
  }
#define FORWARD0(Name) FORWARD(Name, (), ())
#define FORWARD1(Name) FORWARD(Name, (PARAMETER(Name, 0)), (Argument0))
#define FORWARD2(Name)                                                         \
  FORWARD(Name, (PARAMETER(Name, 0), PARAMETER(Name, 1)),                      \
          (Argument0, Argument1))
#define FORWARD3(Name)                                                         \
  FORWARD(Name, (PARAMETER(Name, 0), PARAMETER(Name, 1), PARAMETER(Name, 2)),  \
          (Argument0, Argument1, Argument2))
#define FORWARD4(Name)                                                         \
  FORWARD(Name,                                                                \
          (PARAMETER(Name, 0), PARAMETER(Name, 1), PARAMETER(Name, 2),         \
           PARAMETER(Name, 3)),                                                \
          (Argument0, Argument1, Argument2, Argument3))

/// It forwards what the target of a CPU may be asked once it is set up.
class ForwardingTarget : public OpenTarget {
public:
  explicit ForwardingTarget(TargetInfo &Host) : OpenTarget(Host), Host(&Host) {}

#include "Libraries/Arm/Native/ForwardingTarget.def"

protected:
  llvm::IntrusiveRefCntPtr<TargetInfo> Host;
};

#undef FORWARD4
#undef FORWARD3
#undef FORWARD2
#undef FORWARD1
#undef FORWARD0
#undef FORWARD
#undef PARAMETER
#undef TRAITS

} // namespace lanes::arm

#endif
