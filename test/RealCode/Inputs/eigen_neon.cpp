// Eigen's packet layer for every element type. Eigen overloads two intrinsics' names with templates.
#include <Eigen/Core>
#include "sum.h"
#ifndef EIGEN_VECTORIZE_NEON
#error NEON path not selected
#endif
using namespace Eigen::internal;
template <class V> void eat(V v) { mix(&v, sizeof v); }
template <class T> auto input() {
  using P = typename packet_traits<T>::type;
  T a[16];
  for (T &x : a) x = T(float(rnd() % 9 + 1));
  return ploadu<P>(a);
}
template <class T> void common() {
  auto a = input<T>(), b = input<T>();
  eat(padd(a, b)), eat(psub(a, b)), eat(pmul(a, b)), eat(pmadd(a, b, a)), eat(preverse(a));
  eat(pand(a, b)), eat(por(a, b)), eat(pxor(a, b)), eat(pandnot(a, b)), eat(pcmp_eq(a, b));
  eat(predux(a)), eat(predux_mul(a)), eat(pfirst(b));
}
template <class T> void ordered() {
  common<T>();
  auto a = input<T>(), b = input<T>();
  using P = decltype(a);
  eat(pmin(a, b)), eat(pmax(a, b)), eat(pabs(a)), eat(pselect(pcmp_lt(a, b), a, b));
  eat(predux_min(a)), eat(predux_max(a));
  PacketBlock<P, unpacket_traits<P>::size> block;
  for (auto &p : block.packet) p = input<T>();
  ptranspose(block), eat(block);
}
template <class T> void integer() {
  ordered<T>();
  auto a = input<T>();
  eat(plogical_shift_left<3>(a)), eat(parithmetic_shift_right<1>(a)), eat(plogical_shift_right<2>(a));
}
template <class T> void real() {
  ordered<T>();
  auto a = input<T>(), b = input<T>();
  eat(pdiv(a, b)), eat(psqrt(a)), eat(pexp(a)), eat(plog(a)), eat(pfloor(pdiv(a, b)));
}
int main() {
  integer<int8_t>(), integer<uint8_t>(), integer<int16_t>(), integer<uint16_t>();
  integer<int32_t>(), integer<uint32_t>(), integer<int64_t>(), integer<uint64_t>();
  real<float>(), real<double>(), ordered<Eigen::half>();
  common<std::complex<float>>(), common<std::complex<double>>();
  eat(psin(input<float>())), eat(ptanh(input<float>()));
  Eigen::MatrixXf m(29, 29);
  fillf(m.data(), m.size());
  Eigen::MatrixXf product = m * m;
  mix(product.data(), sizeof(float) * product.size());
  return report("eigen_neon");
}
