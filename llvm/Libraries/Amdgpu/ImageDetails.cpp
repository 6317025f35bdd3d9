#include "Libraries/Amdgpu/ImageDetails.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace lanes::amdgpu {

static void add(std::vector<Detail> &To, StringRef Key, const Twine &Value) {
  To.push_back({Key.str(), Value.str()});
}

/// image_<operation><modifiers>_<dimension>_<data>[_<derivative>]_<address>
static void addNameParts(std::vector<Detail> &To, StringRef Name) {
  SmallVector<StringRef, 8> Parts;
  if (!Regex("^__builtin_amdgcn_image_(.+)_([123]d[a-z]*|cube)_(.+)$")
           .match(Name, &Parts))
    return;
  StringRef Operation = Parts[1];
  SmallVector<StringRef> Modifiers, Types;
  if (Operation.starts_with("sample") || Operation.starts_with("gather4")) {
    Operation.split(Modifiers, '_');
    Operation = Modifiers.front();
    Modifiers.erase(Modifiers.begin());
  } else if (Operation.consume_back("_mip")) {
    Modifiers.push_back("mip");
  }
  Parts[3].split(Types, '_');
  if (Types.front() == "nortn")
    Modifiers.push_back("nortn");
  else if (Types.front().ends_with("16") && !Operation.starts_with("atomic"))
    Modifiers.push_back("d16");
  if (Types.size() == 3)
    Modifiers.push_back("g16");
  if (Types.back().ends_with("16"))
    Modifiers.push_back("a16");

  add(To, "base operation", Operation);
  add(To, "dimension", Parts[2]);
  add(To, "modifiers", Modifiers.empty() ? "none" : join(Modifiers, ", "));
}

/// LLVM's name for the encoding that an opcode's last words stand for.
static std::string encodingOf(StringRef Suffix) {
  bool IsScattered = Suffix.consume_front("_nsa");
  if (!Suffix.consume_front("_gfx"))
    return Suffix == "_vi" ? "MIMGEncGfx8" : "MIMGEncGfx6";
  bool HasTwoForms = Suffix == "10" || Suffix == "11";
  StringRef Form = IsScattered ? "NSA" : "Default";
  return ("MIMGEncGfx" + Suffix + (HasTwoForms ? Form : "")).str();
}

/// IMAGE_<operation>[_V<data dwords>]_V<address dwords><encoding>
static void addOpcode(std::vector<Detail> &To, StringRef Opcode) {
  add(To, "opcode", Opcode);
  SmallVector<StringRef, 8> Parts;
  if (!Regex("(_V([0-9]+))?_V([0-9]+)(.*)$").match(Opcode, &Parts))
    return;
  add(To, "encoding", encodingOf(Parts[4]));
  add(To, "data dwords", Parts[2].empty() ? "0" : Parts[2]);
  add(To, "address dwords", Parts[3]);
}

void addImageDetails(StringRef Name, ArrayRef<StringRef> Opcodes,
                     std::vector<Detail> &To) {
  addNameParts(To, Name);
  for (StringRef Opcode : Opcodes)
    if (Opcode.starts_with("IMAGE_"))
      return addOpcode(To, Opcode);
}

} // namespace lanes::amdgpu
