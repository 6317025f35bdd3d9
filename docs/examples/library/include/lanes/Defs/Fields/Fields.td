// fields.h: bit fields of a word, on any target.

include "lanes/Lanes.td"

def : Library<"fields"> { let Header = "fields.h"; }
def : HeaderFile<"fields.h", [Lines<"#pragma once\n#pragma lanes">, Marker]>;

def : Family<"field_make[_{T}]", "Move a value, which must fit, to its field."> {
  let For = [Each<T, [u32, u64]>];
  let Returns = T;
  let Takes = (args T:$value, LeftShift<T>:$first, RightShift<T>:$width);
  let Lowering = (seq (Native<"fields.assume"> (eq (shr (shr $value, (sub $width, 1)), 1), 0)),
                      (shl $value, $first));
}
