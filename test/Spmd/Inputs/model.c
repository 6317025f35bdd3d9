// Runs each case against a scalar model. The first or the last element that a
// case may touch lies next to a guard page.

#include "model.h"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { TRIALS = 40, REACH = 4000, MEMORY = 65536 };

struct Trial {
  const struct Case *of;
  int lanes, steps;
  int64_t x, y, lowest, highest;
  int64_t indices[ROUNDS][MAX_STEPS][MAX_LANES];
  int8_t masks[ROUNDS * MAX_LANES];
  unsigned char table[MAX_LANES * 8];
};

static const struct Case *running;
static uint64_t state = 0x9e3779b97f4a7c15;

static uint64_t random_bits(void) {
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

static int64_t random_between(int64_t low, int64_t high) {
  return low + (int64_t)(random_bits() % (uint64_t)(high - low + 1));
}

// No byte has bit 6 set, so no float is a NaN.
static void fill(unsigned char *bytes, size_t size) {
  for (size_t at = 0; at < size; at += 8) {
    uint64_t bits = random_bits() & 0xbfbfbfbfbfbfbfbf;
    memcpy(bytes + at, &bits, size - at < 8 ? size - at : 8);
  }
}

static void fail(const char *why) {
  printf("%s: %s\n", running->name, why);
  exit(1);
}

static void on_fault(int signal) { fail("touched a guard page"); }

// Large starts make the offset in bytes pass 32 bits, and unsigned ones cross
// the values where they wrap or change their top bit.
static int64_t choose_start(const struct Case *of) {
  int64_t near = random_between(-6, 6);
  switch (random_bits() % 4) {
  case 0:
    if (of->index_size == 2)
      return near + (1 << 14);
    return near + (of->may_wrap ? 1LL << 31 : 1LL << 26);
  case 1:
    return near - (of->index_size == 8 ? 1LL << 36 : 1LL << 26);
  default:
    return near;
  }
}

static void choose_mask(struct Trial *trial, int round) {
  int density = random_between(0, 4), count = random_between(0, trial->lanes);
  for (int lane = 0; lane < trial->lanes; ++lane) {
    enum MaskKind kind = trial->of->mask_kind;
    int on = kind == CONSTANT ? trial->of->constant_mask >> lane % 64 & 1
             : kind == PREFIX ? lane < count
                              : random_between(0, 3) < density;
    trial->masks[round * trial->lanes + lane] = -on;
  }
}

// Turns off the lanes that are out of reach. Fails if the mask is not free.
static int choose_trial(struct Trial *trial) {
  const struct Case *of = trial->of;
  int64_t entries[MAX_LANES];
  trial->x = choose_start(of);
  trial->y = random_between(-3, 5);
  // A swizzle picks from twice as many lanes.
  for (int lane = 0; lane < 2 * trial->lanes && lane < MAX_LANES; ++lane) {
    entries[lane] = random_between(-20, 100);
    memcpy(trial->table + lane * of->index_size, &entries[lane], of->index_size);
  }
  int some = random_between(0, trial->lanes - 1);
  int64_t middle = of->index(trial->x, trial->y, entries, 0, some, 0);
  trial->lowest = of->entries ? 0 : INT64_MAX;
  trial->highest = of->entries ? of->entries - 1 : INT64_MIN;
  for (int round = 0; round < ROUNDS; ++round) {
    choose_mask(trial, round);
    for (int lane = 0; lane < trial->lanes; ++lane) {
      int8_t *on = &trial->masks[round * trial->lanes + lane];
      int blends = of->steps[0] == 'b';
      for (int step = 0; step < trial->steps; ++step) {
        int64_t index =
            of->index(trial->x, trial->y, entries, round, lane, step);
        trial->indices[round][step][lane] = index;
        if (llabs(index - middle) <= REACH)
          continue;
        if (blends || (*on && of->mask_kind != RANDOM))
          return 0;
        *on = 0;
      }
      for (int step = 0; step < trial->steps && (*on || blends); ++step) {
        int64_t index = trial->indices[round][step][lane];
        trial->lowest = index < trial->lowest ? index : trial->lowest;
        trial->highest = index > trial->highest ? index : trial->highest;
      }
    }
  }
  return 1;
}

static void model(const struct Trial *trial, unsigned char *lowest,
                  unsigned char *values) {
  int size = trial->of->element_size;
  for (int round = 0; round < ROUNDS; ++round)
    for (int step = 0; step < trial->steps; ++step)
      for (int lane = 0; lane < trial->lanes; ++lane, values += size) {
        if (!trial->masks[round * trial->lanes + lane])
          continue;
        unsigned char *element =
            lowest + (trial->indices[round][step][lane] - trial->lowest) * size;
        if (trial->of->steps[step] == 'r')
          memcpy(values, element, size);
        else
          memcpy(element, values, size);
      }
}

static void run_trial(struct Trial *trial, unsigned char *memory, int at_end) {
  static unsigned char expected[MEMORY];
  static unsigned char values[2][ROUNDS * MAX_STEPS * MAX_LANES * 8];
  int size = trial->of->element_size;
  size_t value_bytes = ROUNDS * trial->steps * trial->lanes * size;
  // With every lane off, the indices lead into a guard page.
  if (trial->lowest > trial->highest) {
    trial->lowest = trial->indices[0][0][0];
    trial->highest = trial->lowest - 1;
    at_end = 1;
  }
  size_t span = (trial->highest - trial->lowest + 1) * size;
  size_t watched = span + 512 < MEMORY ? span + 512 : MEMORY;
  unsigned char *window = at_end ? memory + MEMORY - watched : memory;
  size_t first = at_end ? watched - span : 0;

  fill(window, watched);
  fill(values[0], value_bytes);
  memcpy(expected, window, watched);
  memcpy(values[1], values[0], value_bytes);
  model(trial, expected + first, values[1]);
  trial->of->kernel((void *)((uintptr_t)window + first - trial->lowest * size),
                    trial->x, trial->y, trial->table, trial->masks, values[0],
                    ROUNDS);
  if (memcmp(values[0], values[1], value_bytes))
    fail("read the wrong values");
  if (memcmp(window, expected, watched))
    fail("wrote the wrong values");
}

int main(void) {
  static struct Trial trial;
  unsigned char *memory =
      mmap(0, 3 * MEMORY, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED ||
      mprotect(memory += MEMORY, MEMORY, PROT_READ | PROT_WRITE))
    return 2;
  signal(SIGSEGV, on_fault);
  for (running = cases; running->name; ++running) {
    trial.of = running;
    trial.steps = strlen(running->steps);
    trial.lanes = running->lanes ?: vector_bytes() / running->element_size;
    for (int done = 0, tried = 0; done < TRIALS; ++tried) {
      if (tried > 50 * TRIALS)
        fail("found too few trials");
      if (choose_trial(&trial))
        run_trial(&trial, memory, done++ % 2);
    }
  }
  printf("%d cases agree\n", (int)(running - cases));
}
