#include "Cache/Attempt.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace lanes::cache {

std::unique_ptr<CompilerInstance>
createQuietCompiler(const Job &Work, DiagnosticConsumer &Messages,
                    IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files) {
  auto Compiler = std::make_unique<CompilerInstance>(
      std::make_shared<CompilerInvocation>(Work.Options));
  Compiler->getDependencyOutputOpts().OutputFile.clear();
  Compiler->setVerboseOutputStream(llvm::nulls());
  Compiler->createVirtualFileSystem(std::move(Files));
  Compiler->createDiagnostics(&Messages, /*ShouldOwnClient=*/false);
  Compiler->createFileManager();
  // A file is copied and not mapped, so that no edit shows once it is read.
  Compiler->setSourceManager(llvm::makeIntrusiveRefCnt<SourceManager>(
      Compiler->getDiagnostics(), Compiler->getFileManager(),
      /*UserFilesAreVolatile=*/true));
  return Compiler;
}

SmallVector<LineEntry *> namedLines(SourceManager &Sources) {
  SmallVector<LineEntry *> Named;
  for (auto &[File, Notes] : Sources.getLineTable())
    for (LineEntry &Note : Notes)
      if (Note.FilenameID >= 0)
        Named.push_back(&Note);
  return Named;
}

} // namespace lanes::cache
