// Lane-wise arithmetic.

def : PredicatedBinary<"add", Numbers, "{Fp}add", "Add.", dontCare = "{Fp}add.u">;
def : PredicatedUnary<"abs", SignedInts # Floats, "{Fp}abs", "Take the absolute value.">;
