// The ACLE's streaming-compatible versions of four functions of <string.h>.
// They use only general registers, and LLVM calls them too.

#include <stddef.h>

// Weak, so that any which the system or the program does have comes first.
#define ROUTINE __attribute__((weak, visibility("hidden")))

typedef unsigned char Byte;
typedef unsigned __int128 __attribute__((aligned(1), may_alias)) Chunk;

static void copyUpward(Byte *To, const Byte *From,
                       size_t Size) __arm_streaming_compatible {
  size_t Done = 0;
  for (; Size - Done >= sizeof(Chunk); Done += sizeof(Chunk))
    *(Chunk *)(To + Done) = *(const Chunk *)(From + Done);
  for (; Done < Size; ++Done)
    To[Done] = From[Done];
}

static void copyDownward(Byte *To, const Byte *From,
                         size_t Size) __arm_streaming_compatible {
  while (Size >= sizeof(Chunk)) {
    Size -= sizeof(Chunk);
    *(Chunk *)(To + Size) = *(const Chunk *)(From + Size);
  }
  while (Size--)
    To[Size] = From[Size];
}

ROUTINE void *__arm_sc_memcpy(void *To, const void *From,
                              size_t Size) __arm_streaming_compatible {
  copyUpward(To, From, Size);
  return To;
}

ROUTINE void *__arm_sc_memmove(void *To, const void *From,
                               size_t Size) __arm_streaming_compatible {
  if ((size_t)To - (size_t)From < Size)
    copyDownward(To, From, Size);
  else
    copyUpward(To, From, Size);
  return To;
}

ROUTINE void *__arm_sc_memset(void *Start, int Value,
                              size_t Size) __arm_streaming_compatible {
  Byte *To = Start;
  Chunk Repeated = (Chunk)-1 / 0xff * (Byte)Value;
  for (; Size >= sizeof(Chunk); Size -= sizeof(Chunk), To += sizeof(Chunk))
    *(Chunk *)To = Repeated;
  while (Size--)
    *To++ = Value;
  return Start;
}

ROUTINE void *__arm_sc_memchr(void *Start, int Value,
                              size_t Size) __arm_streaming_compatible {
  for (Byte *Next = Start; Size--; ++Next)
    if (*Next == (Byte)Value)
      return Next;
  return NULL;
}
