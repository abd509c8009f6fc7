// A link as the workspace takes it: readable pairs, and perhaps a stored moment that they apply to.
#pragma once

#include <optional>
#include <span>

#include "workspace/parameters/parameter_set.hpp"

namespace lab {

// What a stored moment holds besides the scene's own state.
struct MomentHeader {
  static constexpr int currentVersion = 2;
  enum TablePart : std::uint8_t { None, Columns, Whole };

  int version = currentVersion;
  std::string scene;
  Settings settings;
  std::uint8_t tablePart = None;

  void archive(Archive& archive);
};

struct Moment {
  MomentHeader header;
  // These must outlive the moment.
  std::span<const std::uint8_t> bytes;
};

struct Link {
  Settings pairs;
  std::optional<Moment> moment;

  // Empty bytes give a link to a set-up.
  static Result<Link> read(Settings pairs, std::span<const std::uint8_t> moment);
};

}  // namespace lab
