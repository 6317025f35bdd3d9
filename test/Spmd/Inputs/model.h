// A generated kernel, and what the scalar model needs to know of it.

#include <stdint.h>

enum { MAX_LANES = 256, MAX_STEPS = 4, ROUNDS = 3 };
enum MaskKind { CONSTANT, RANDOM, PREFIX };

// Each of `rounds` rounds makes one access for each letter of `steps`: r reads,
// w writes and b blends. Step s of round r has the vector at values[r][s], and
// the mask at masks[r]. `table` holds small random numbers, one for each lane.
typedef void Kernel(void *base, int64_t x, int64_t y, const void *table,
                    const int8_t *masks, void *values, int rounds);

struct Case {
  const char *name;
  const char *steps;
  Kernel *kernel;
  int64_t (*index)(int64_t x, int64_t y, const int64_t *entries, int round,
                   int lane, int step);
  int element_size;
  int index_size;
  int lanes; // 0 if scalable.
  int may_wrap;
  enum MaskKind mask_kind;
  uint64_t constant_mask; // Repeats after 64 lanes.
  int entries;            // Of a table that may be read whole, or 0.
};

extern const struct Case cases[];
int vector_bytes(void);
