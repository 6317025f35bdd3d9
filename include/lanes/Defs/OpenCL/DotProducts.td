// Integer dot products, of cl_khr_integer_dot_product and of Arm's extensions. The factors have N
// lanes of T and of U.

def Dot : Axis; // The type of the result.
def Accumulation : Axis;

def products : Fragment<(args $x, $y), (Call<"vector.reduce.add", Dot>
    (mul (convert Vec<Dot, N>, (bitcast Vec<T, N>, $x)),
         (convert Vec<Dot, N>, (bitcast Vec<U, N>, $y))))>;

class Accumulating<string suffix, string summary, dag parameters, dag total>
    : Group<suffix, parameters> {
  string Summary = summary;
  dag Total = total;
}
def Alone : Accumulating<"", "", (args), (products $x, $y)>;
def Added : Accumulating<"_acc", ", added to a total", (args Dot:$total),
                         (add (products $x, $y), $total)>;
def AddedSaturating : Accumulating<"_acc_sat", ", added to a total with saturation",
    (args Dot:$total), (Call<"{Dot.Sign}add.sat"> (products $x, $y), $total)>;

class DotProduct<string name, Term declared, list<Term> forms, list<Term> first, list<Term> second,
                 Term x = Vec<T, N>, Term y = Vec<U, N>>
    : Portable<name, "The dot product of small integers{Accumulation.Summary}"> {
  let For = [Each<Accumulation, forms>, Each<T, first>, Each<U, second>,
             Let<N, Eval<(div 32, (bitsIn T))>>,
             Let<Dot, If<(is "{T.Sign}{U.Sign}", "uu"), u32, s32>>,
             Note<"x has lanes of {T.OpenCL}, and y of {U.OpenCL}.">];
  let Declared = declared;
  let Traits = ["const"];
  let Returns = Dot;
  let Takes = (args x:$x, y:$y, Accumulation:$more);
  let Lowering = (same Field<Accumulation, "Total">);
}

def : DotProduct<"dot{Accumulation}", Optional<"integer_dot_product_input_4x8bit">,
                 [Alone, AddedSaturating], [u8, s8], [u8, s8]>;
def : DotProduct<"dot{Accumulation}_4x8packed_{T.Sign}{U.Sign}_{Dot.OpenCL}",
                 Optional<"integer_dot_product_input_4x8bit_packed">, [Alone, AddedSaturating],
                 [u8, s8], [u8, s8], u32, u32>;

class ArmDot<Term form, string extension, list<Term> elements>
    : DotProduct<"arm_dot{Accumulation}", Defined<"cl_arm_integer_dot_product_" # extension>,
                 [form], elements, [T]> {
  let Traits = [];
}
def : ArmDot<Alone, "int8", [u8, s8]>;
def : ArmDot<Added, "accumulate_int{T.Bits}", [u8, s8, u16, s16]>;
def : ArmDot<AddedSaturating, "accumulate_saturate_int8", [u8, s8]>;
