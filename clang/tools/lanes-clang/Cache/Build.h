// Makes the entry for the leading includes of a job.

#ifndef LANES_CACHE_BUILD_H
#define LANES_CACHE_BUILD_H

#include "Cache/Entry.h"
#include "Cache/Job.h"

namespace lanes::cache {

/// It may be a refusal.
Entry buildEntry(const Job &Work);

} // namespace lanes::cache

#endif
