#define _GNU_SOURCE
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <tgmath.h>
#include <unistd.h>
#include <wchar.h>
#ifdef __aarch64__
#include <arm_acle.h>
#endif

static jmp_buf back;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

int report(const char *path, float x) {
  struct stat info; // After code.
  char text[PATH_MAX];
  assert(path && isalpha(*path));
  if (setjmp(back) || stat(path, &info))
    return errno;
  pthread_mutex_lock(&lock);
  snprintf(text, sizeof text, "%" PRId64 " %d", (int64_t)info.st_size, pow(x, 3));
  return puts(memchr(text, ' ', strlen(text)));
}
