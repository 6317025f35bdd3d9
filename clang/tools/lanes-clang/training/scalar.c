// Ordinary C, from Debian's libstb-dev.
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
