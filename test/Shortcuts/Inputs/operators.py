"""Prints a seeded C++ file that applies binary operators to enumerations and integers."""
import random
import sys

OPERANDS = ["Small1", "Other1", "Wide1", "Negative1", "Fixed1", "Scoped::One", "Own1", "Near1",
            "space::Found1", "Templated1", "Convertible1", "small", "constant", "bits.field",
            "bits.kind", "1", "2u", "3l", "4ull", "true", "'a'", "u'b'", "number", "flag", "wide",
            "1.5", "pointer", "Holder<int>::Value"]
OPERATORS = "* / % + - << >> < > <= >= == != & ^ | && = += |= <<= <=>".split()
PROLOGUE = """
enum Small { Small1 = 1 }; enum Other { Other1 = 1 }; enum Wide { Wide1 = 1ul << 63 };
enum Negative { Negative1 = -1 }; enum Fixed : short { Fixed1 = 1 }; enum class Scoped { One };
enum Own { Own1 = 1 }; enum Near { Near1 = 1 }; enum Templated { Templated1 = 1 };
enum Convertible { Convertible1 = 1 };
template <class T> struct Holder { enum { Value = sizeof(T) }; };
struct Mine {};
struct From { From(Convertible); };
Mine operator|(Own, Own), operator+(Own, int), operator<(Own, Own), operator-(From, From);
Mine operator*(Near, long), operator&(long, Near), operator+=(int &, Own);
Mine operator^(Small, Other) = delete;
template <class T> Mine operator%(Templated, T);
template <class T> Mine operator>>(T, Templated);
namespace space {
enum Found { Found1 = 1 };
Mine operator/(Found, unsigned), operator<<(int, Found);
bool operator==(Found, int) = delete;
int operator<=>(Found, Small) = delete;
}
struct { long field : 3; Small kind : 2; } bits;
Small small; const int constant = 1; int number, *pointer; bool flag; __int128 wide;
template <class T> struct Show;
"""

seeded = random.Random(int(sys.argv[1]))
print(PROLOGUE if sys.argv[2] == "20" else PROLOGUE.replace("<=>", ">="))
for line in range(int(sys.argv[3])):
    left, right = seeded.choices(OPERANDS, k=2)
    # The error names the type of the result.
    print(f"void f{line}() {{ Show<decltype({left} {seeded.choice(OPERATORS)} {right})> x; }}")
