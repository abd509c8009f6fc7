#include "workspace/open_scene/data_shelf.hpp"

#include <algorithm>

namespace lab {
namespace {

constexpr std::size_t mostDataSets = 64;

std::vector<std::string> columnsOf(const Dataset& table) {
  std::vector<std::string> names = table.inputNames;
  names.push_back(table.targetName);
  names.append_range(table.classNames);
  return names;
}

bool staysBehind(const Parameter& parameter, const Scene& scene, const Figure& figure, bool toTable) {
  const BelongsTo owner = parameter.spec().belongsTo;
  if (owner == BelongsTo::Learner) return false;
  if (owner == BelongsTo::Rows) return true;
  // What was set before any data was named is for the data to come. What a figure's author has fixed
  // holds for all of its data.
  if (!scene.dataChoice()->isSet() || figure.fixes(parameter.key())) return false;
  // What suits a built-in set says nothing about a table.
  return toTable && scene.usesTable() ? false : owner == BelongsTo::Data || toTable || scene.usesTable();
}

}  // namespace

Settings DataShelf::leave(Scene& scene, const Figure& figure, std::string_view next, ModelWithoutRows model) {
  const Parameter& choice = *scene.dataChoice();
  Entry entry{.model = std::move(model)};
  Settings goingOn;
  for (Setting& setting : scene.settings()) {
    const Parameter& parameter = *scene.find(setting.key);
    if (&parameter == &choice) continue;
    (staysBehind(parameter, scene, figure, next == tableKey) ? entry.settings : goingOn)
        .push_back(std::move(setting));
  }
  if (scene.dataIsEdited()) {
    Archive archive;
    scene.archiveDataEdits(archive);
    entry.edits = archive.takeBytes();
  }
  if (entry == Entry()) return goingOn;
  if (scene.usesTable()) entry.columns = columnsOf(*scene.table());
  entries_[choice.text()] = std::make_shared<const Entry>(std::move(entry));
  return goingOn;
}

DataShelf::Entry DataShelf::take(const Scene& scene, std::string_view key, const Dataset* table) {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return {};
  Entry entry = *found->second;
  entries_.erase(found);
  const bool otherColumns = key == tableKey && table != nullptr && entry.columns != columnsOf(*table);
  std::erase_if(entry.settings, [&](const Setting& setting) {
    const Parameter* parameter = scene.find(setting.key);
    return parameter == nullptr || (otherColumns && parameter->spec().belongsTo == BelongsTo::Rows);
  });
  return entry;
}

SharedTable DataShelf::tableWithoutRows() const {
  const auto found = entries_.find(tableKey);
  return found == entries_.end() ? nullptr : found->second->model.table;
}

std::vector<std::shared_ptr<const DataShelf::Entry>> DataShelf::entries() const {
  std::vector<std::shared_ptr<const Entry>> all;
  all.reserve(entries_.size());
  for (const auto& [key, entry] : entries_) all.push_back(entry);
  return all;
}

bool DataShelf::operator==(const DataShelf& other) const {
  return std::ranges::equal(entries_, other.entries_, [](const auto& a, const auto& b) {
    return a.first == b.first && *a.second == *b.second;
  });
}

void DataShelf::Entry::archive(Archive& archive) {
  archiveSettings(archive, "settings", settings);
  archive.list("edits", edits, Archive::mostBytes);
  archive.texts("columns", columns, Archive::mostBytes);
  if (!archive.stores("run", model.table != nullptr)) return;
  archive.list("run", model.run, Archive::mostBytes);
  archive.shared("table", model.table);
}

void DataShelf::archive(Archive& archive) {
  archive.keyed("sets", entries_, mostDataSets,
                [&](std::string_view name, auto& entry) { archive.shared(name, entry); });
}

}  // namespace lab
