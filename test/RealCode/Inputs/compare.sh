# compare.sh PROGRAM FLAGS...: builds a driver with stock Clang and with Lanes, and
# compares the checksums that it prints at two SVE vector lengths. Then it does
# the same for a native build.
set -e
program=$1
shift
clang-22 --target=aarch64-linux-gnu "$@" -o "$program.stock"
lanes-clang --target=aarch64-linux-gnu -MD -MF "$program.d" "$@" -o "$program.lanes"
grep -q 'lanes/include/lanes/arm_types.h' "$program.d"
for bits in 128 512; do
  for build in stock lanes; do
    qemu-aarch64 -L /usr/aarch64-linux-gnu -cpu max,sve-default-vector-length=$((bits / 8)) \
      "$program.$build" > "$program.$build.$bits"
  done
  grep -E ' [0-9a-f]{16}$' "$program.lanes.$bits"
  diff "$program.stock.$bits" "$program.lanes.$bits"
done

for flag; do
  shift
  set -- "$@" "$(echo "$flag" | sed s/^-march=/-fplugin-arg-lanes-arm=/)"
done
# The longer vectors differ only for SVE.
lanes-clang -fplugin-arg-lanes-arm=armv8-a -fplugin-arg-lanes-sve-bits=512 -funsigned-char \
  -include "$(dirname "$0")/as_arm.h" "$@" -lm -o "$program.native"
"$program.native" | diff "$program.stock.512" -
