// Models the amdgcn intrinsics that the lowerings use, with a coroutine for each
// work-item. Work-groups run one after another, and so do their waves from one
// barrier to the next, which lays races bare.

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

enum { MaxItems = 1024, StackBytes = 1 << 16, Rubbish = 0xdeadbeef };

typedef void Kernel(void *, void *);
typedef enum { Exchanging, AtBarrier, Finished } State;

typedef struct {
  ucontext_t Context;
  State State;
  unsigned Id[3], Lane;
  uint32_t Offer;
} Item;

static Item *Self;
static ucontext_t Scheduler;
static struct {
  Kernel *Code;
  void *Out, *In, *Implicit, *Packet;
  unsigned WaveSize;
  // The lanes that count as active. The others run too, as they may be woken.
  uint64_t Active;
  unsigned Group[3];
} Launch;
// The last exchange of the wave that runs, and the lanes that took part.
static uint32_t Offered[64];
static uint64_t Present;
static bool IsWholeWave;

// What lies at address 0 of local memory.
uint64_t model_local[32];

static void yield(State Why) {
  Self->State = Why;
  swapcontext(&Self->Context, &Scheduler);
}

unsigned model_workitem_id_x(void) { return Self->Id[0]; }
unsigned model_workitem_id_y(void) { return Self->Id[1]; }
unsigned model_workitem_id_z(void) { return Self->Id[2]; }
unsigned model_workgroup_id_x(void) { return Launch.Group[0]; }
unsigned model_workgroup_id_y(void) { return Launch.Group[1]; }
unsigned model_workgroup_id_z(void) { return Launch.Group[2]; }
void *model_implicitarg_ptr(void) { return Launch.Implicit; }
void *model_dispatch_ptr(void) { return Launch.Packet; }
unsigned model_wavefrontsize(void) { return Launch.WaveSize; }
void model_s_barrier(void) { yield(AtBarrier); }
void model_wave_barrier(void) { yield(Exchanging); }

static uint64_t lanesBelow(void) { return (1ULL << Self->Lane) - 1; }
unsigned model_mbcnt_lo(uint32_t Mask, unsigned Start) {
  return Start + __builtin_popcount(Mask & lanesBelow());
}
unsigned model_mbcnt_hi(uint32_t Mask, unsigned Start) {
  return Start + __builtin_popcount(Mask & lanesBelow() >> 32);
}

/// Gives the active lanes.
static uint64_t exchange(uint32_t Value) {
  Self->Offer = Value;
  yield(Exchanging);
  return IsWholeWave ? Present : Present & Launch.Active;
}

static uint32_t fetch(uint32_t Value, unsigned Lane, uint32_t IfInactive) {
  uint64_t Active = exchange(Value);
  return Lane < 64 && (Active >> Lane & 1) ? Offered[Lane] : IfInactive;
}

uint32_t model_readlane_i32(uint32_t Value, unsigned Lane) {
  return fetch(Value, Lane, Rubbish);
}
uint32_t model_wave_shuffle_i32(uint32_t Value, unsigned Lane) {
  return fetch(Value, Lane % Launch.WaveSize, Rubbish);
}
uint32_t model_readfirstlane_i32(uint32_t Value) {
  uint64_t Active = exchange(Value);
  return Active ? Offered[__builtin_ctzll(Active)] : Rubbish;
}

// The optimizer moves casts across these.
#define READ_LANE(Suffix, Type, Bits)                                          \
  Type model_readlane_##Suffix(Type Value, unsigned Lane) {                    \
    Bits Moved = model_readlane_i32(__builtin_bit_cast(Bits, Value), Lane);    \
    return __builtin_bit_cast(Type, Moved);                                    \
  }                                                                            \
  Type model_readfirstlane_##Suffix(Type Value) {                              \
    Bits Moved = model_readfirstlane_i32(__builtin_bit_cast(Bits, Value));     \
    return __builtin_bit_cast(Type, Moved);                                    \
  }
READ_LANE(i16, uint16_t, uint16_t)
READ_LANE(f16, _Float16, uint16_t)
READ_LANE(f32, float, uint32_t)

// Only the mode that masks the lane's number.
uint32_t model_ds_swizzle(uint32_t Value, unsigned Pattern) {
  if (Pattern >> 15)
    abort();
  unsigned Lane = ((Self->Lane & Pattern) | Pattern >> 5) ^ Pattern >> 10;
  return fetch(Value, (Self->Lane & 32) | (Lane & 31), 0);
}

