// Ordinary C, from Debian's libstb-dev.
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>
