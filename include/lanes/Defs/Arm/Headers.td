// What the Arm headers have in common.

#ifndef LANES_ARM_HEADERS_TD
#define LANES_ARM_HEADERS_TD

include "lanes/Lanes.td"
include "lanes/Language/Notes.td"

class ArmLibrary<string name, string header> : Library<name> {
  let Header = header;
  let Declared = AnyOf<[Arch<"aarch64">, Arch<"aarch64_32">]>;
  let Scalars = "{Self.Acle}";
  let ClosedFragments = true;
  let HasEditorPrototypes = true;
}

// Mixed into a family that is in the ACLE and not in Clang 22.
class Recent { list<string> Attributes = ["recent", "function"]; }

// A tool such as clangd, which has our flags but loads no plugin.
defvar IsArmEditor = "!defined __LANES__ && defined __AARCH64EL__ && " #
                     "(defined __LANES_EDITOR__ || defined __LANES_PLUGIN__)";

// Anywhere else that Lanes is not loaded or does not serve the target, the pragma
// defines nothing and the compiler's own header takes over. `guard` is the name
// that header defines, which programs test for.
class ArmHeader<string path, string guard, list<Lines> body>
    : HeaderFile<path, !listconcat([
        Lines<"#ifndef " # guard>,
        Lines<"#pragma lanes">,
        Lines<!strconcat("#if !defined __LANES_NEON__ && !(", IsArmEditor, ")")>,
        Lines<"#include_next <" # path # ">">,
        Lines<"#else">,
        Lines<"#define " # guard>], body, [
        Lines<"#endif">,
        Lines<"#endif">])>;

#endif
