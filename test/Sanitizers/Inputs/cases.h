// What the sweep's cases share with its driver.

enum { Window = 640, Middle = 256, Registers = 1024 };

struct __attribute__((aligned(16))) Operands {
  unsigned char Predicate[16], Lanes[64], In[Registers], Out[Registers];
  char *Base;
  long Number; // A vnum or a displacement.
};

struct Case {
  // One call, without and with the sanitizer.
  void (*Plain)(struct Operands *), (*Checked)(struct Operands *);
  const char *Name;
  enum { Consecutive, SignedOffsets, UnsignedOffsets, Bases, DisplacedBases } Addressing;
  enum { Faulting, FirstFaulting, NonFaulting } Faults;
  int Writes, HasCounter, HasState;
  int LaneSize; // Of Lanes.
  int Granule;  // The bits of Predicate for each lane.
  int Scale;    // Of an offset or a displacement.
};

// Between memory and all of ZA or ZT0, unseen by any sanitizer.
#define MOVE_za(Op, At)                                                        \
  __asm__ volatile("mov x13, %0; rdsvl x14, 1; mov w12, 0; 1: " #Op            \
                   " za[w12, 0], [x13]; add x13, x13, x14; add w12, w12, 1;"   \
                   "cmp w12, w14; b.ne 1b" ::"r"(At)                           \
                   : "x12", "x13", "x14", "cc", "memory", "za")
#define MOVE_zt0(Op, At) __asm__ volatile(#Op " zt0, [%0]" ::"r"(At) : "memory", "zt0")
