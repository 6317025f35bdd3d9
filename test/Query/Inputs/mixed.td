// Intrinsics that compile, beside some that LLVM cannot compile.

include "lanes/Lanes.td"

def : Library<"mixed">;

class Unary<string name, string summary, dag lowering> : Family<name, summary> {
  let Returns = u32;
  let Takes = (args u32:$a);
  let Lowering = lowering;
}

def : Unary<"mirror", "Reverse <b>bits</b> & \"</script><script>document.title='owned'</script>",
            (Call<"bitreverse"> $a)>;
def : Unary<"ungated", "Forget the feature.", (Call<"aarch64.crc32w"> $a, $a)>;
def : Unary<"misspelt", "Name no instruction.", (Asm<"frobnicate $0, $1", "=r,r"> $a)>;
def : Unary<"swap_bytes", "Reverse the bytes.", (Call<"bswap"> $a)>;
