// Models the amdgcn intrinsics that the lowerings use, with a thread for each
// work-item. Work-groups run one after another.

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { MaxItems = 1024, MaxWaves = 32 };

typedef void Kernel(void *, void *);

typedef struct {
  pthread_barrier_t Barrier;
  // Two sets, so that one barrier for each exchange is enough.
  uint32_t Offered[2][64];
  unsigned Size;
} Wave;

typedef struct {
  pthread_t Thread;
  unsigned Id[3], Lane, Exchanges;
  Wave *Wave;
} Item;

static _Thread_local Item *Self;
static struct {
  Kernel *Code;
  void *Out, *In, *Implicit, *Packet;
  unsigned WaveSize, Group[3];
  pthread_barrier_t Barrier;
} Launch;

unsigned model_workitem_id_x(void) { return Self->Id[0]; }
unsigned model_workitem_id_y(void) { return Self->Id[1]; }
unsigned model_workitem_id_z(void) { return Self->Id[2]; }
unsigned model_workgroup_id_x(void) { return Launch.Group[0]; }
unsigned model_workgroup_id_y(void) { return Launch.Group[1]; }
unsigned model_workgroup_id_z(void) { return Launch.Group[2]; }
void *model_implicitarg_ptr(void) { return Launch.Implicit; }
void *model_dispatch_ptr(void) { return Launch.Packet; }
unsigned model_wavefrontsize(void) { return Launch.WaveSize; }
void model_s_barrier(void) { pthread_barrier_wait(&Launch.Barrier); }
void model_wave_barrier(void) { pthread_barrier_wait(&Self->Wave->Barrier); }

static uint64_t lanesBelow(void) { return (1ULL << Self->Lane) - 1; }
unsigned model_mbcnt_lo(uint32_t Mask, unsigned Start) {
  return Start + __builtin_popcount(Mask & lanesBelow());
}
unsigned model_mbcnt_hi(uint32_t Mask, unsigned Start) {
  return Start + __builtin_popcount(Mask & lanesBelow() >> 32);
}

static const uint32_t *exchange(uint32_t Value) {
  uint32_t *Offered = Self->Wave->Offered[Self->Exchanges++ % 2];
  Offered[Self->Lane] = Value;
  model_wave_barrier();
  return Offered;
}

// A lane that has no work-item holds rubbish.
uint32_t model_readlane_i32(uint32_t Value, unsigned Lane) {
  const uint32_t *Offered = exchange(Value);
  return Lane < Self->Wave->Size ? Offered[Lane] : 0xdeadbeef;
}

// The optimizer moves casts across it.
#define READ_LANE(Suffix, Type, Bits)                                          \
  Type model_readlane_##Suffix(Type Value, unsigned Lane) {                    \
    Bits Moved = model_readlane_i32(__builtin_bit_cast(Bits, Value), Lane);    \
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
  return model_readlane_i32(Value, (Self->Lane & 32) | (Lane & 31));
}

uint64_t model_ballot_i64(unsigned char Test) {
  const uint32_t *Offered = exchange(Test & 1);
  uint64_t Bits = 0;
  for (unsigned Lane = 0; Lane < Self->Wave->Size; ++Lane)
    Bits |= (uint64_t)Offered[Lane] << Lane;
  return Bits;
}
uint32_t model_ballot_i32(unsigned char Test) { return model_ballot_i64(Test); }

static void *runItem(void *Own) {
  Self = Own;
  Launch.Code(Launch.Out, Launch.In);
  return NULL;
}

void prepare(Kernel *Code, void *Out, void *In, void *Implicit, void *Packet,
             unsigned WaveSize) {
  Launch = (typeof(Launch)){Code, Out, In, Implicit, Packet, WaveSize};
}

void runGroup(const unsigned Group[3], const unsigned Size[3]) {
  static Item Items[MaxItems];
  static Wave Waves[MaxWaves];
  unsigned Count = Size[0] * Size[1] * Size[2], Width = Launch.WaveSize;
  for (int Axis = 0; Axis < 3; ++Axis)
    Launch.Group[Axis] = Group[Axis];
  pthread_barrier_init(&Launch.Barrier, NULL, Count);
  for (unsigned First = 0; First < Count; First += Width) {
    Wave *Next = &Waves[First / Width];
    Next->Size = Count - First < Width ? Count - First : Width;
    pthread_barrier_init(&Next->Barrier, NULL, Next->Size);
  }
  pthread_attr_t Small;
  pthread_attr_init(&Small);
  pthread_attr_setstacksize(&Small, 1 << 18);
  for (unsigned I = 0; I < Count; ++I) {
    Items[I] = (Item){
        .Id = {I % Size[0], I / Size[0] % Size[1], I / Size[0] / Size[1]},
        .Lane = I % Width,
        .Wave = &Waves[I / Width]};
    if (pthread_create(&Items[I].Thread, &Small, runItem, &Items[I]))
      abort();
  }
  for (unsigned I = 0; I < Count; ++I)
    pthread_join(Items[I].Thread, NULL);
}
