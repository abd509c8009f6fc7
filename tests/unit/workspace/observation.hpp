// What can be seen of the open scene from outside a workspace.
#pragma once

#include <doctest/doctest.h>

#include "support/test_workspace.hpp"

namespace lab {

struct Observation {
  std::string scene;
  Value reading;
  Settings edited;
  Settings lookedAt;
  // The moment without its header, which holds the settings and the figure's too.
  Bytes state;
  std::vector<std::int64_t> timeline;
  int position = 0;
  // Whether it learns from the user's table, and the columns of a model that came without its rows.
  bool usesTable = false;
  std::optional<Dataset> awaited;

  explicit Observation(const TestWorkspace& workspace)
      : scene(workspace.info().key),
        reading(workspace.read()),
        state(workspace.moment(true)),
        position(workspace.timeline().position()),
        usesTable(workspace.scene().usesTable() && !workspace.lacksRows()) {
    if (workspace.lacksRows()) awaited = *workspace.scene().table();
    for (const Setting& setting : workspace.scene().settings())
      (workspace.onlyLooks({setting}) ? lookedAt : edited).push_back(setting);
    Archive header;
    Link::read({}, state)->moment->header.archive(header);
    state.erase(state.begin(), state.begin() + std::ssize(header.takeBytes()));
    for (const auto& mark : workspace.timeline().marks()) timeline.push_back(mark->examplesSeen);
  }

  bool wouldMoveTo(const Dataset& table) const {
    return usesTable || (awaited && awaited->hasSameNames(table));
  }
  bool hasSameWork(const Observation& other) const {
    return scene == other.scene && edited == other.edited && state == other.state &&
           timeline == other.timeline && position == other.position;
  }
  bool showsSame(const Observation& other) const {
    return scene == other.scene && reading == other.reading && edited == other.edited &&
           lookedAt == other.lookedAt && state == other.state;
  }
  std::string readingsUnlike(const Observation& other) const {
    std::string keys;
    for (const auto& [key, value] : *reading.as<Value::Object>())
      if (other.reading[key] != value) keys += concat(" ", key);
    return keys;
  }
  bool operator==(const Observation& other) const { return hasSameWork(other) && showsSame(other); }
};

// For a failure's report.
inline doctest::String toString(const Observation& seen) {
  const auto hashOf = [](const Bytes& bytes) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  };
  std::string text = concat("scene=", seen.scene);
  for (const Settings* settings : {&seen.edited, &seen.lookedAt})
    for (const auto& [key, value] : *settings) text += concat("&", key, "=", value);
  text += concat(", state ", hashOf(seen.state), ", at ", seen.position, " of");
  for (const std::int64_t examples : seen.timeline) text += concat(" ", examples);
  return text.c_str();
}

}  // namespace lab
