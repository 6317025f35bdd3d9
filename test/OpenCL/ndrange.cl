// Runs on the host, and exits with the number of the first range that is wrong.

// RUN: lanes-clang --target=x86_64-linux-gnu -cl-std=CL2.0 -c %s -o %t.o
// RUN: echo 'int entry(void); int main(void) { return entry(); }' \
// RUN:   | clang-22 %t.o -x c - -o %t
// RUN: %t

static bool is(ndrange_t range, uint dimensions, ulong3 offset, ulong3 size, ulong3 group) {
  return range.workDimension == dimensions &&
         all(vload3(0, range.globalWorkOffset) == offset) &&
         all(vload3(0, range.globalWorkSize) == size) &&
         all(vload3(0, range.localWorkSize) == group);
}

int entry(void) {
  size_t offset[] = {1, 2, 3}, size[] = {100, 5, 300}, group[] = {10, 5, 30};
  bool right[] = {
      is(ndrange_1D(100), 1, 0, (ulong3)(100, 1, 1), (ulong3)(64, 1, 1)),
      is(ndrange_1D(100, 10), 1, 0, (ulong3)(100, 1, 1), (ulong3)(10, 1, 1)),
      is(ndrange_1D(7, 100, 10), 1, (ulong3)(7, 0, 0), (ulong3)(100, 1, 1), (ulong3)(10, 1, 1)),
      is(ndrange_2D(size), 2, 0, (ulong3)(100, 5, 1), (ulong3)(8, 5, 1)),
      is(ndrange_2D(offset, size, group), 2, (ulong3)(1, 2, 0), (ulong3)(100, 5, 1),
         (ulong3)(10, 5, 1)),
      is(ndrange_3D(size), 3, 0, (ulong3)(100, 5, 300), 4),
      is(ndrange_3D(size, group), 3, 0, (ulong3)(100, 5, 300), (ulong3)(10, 5, 30))};
  for (int i = 0; i < sizeof right / sizeof *right; ++i)
    if (!right[i])
      return i + 1;
  return 0;
}
