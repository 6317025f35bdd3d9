// What the driver offers the judge of each sanitizer.

#include "cases.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

extern struct Operands Given;
extern unsigned char Memory[Window];
// The bytes of Memory that the uninstrumented instruction must touch.
extern unsigned char Touched[Window];

// Sets Given and Memory for this round, with addresses in the window at Start.
void prepare(const struct Case *, void *Start);
// Leaves active only the lanes that the instruction may not skip.
void keepJudgedLanes(const struct Case *);
int isActive(const struct Case *, int Byte);

void startJudge(void);
// What is wrong, or null.
const char *judge(const struct Case *, int Round);
