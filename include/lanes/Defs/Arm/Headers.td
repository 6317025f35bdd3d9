// What the Arm headers have in common.

#ifndef LANES_ARM_HEADERS_TD
#define LANES_ARM_HEADERS_TD

include "lanes/Lanes.td"

class ArmLibrary<string name, string header> : Library<name> {
  let Header = header;
  let Declared = AnyOf<[Arch<"aarch64">, Arch<"aarch64_32">]>;
  let Scalars = "{Self.Acle}";
  let ClosedFragments = true;
}

// Mixed into a family that is in the ACLE and not in Clang 22.
class Recent { list<string> Attributes = ["recent", "function"]; }

// Where Lanes is not loaded or does not serve the target, the pragma defines
// nothing and the compiler's own header takes over. `guard` is the name that
// header defines, which programs test for.
class ArmHeader<string path, string guard, list<Lines> body>
    : HeaderFile<path, !listconcat([
        Lines<"#ifndef " # guard>,
        Lines<"#pragma lanes">,
        Lines<"#ifndef __LANES_NEON__">,
        Lines<"#include_next <" # path # ">">,
        Lines<"#else">,
        Lines<"#define " # guard>], body, [
        Lines<"#endif">,
        Lines<"#endif">])>;

#endif
