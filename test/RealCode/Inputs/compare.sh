# compare.sh PROGRAM FLAGS...: builds a driver with stock Clang and with Lanes,
# and compares the checksums that it prints at two SVE vector lengths.
set -e
program=$1
shift
clang-22 --target=aarch64-linux-gnu "$@" -o "$program.stock"
lanes-clang --target=aarch64-linux-gnu -MD -MF "$program.d" "$@" -o "$program.lanes"
grep -q 'lanes/include/lanes/arm_types.h' "$program.d"
for bytes in 16 64; do
  for build in stock lanes; do
    qemu-aarch64 -L /usr/aarch64-linux-gnu -cpu max,sve-default-vector-length=$bytes \
      "$program.$build" > "$program.$build.txt"
  done
  grep -E ' [0-9a-f]{16}$' "$program.lanes.txt"
  diff "$program.stock.txt" "$program.lanes.txt"
done
