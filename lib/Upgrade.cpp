#include "lanes/Upgrade.h"
#include "lanes/Validate.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace lanes {

template <typename T>
static MutableArrayRef<T> recordsAt(WritableMemoryBuffer &Bytes,
                                    format::Range Place) {
  return {reinterpret_cast<T *>(Bytes.getBufferStart() + Place.First),
          Place.Size};
}

/// Version 1 has the same records, but said by spelling what flags now say.
static void upgradeVersion1(const Image &Old, WritableMemoryBuffer &New) {
  constexpr StringLiteral Deprecation = "Deprecated: ";
  for (auto &Instance :
       recordsAt<format::Instance>(New, Old.header().Instances)) {
    if (Old.string(Instance.Summary).starts_with(Deprecation)) {
      Instance.Summary += Deprecation.size();
      Instance.Flags |= format::Deprecated;
    }
    if (Old.string(Instance.Name).starts_with("__builtin_"))
      Instance.Flags |= format::BuiltinPointers;
  }
  for (auto &Parameter :
       recordsAt<format::Parameter>(New, Old.header().Parameters))
    if (Old.string(Parameter.Name) == "dmask")
      Parameter.Typical = 15;
}

Expected<Image> openUpgraded(std::unique_ptr<MemoryBuffer> &File) {
  Expected<Image> Old = openValidated(File->getBuffer());
  if (!Old || Old->header().Version == format::Version)
    return Old;
  std::unique_ptr<WritableMemoryBuffer> New =
      WritableMemoryBuffer::getNewUninitMemBuffer(File->getBufferSize(),
                                                  File->getBufferIdentifier());
  copy(File->getBuffer(), New->getBufferStart());
  upgradeVersion1(*Old, *New);

  // Sections may overlap, so a change to one could have damaged another.
  format::Header &Header = recordsAt<format::Header>(*New, {0, 1}).front();
  StringRef Bytes(New->getBufferStart(), New->getBufferSize());
  Header.Version = format::Version;
  Header.Checksum = checksumOf(Bytes);
  Expected<Image> Upgraded = openValidated(Bytes);
  Header.Checksum = Old->header().Checksum;
  File = std::move(New);
  return Upgraded;
}

} // namespace lanes
