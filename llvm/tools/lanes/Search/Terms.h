// What else people call an operation, from the Terms.txt of each library.

#ifndef LANES_SEARCH_TERMS_H
#define LANES_SEARCH_TERMS_H

#include "lanes/Image.h"
#include "llvm/Support/GlobPattern.h"
#include <vector>

namespace lanes {

class Terms {
public:
  Terms();
  /// Its terms, each after a new line.
  std::string of(const IntrinsicRef &Callee) const;

private:
  struct Rule {
    llvm::GlobPattern Names;
    std::string Phrases;
  };
  std::vector<Rule> Rules;
};

} // namespace lanes

#endif