/// Negative where a lane has no source.
static int dppSource(int Lane, unsigned Control) {
  int Row = Lane & ~15, InRow = Lane & 15, Count = Control & 15;
  if (Control < 0x100)
    return (Lane & ~3) | (Control >> 2 * (Lane & 3) & 3);
  switch (Control) {
  case 0x101 ... 0x10f:
    return InRow + Count < 16 ? Lane + Count : -1;
  case 0x111 ... 0x11f:
    return InRow >= Count ? Lane - Count : -1;
  case 0x138:
    return Lane - 1;
  case 0x140:
    return Lane ^ 15;
  case 0x141:
    return Lane ^ 7;
  case 0x142:
    return Row - 1;
  case 0x143:
    return Lane >= 32 ? 31 : -1;
  case 0x150 ... 0x15f:
    return Row + Count;
  }
  abort();
}

uint32_t model_update_dpp_i32(uint32_t Old, uint32_t Value, unsigned Control,
                              unsigned Rows, unsigned Banks,
                              unsigned char GivesZero) {
  uint32_t Moved = fetch(Value, dppSource(Self->Lane, Control), GivesZero & 1 ? 0 : Old);
  return Rows >> Self->Lane / 16 & Banks >> Self->Lane / 4 % 4 & 1 ? Moved : Old;
}

uint32_t model_permlanex16_i32(uint32_t Old, uint32_t Value, uint32_t Low,
                               uint32_t High, unsigned char FetchesInactive,
                               unsigned char GivesZero) {
  if (FetchesInactive & 1)
    abort();
  unsigned Pick = (Self->Lane & 8 ? High : Low) >> Self->Lane % 8 * 4 & 15;
  return fetch(Value, ((Self->Lane & ~15) ^ 16) | Pick, GivesZero & 1 ? 0 : Old);
}

// A kernel that enters this mode is taken to stay in it.
uint32_t model_set_inactive_i32(uint32_t Value, uint32_t IfInactive) {
  IsWholeWave = true;
  return Launch.Active >> Self->Lane & 1 ? Value : IfInactive;
}
uint32_t model_strict_wwm_i32(uint32_t Value) { return Value; }

uint64_t model_ballot_i64(unsigned char Test) {
  uint64_t Active = exchange(Test & 1), Bits = 0;
  for (unsigned Lane = 0; Lane < 64; ++Lane)
    Bits |= (uint64_t)(Offered[Lane] & 1) << Lane;
  return Bits & Active;
}
uint32_t model_ballot_i32(unsigned char Test) { return model_ballot_i64(Test); }

static void runItem(void) {
  Launch.Code(Launch.Out, Launch.In);
  yield(Finished);
}

/// Runs a wave to its next barrier. False if it has finished instead.
static bool runWave(Item *Lanes, unsigned Count) {
  bool IsWaiting = false;
  for (State Resumed = AtBarrier;; Resumed = Exchanging) {
    for (Self = Lanes; Self < Lanes + Count; ++Self)
      if (Self->State == Resumed)
        swapcontext(&Scheduler, &Self->Context);
    Present = 0;
    for (unsigned Lane = 0; Lane < Count; ++Lane) {
      Offered[Lane] = Lanes[Lane].Offer;
      Present |= (uint64_t)(Lanes[Lane].State == Exchanging) << Lane;
      IsWaiting |= Lanes[Lane].State == AtBarrier;
    }
    if (!Present)
      return IsWaiting;
  }
}

void prepare(Kernel *Code, void *Out, void *In, void *Implicit, void *Packet,
             unsigned WaveSize, uint64_t Active) {
  Launch = (typeof(Launch)){Code, Out, In, Implicit, Packet, WaveSize, Active};
  IsWholeWave = false;
}

void runGroup(const unsigned Group[3], const unsigned Size[3]) {
  static Item Items[MaxItems];
  static char Stacks[MaxItems][StackBytes];
  static bool IsBackward;
  unsigned Count = Size[0] * Size[1] * Size[2], Width = Launch.WaveSize;
  memcpy(Launch.Group, Group, sizeof Launch.Group);
  memset(model_local, 0xaa, sizeof model_local);
  for (unsigned I = 0; I < Count; ++I) {
    Items[I] = (Item){
        .State = AtBarrier,
        .Id = {I % Size[0], I / Size[0] % Size[1], I / Size[0] / Size[1]},
        .Lane = I % Width};
    getcontext(&Items[I].Context);
    Items[I].Context.uc_stack = (stack_t){.ss_sp = Stacks[I], .ss_size = StackBytes};
    makecontext(&Items[I].Context, runItem, 0);
  }
  IsBackward = !IsBackward;
  unsigned Waves = (Count + Width - 1) / Width;
  for (bool GoesOn = true; GoesOn;) {
    GoesOn = false;
    for (unsigned Turn = 0; Turn < Waves; ++Turn) {
      unsigned First = (IsBackward ? Waves - 1 - Turn : Turn) * Width;
      GoesOn |= runWave(Items + First, Count - First < Width ? Count - First : Width);
    }
  }
}
