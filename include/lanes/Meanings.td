// The definition language, with meanings. A file that gives none includes
// lanes/Lanes.td, and keeps these names for itself.

#ifndef LANES_MEANINGS_TD
#define LANES_MEANINGS_TD

include "lanes/Lanes.td"
include "lanes/Language/Meanings.td"
include "lanes/Language/Combinators.td"

#endif
