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

// Part $segment of the $width-bit numbers in $packed, one for each lane of a $result.
def unpackIndices : Fragment<(args $result, $packed, $width, $segment),
    (seq (mul (add (places $result), (mul $segment, (lanesOf $result))), $width):$bit,
         (shr (shuffle $packed, (div $bit, 8)), (convertLanes u8, (rem $bit, 8))):$shifted,
         (convert $result, (and $shifted, (sub (shl 1, $width), 1))))>;
