// Template-heavy C++: expression templates over NEON, and the standard library.
#include <algorithm>
#include <arm_neon.h>
#include <array>
#include <complex>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <regex>
#include <sstream>
#include <tuple>
#include <variant>
#include <vector>

template <class T> struct Packet;
#define PACKET(T, V, S)                                                        \
  template <> struct Packet<T> {                                               \
    static constexpr int Lanes = 16 / sizeof(T);                               \
    V Value;                                                                   \
    static Packet load(const T *P) { return {vld1q_##S(P)}; }                  \
    void store(T *P) const { vst1q_##S(P, Value); }                            \
    template <int N> Packet rotate() const {                                   \
      return {vextq_##S(Value, Value, N % Lanes)};                             \
    }                                                                          \
    friend Packet operator+(Packet A, Packet B) {                              \
      return {vaddq_##S(A.Value, B.Value)};                                    \
    }                                                                          \
    friend Packet operator*(Packet A, Packet B) {                              \
      return {vmulq_##S(A.Value, B.Value)};                                    \
    }                                                                          \
  };
PACKET(float, float32x4_t, f32)
PACKET(double, float64x2_t, f64)
PACKET(int32_t, int32x4_t, s32)
PACKET(uint16_t, uint16x8_t, u16)
PACKET(uint8_t, uint8x16_t, u8)

template <class Derived> struct Expression {
  const Derived &self() const { return static_cast<const Derived &>(*this); }
};

template <class T> struct Column : Expression<Column<T>> {
  std::vector<T> Data;
  __attribute__((always_inline)) auto at(size_t I) const {
    return Packet<T>::load(&Data[I]);
  }
  template <class E, class = std::enable_if_t<!std::is_same_v<E, Column>>>
  void operator=(const Expression<E> &From) {
    for (size_t I = 0; I < Data.size(); I += Packet<T>::Lanes)
      From.self().at(I).store(&Data[I]);
  }
};

template <class Op, class... Parts>
struct Node : Expression<Node<Op, Parts...>> {
  std::tuple<const Parts &...> Operands;
  Node(const Parts &...All) : Operands(All...) {}
  auto at(size_t I) const {
    return std::apply([I](const auto &...X) { return Op()(X.at(I)...); },
                      Operands);
  }
};

template <class A, class B>
Node<std::plus<>, A, B> operator+(const Expression<A> &X,
                                  const Expression<B> &Y) {
  return {X.self(), Y.self()};
}
template <class A, class B>
Node<std::multiplies<>, A, B> operator*(const Expression<A> &X,
                                        const Expression<B> &Y) {
  return {X.self(), Y.self()};
}

template <class T, int... N>
void smooth(Column<T> &C, std::integer_sequence<int, N...>) {
  (C.at(0).template rotate<N>() + ...).store(C.Data.data());
}

using Any = std::variant<Column<float>, Column<double>, Column<int32_t>,
                         Column<uint16_t>, Column<uint8_t>>;

std::string run(std::map<std::string, std::shared_ptr<Any>> &Table,
                unsigned Seed) {
  std::ostringstream Report;
  std::mt19937 Random(Seed);
  for (auto &[Name, Entry] : Table)
    std::visit(
        [&](auto &C) {
          std::shuffle(C.Data.begin(), C.Data.end(), Random);
          C = C * (C + C * (C + C * C)) + C;
          smooth(C, std::make_integer_sequence<int, 5>());
          std::sort(C.Data.begin(), C.Data.end());
          Report << std::accumulate(
              C.Data.begin(), C.Data.end(), std::complex<double>(),
              [](auto Sum, double X) { return Sum * Sum + X; });
        },
        *Entry);
  return Report.str();
}
