#include "workspace/open_scene/link.hpp"

namespace lab {

void MomentHeader::archive(Archive& archive) {
  archive.value("version", version);
  archive.text("scene", scene, 32);
  archiveSettings(archive, "settings", settings);
  archive.value("table", tablePart, None, Whole);
}

Result<Link> Link::read(Settings pairs, std::span<const std::uint8_t> moment) {
  if (moment.empty()) return Link{std::move(pairs)};
  Archive archive(moment);
  MomentHeader header;
  header.archive(archive);
  if (header.version > MomentHeader::currentVersion)
    return failure("This was saved by a newer version of Neuron Lab.");
  return archive.status().transform(
      [&] { return Link{std::move(pairs), Moment{std::move(header), moment}}; });
}

}  // namespace lab
