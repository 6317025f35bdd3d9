// The tables of -fveclib are built only on demand, and still serve the vectoriser.
// RUN: lanes-clang %{arm} -O2 -fno-math-errno -fveclib=SLEEF -S -o - %s | FileCheck %s

// CHECK: bl _ZGVnN4v_sinf
void sines(float *x, int n) {
  for (int i = 0; i < n; ++i)
    x[i] = __builtin_sinf(x[i]);
}
