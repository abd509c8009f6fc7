// What belongs to the data sets that a scene is not showing: their settings, the learner's edits to their
// rows, and a model that has no rows to learn from again. Each gets them back when it is chosen. A plain
// value.
#pragma once

#include <map>
#include <memory>

#include "workspace/scene/figure.hpp"

namespace lab {

using SharedTable = std::shared_ptr<const Dataset>;

class DataShelf {
 public:
  struct ModelWithoutRows {
    // Null if there is no such model.
    SharedTable table;
    Bytes run;

    bool operator==(const ModelWithoutRows&) const = default;
  };

  struct Entry {
    Settings settings;
    // From Scene::archiveDataEdits, or empty.
    Bytes edits;
    // A table's, as the settings that name its columns mean nothing for another.
    std::vector<std::string> columns;
    ModelWithoutRows model;

    bool operator==(const Entry&) const = default;
    void archive(Archive& archive);
  };

  // Shelves what belongs to the scene's data set. Returns the settings that go on to the next one.
  Settings leave(Scene& scene, const Figure& figure, std::string_view next, ModelWithoutRows model);
  // Takes out what belongs to the data set that the scene is about to show, which may be this table.
  Entry take(const Scene& scene, std::string_view key, const Dataset* table);

  // The table that the shelved model is for, or null.
  SharedTable tableWithoutRows() const;
  std::vector<std::shared_ptr<const Entry>> entries() const;
  bool operator==(const DataShelf& other) const;
  void archive(Archive& archive);

 private:
  std::map<std::string, std::shared_ptr<const Entry>, std::less<>> entries_;
};

}  // namespace lab
