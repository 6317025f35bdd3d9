#include "lanes/Version.h"
#include "llvm/Config/llvm-config.h"

void lanes::printVersion(llvm::raw_ostream &OS) {
  OS << "Lanes " LANES_VERSION ", built with LLVM " LLVM_VERSION_STRING "\n";
}
