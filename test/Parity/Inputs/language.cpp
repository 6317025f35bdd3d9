// Overloads, templates and something of each edition of C++.
namespace shapes {
enum Side { left, right };
enum Other { up, down };
struct Number { Number(int); };
bool operator==(Number, Side);
bool operator<(Side, Other) { return true; } // Hides a built-in candidate.
struct Either { operator Side() const { return right; } };
bool compare(Either e, Side s, Other o) { return e == s || s < o || Number(3) == s; }

struct Base { virtual ~Base() {} virtual int area() const = 0; };
template <class T, int N> struct Grid : virtual Base {
  T cells[N];
  int area() const { int total = 0; for (int i = 0; i < N; ++i) total += cells[i]; return total; }
};
template struct Grid<short, 16>;
struct int8x8x2_t { int vld2_s8; }; // With no header, these names are the program's.
} // namespace shapes

int guarded(shapes::Base &shape, shapes::int8x8x2_t pair) {
  static int calls = shape.area(); /* After code. */
  try {
    if (!dynamic_cast<shapes::Grid<short, 16> *>(&shape))
      throw pair.vld2_s8;
  } catch (int code) {
    return code;
  }
  return ++calls;
}

#if __cplusplus >= 201103L
template <class... T> constexpr int count(T &&...) { return sizeof...(T); }
int captured(int n) { return [&](int k) noexcept { return n * k + count(1, 'a'); }(3); }
#endif
#if __cplusplus >= 201703L
template <auto... N> int sum() { if constexpr (sizeof...(N)) return (N + ...); else return 0; }
int bound(shapes::int8x8x2_t pair) { auto [only] = pair; return only + sum<1, 2>(); }
#endif
#if __cplusplus >= 202002L
template <class T> concept Small = sizeof(T) < 4;
template <auto Step = [](Small auto x) { return x + 1; }> int apply(char c) { return Step(c); }
consteval int twice(int n) { return 2 * n; }
int modern(char c) { return apply(c) + decltype([] { return twice(4); })()(); }
#endif
#if __cplusplus >= 202302L
struct Table { int operator[](this const Table &self, int i, int j) { return self.n * i + j; } int n; };
int cell(Table t) { return t[1, 2]; }
#endif
