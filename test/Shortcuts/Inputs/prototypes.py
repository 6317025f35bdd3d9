"""Prints a seeded C file that stamps out prototypes, and then meddles with them."""
import random
import sys

PROLOGUE = """
typedef int Number; struct Box;
#define INT(name) extern int name(int x);
#define TYPED(name) extern Number name(const Number n, ...) __attribute__((nothrow));
#define HIDDEN(name) __attribute__((visibility("hidden"))) int name(struct Box *box);
#define CONSTANT(name) int name(long) __attribute__((const));
#define BOTH(name) int name(int), name##_too(int);
"""
STAMPS = ["INT({})", "INT({})", "TYPED({})", "HIDDEN({})", "CONSTANT({})", "BOTH({})", "INT({});"]
USES = ["int use{n}(void) {{ return {old}(0); }}", "void *address{n} = (void *){old};",
        "int use{n}(void) {{ int {old} = 1; {{ extern __typeof__({other}) {old}; }} return 2; }}",
        "int use{n}(int {old}) {{ {old}: return {old} + sizeof(&{other}); }}"]
MEDDLING = ["#pragma weak {old}", "#pragma redefine_extname {old} other{n}",
            "struct {old} {{ int {other}; }};", "__typeof__({old}) {old} __attribute__((cold));",
            "__typeof__({old}) {old} __attribute__((deprecated));",
            "#pragma GCC visibility push(protected)\nINT(in{n})\n#pragma GCC visibility pop",
            '_Pragma("clang diagnostic ignored \\"-Wextra-semi\\"")', "typedef int Number;"]
MISTAKES = ["char {old};", "typedef int {old};", "enum {{ {old} }};", "INT({old})", "TYPED({old})",
            "static int {old}(int x) {{ return x; }}", "int use{n}(void) {{ return {old}(); }}",
            "INT(1)", "INT(if)"]

seed = int(sys.argv[1])
seeded = random.Random(seed)
names = []
print(PROLOGUE)
for n in range(150):
    if n < 3 or seeded.random() < 0.7:
        stamp = seeded.choice(STAMPS)
        for index in range(seeded.randint(1, 4)):
            names.append(f"f{n}_{index}")
            print(stamp.format(names[-1]))
    else:
        old, other = seeded.sample(names, 2)
        kinds = USES[:2] * 2 + USES[3:] + MEDDLING + (USES[2:3] + MISTAKES) * (seed % 2)
        print(seeded.choice(kinds).format(n=n, old=old, other=other))
print("void *all[] = {", ", ".join(f"(void *){name}" for name in seeded.sample(names, 60)), "};")
