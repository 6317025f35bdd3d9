// The Lanes definition language. A library or a pack includes this one file.

#ifndef LANES_TD
#define LANES_TD

include "lanes/Language/Terms.td"
include "lanes/Language/Conditions.td"
include "lanes/Language/Types.td"
include "lanes/Language/Immediates.td"
include "lanes/Language/Operations.td"
include "lanes/Language/Families.td"

#endif
