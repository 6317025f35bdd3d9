// Tuples of vectors, and packed indices.

// N parameters of the type V.
def Parts : If<(eq N, 2), Group<"", (args V:$v0, V:$v1)>,
               If<(eq N, 3), Group<"", (args V:$v0, V:$v1, V:$v2)>,
                  Group<"", (args V:$v0, V:$v1, V:$v2, V:$v3)>>>;

// Two to four vectors as one.
def concatenate : Fragment<(args $parts, $count),
    (seq (join (nth $parts, 0), (nth $parts, 1)):$front,
         (when (eq $count, 2), $front,
               (shuffle $front, (join (nth $parts, 2), (nth $parts, (sub $count, 1))),
                        (indices (mul (lanesOf (nth $parts, 0)), $count)))))>;

// The first lane of each, then the second of each, and so on.
def interleaveParts : Fragment<(args $parts, $count),
    (seq (concatenate $parts, $count):$all, (places $all):$i,
         (shuffle $all, (add (mul (rem $i, $count), (lanesOf (nth $parts, 0))), (div $i, $count))))>;

// The lower halves of $x and $y interleaved, or for $z = 1 the upper ones.
def zipHalves : Of3<
    (seq (places $x):$i,
         (shuffle $x, $y, (add (shr (add $i, (mul $z, (lanesOf $x))), 1), (mul (and $i, 1), (lanesOf $x)))))>;
// Segment $segment of 128 bits, with the lanes of each field as one group.
def sortedByField : Fragment<(args $read, $fields, $segment),
    (seq (div 128, (bitsOf $read)):$lanes, (div $lanes, $fields):$share, (indices $lanes):$i,
         (viewAs (withBits u8, (div 128, $fields)),
                 (shuffle $read, (add (add (mul (rem $i, $share), $fields), (div $i, $share)),
                                      (mul $segment, $lanes)))))>;
def x86FieldOfTwo : Fragment<(args $read, $fields, $field, $first),
    (viewAs u64, (zipHalves (sortedByField $read, $fields, $first),
                            (sortedByField $read, $fields, (add $first, 1)), (div (mul $field, 2), $fields)))>;
// What `everyNth` gives, in the steps that x86 has: the groups are transposed, 128 bits at a time.
def x86Field : Fragment<(args $read, $fields, $field),
    (bitcast (withLanes $read, (div (lanesOf $read), $fields)),
             (when (eq (sizeOf $read), 128), (extract (sortedByField $read, $fields, 0), $field),
                   (seq (x86FieldOfTwo $read, $fields, $field, 0):$front,
                        (when (eq $fields, 2), $front,
                        (when (eq (sizeOf $read), 256), (extract $front, (and $field, 1)),
                              (zipHalves $front, (x86FieldOfTwo $read, $fields, $field, 2), (and $field, 1)))))))>;

// One field of each structure of $fields lanes.
def fieldOf : Fragment<(args $read, $fields, $field),
    (seq (div (sizeOf $read), $fields):$size,
         (when (and (and (x86Has "ssse3"), (le $size, 256)),
                    (and (ne $fields, 3), (le (bitsOf $read), (mul $fields, 8)))),
               (when (le $size, 128), (x86Field $read, $fields, $field),
                     (join (x86Field (lowerHalf $read), $fields, $field),
                           (x86Field (upperHalf $read), $fields, $field))),
               (everyNth $read, $fields, $field)))>;

// Part $segment of the $width-bit numbers in $packed, one for each lane of a $result.
def unpackIndices : Fragment<(args $result, $packed, $width, $segment),
    (seq (mul (add (places $result), (mul $segment, (lanesOf $result))), $width):$bit,
         (shr (shuffle $packed, (div $bit, 8)), (convertLanes u8, (rem $bit, 8))):$shifted,
         (convert $result, (and $shifted, (sub (shl 1, $width), 1))))>;
