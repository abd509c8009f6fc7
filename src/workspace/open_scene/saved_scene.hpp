// All of one scene's work, put away: while another scene is open, and in the history. A plain value,
// whose copies share what is large.
#pragma once

#include "workspace/comparing/kept_runs.hpp"
#include "workspace/open_scene/data_shelf.hpp"
#include "workspace/open_scene/timeline.hpp"

namespace lab {

struct SavedScene {
  std::shared_ptr<const RunState> run;
  Timeline timeline;
  Settings queries;
  Settings looks;
  Settings figure;
  // From Scene::archiveRecording and Scene::archiveJobs.
  Bytes jobs;
  DataShelf shelf;
  KeptRuns keptRuns;
  // Null unless the scene learns from a table.
  SharedTable table;

  // The most examples that it has seen, on its timeline too.
  std::int64_t training() const;
  // Whether the two differ only in what is looked at, and how.
  bool hasSameWork(const SavedScene& other) const;
  bool operator==(const SavedScene& other) const;
  // Everything but the table.
  void archive(Archive& archive);
};

}  // namespace lab
