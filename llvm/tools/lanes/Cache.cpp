#include "Cache.h"
#include "Cache/Folder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace lanes {

using cache::Folder;

static cl::SubCommand Command("cache", "Report on the cache of includes");
static cl::OptionCategory Category("Options of the cache");
static cl::opt<bool> Clear("clear", cl::sub(Command), cl::cat(Category),
                           cl::desc("Remove its entries and counts"));

bool isCacheCommand() { return bool(Command); }

static void print(Folder::Summary All, uint64_t Limit) {
  constexpr double Megabyte = 1 << 20;
  uint64_t Hits = 0, Misses = 0;
  for (const Folder::Tally &Each : All.Outcomes)
    (Each.What == cache::Outcome::Hit ? Hits : Misses) += Each.Count;
  outs() << formatv("Folder   {0}\nEntries  {1}\nSize     {2:f1} MB of {3:f1} "
                    "MB\nHits     {4}\nMisses   {5}\n",
                    cache::folderPath(), All.Entries,
                    double(All.Bytes) / Megabyte, double(Limit) / Megabyte,
                    Hits, Misses);
  sort(All.Outcomes, [](const Folder::Tally &A, const Folder::Tally &B) {
    return std::tie(B.Count, A.What) < std::tie(A.Count, B.What);
  });
  for (const Folder::Tally &Each : All.Outcomes)
    if (Each.Count && Each.What != cache::Outcome::Hit)
      outs() << formatv("{0,7}  {1} (last: {2})\n", Each.Count, Each.Wording,
                        Each.LastFile);
}

Error runCacheCommand() {
  StringRef Path = cache::folderPath();
  if (Path.empty())
    return createStringError(
        "the cache is off; set LANES_CACHE to a folder to turn it on");
  Expected<uint64_t> Limit = cache::sizeLimit();
  if (!Limit)
    return Limit.takeError();
  Folder::Summary All;
  if (sys::fs::exists(Path)) {
    auto Opened = Folder::open(Path, /*MayCreate=*/false);
    if (!Opened)
      return Opened.takeError();
    if (Error Failure = Clear ? (*Opened)->clear() : Error::success())
      return Failure;
    if (Error Failure = (*Opened)->summarize().moveInto(All))
      return Failure;
  }
  print(std::move(All), *Limit);
  return Error::success();
}

} // namespace lanes
