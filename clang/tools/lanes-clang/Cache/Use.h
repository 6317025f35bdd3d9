// Compiles a file with an entry in the place of its leading includes.

#ifndef LANES_CACHE_USE_H
#define LANES_CACHE_USE_H

#include "Cache/Entry.h"
#include "Cache/Job.h"
#include "clang/Frontend/CompilerInstance.h"

namespace lanes::cache {

class Use : private clang::DiagnosticConsumer {
public:
  Use(const Job &Work, const Entry &Stored);

  /// As the function of that name. It must come first, and find none.
  std::optional<uint64_t> findChange();
  /// Empty if the outputs are written. Otherwise the job must be done without
  /// the cache, which alone may show a message.
  std::optional<Outcome> compile();

private:
  class Action;

  void HandleDiagnostic(clang::DiagnosticsEngine::Level,
                        const clang::Diagnostic &) override {
    Doubt = Outcome::Messages;
  }

  const Job &Work;
  const Entry &Stored;
  std::optional<Outcome> Doubt;
  std::unique_ptr<clang::CompilerInstance> Compiler;
};

} // namespace lanes::cache

#endif
