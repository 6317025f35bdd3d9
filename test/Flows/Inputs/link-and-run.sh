# Links objects or assembly with stock Clang, and runs the program, which checks itself.
set -e
sh "$(dirname "$0")/lowered.sh" "$@"
clang++-22 --target=aarch64-linux-gnu -fuse-ld=lld -static "$@" -o program
qemu-aarch64 ./program
