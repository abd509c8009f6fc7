#include "workspace/owner/lab.hpp"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

constexpr int momentVersion = 1;

// What a stored moment holds besides the scene's own state.
struct MomentHeader {
  enum TablePart : std::uint8_t { None, Columns, Whole };

  int version = momentVersion;
  std::string scene;
  Settings settings;
  std::uint8_t tablePart = None;

  void archive(Archive& archive) {
    archive.value("version", version);
    archive.text("scene", scene, 32);
    archiveSettings(archive, "settings", settings);
    archive.value("table", tablePart, None, Whole);
  }
};

Bytes save(MomentHeader header, Scene& scene) {
  Archive archive;
  header.archive(archive);
  if (header.tablePart != MomentHeader::None) {
    Dataset table = header.tablePart == MomentHeader::Whole ? *scene.table() : scene.table()->withoutRows();
    archive.part("table", table);
  }
  if (header.tablePart == MomentHeader::Columns) {
    scene.archiveModel(archive);
  } else {
    archive.part("state", scene);
  }
  return archive.takeBytes();
}

// Takes "scene" out of the settings.
std::string takeSceneKey(Settings& settings, std::string key) {
  for (const Setting& setting : settings) {
    if (setting.key == "scene") key = lowerCase(setting.value);
  }
  std::erase_if(settings, [](const Setting& setting) { return setting.key == "scene"; });
  return key;
}

Changes everything(const Scene& scene) {
  return {{scene.parameters().begin(), scene.parameters().end()}, true};
}

}  // namespace

Result<Changes> Lab::Opened::assign(Settings sceneSettings, const Settings& settings) const {
  const Settings figureBefore = figure->settings();
  Settings figureSettings = figureBefore;
  for (const Setting& setting : settings) {
    (figure->find(setting.key) != nullptr ? figureSettings : sceneSettings).push_back(setting);
  }
  const auto before = scene->texts();
  auto result = figure->replace(figureSettings).and_then([&] { return scene->replace(sceneSettings); });
  if (!result) {
    std::ignore = figure->replace(figureBefore);
    return std::unexpected(result.error());
  }
  Changes changes;
  const auto after = scene->texts();
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i] != before[i]) changes.parameters.push_back(scene->parameters()[i]);
  }
  return changes;
}

bool Lab::Opened::follow(const Changes& changes) const {
  if (changes.parameters.empty() && !changes.table) return false;
  const bool restarts =
      changes.table || std::ranges::any_of(changes.parameters, [](const Parameter* parameter) {
        return parameter->spec().restarts;
      });
  scene->prepare(changes);
  if (restarts) {
    scene->restart();
  } else {
    scene->retune();
  }
  return restarts;
}

Lab::Lab() { std::ignore = open({}); }

Result<Lab::Opened> Lab::create(std::string_view key, const Settings& settings,
                                std::shared_ptr<const Dataset> table) {
  const auto info = findScene(key);
  if (!info) return std::unexpected(info.error());
  Opened opened{*info, (*info)->create(), nullptr};
  opened.figure = std::make_unique<Figure>(**info, *opened.scene);
  opened.scene->table_ = std::move(table);
  if (auto assigned = opened.assign({}, settings); !assigned) return std::unexpected(assigned.error());
  opened.follow(everything(*opened.scene));
  return opened;
}

Result<Lab::Opened> Lab::load(std::span<const std::uint8_t> moment, std::shared_ptr<const Dataset> table) {
  Archive archive(moment);
  MomentHeader header;
  header.archive(archive);
  if (header.version > momentVersion) return failure("This was saved by a newer version of Neuron Lab.");
  if (header.tablePart != MomentHeader::None) {
    auto stored = std::make_shared<Dataset>();
    archive.part("table", *stored);
    table = std::move(stored);
  }
  if (auto status = archive.status(); !status) return std::unexpected(status.error());

  auto opened = create(header.scene, header.settings, std::move(table));
  if (!opened) return opened;
  if (header.tablePart == MomentHeader::Columns) {
    opened->scene->archiveModel(archive);
  } else {
    archive.part("state", *opened->scene);
  }
  if (auto status = archive.status(); !status) return std::unexpected(status.error());
  return opened;
}

void Lab::adopt(Opened opened) {
  open_ = std::move(opened);
  ++generation_;
  ++run_;
  ++revision_;
}

Result<> Lab::open(const Settings& settings, std::span<const std::uint8_t> moment) {
  Settings rest = settings;
  const std::string key = takeSceneKey(rest, moment.empty() ? catalogue().front().key : "");
  const auto table = open_.scene ? scene().table_ : nullptr;
  auto opened = moment.empty() ? create(key, rest, table) : load(moment, table);
  if (!opened) return std::unexpected(opened.error());
  if (!moment.empty()) {
    if (!key.empty() && key != opened->info->key) {
      return failure("“scene” is ", inQuotes(key), ", but the saved moment is of “", opened->info->key, "”.");
    }
    const auto changes = opened->assign(opened->scene->settings(), rest);
    if (!changes) return std::unexpected(changes.error());
    opened->follow(*changes);
  }
  adopt(std::move(*opened));
  return {};
}

Result<> Lab::change(Settings sceneSettings, const Settings& settings, bool tableChanged) {
  return open_.assign(std::move(sceneSettings), settings).transform([&](Changes changes) {
    changes.table = tableChanged;
    if (open_.follow(changes)) ++run_;
    ++revision_;
  });
}

Result<> Lab::set(const Settings& settings) {
  Settings rest = settings;
  if (takeSceneKey(rest, info().key) != info().key) return open(settings);
  return change(scene().settings(), rest);
}

Result<> Lab::choose(const Preset& preset) {
  return change(settingsFrom(preset.starting), settingsFrom(preset.settings));
}

Result<> Lab::useTable(Dataset table) {
  const auto settings = scene().settingsFor(table);
  if (!settings) return std::unexpected(settings.error());
  auto before = std::exchange(scene().table_, std::make_shared<const Dataset>(std::move(table)));
  auto result = change(scene().settings(), *settings, true);
  if (!result) scene().table_ = std::move(before);
  return result;
}

Result<> Lab::setWeights(const Value& weights) {
  const Snapshot before = snapshot();
  auto result = scene().setWeights(weights);
  if (!result) restore(before);
  ++revision_;
  return result;
}

void Lab::step(int examples) {
  if (LearningScene* learner = scene().learner()) learner->step(examples);
  ++revision_;
}

void Lab::restart() {
  scene().restart();
  ++run_;
  ++revision_;
}

void Lab::edit(const std::function<void()>& change) {
  change();
  ++revision_;
}

Settings Lab::settings() const {
  Settings settings{{"scene", info().key}};
  settings.append_range(scene().settings());
  for (const Setting& setting : figure().settings()) {
    if (!setting.value.empty()) settings.push_back(setting);
  }
  return settings;
}

Bytes Lab::moment(bool withTable) const {
  MomentHeader header{.scene = info().key, .settings = scene().settings()};
  header.settings.append_range(figure().settings());
  if (scene().usesTable()) header.tablePart = withTable ? MomentHeader::Whole : MomentHeader::Columns;
  return save(std::move(header), scene());
}

Snapshot Lab::snapshot() const {
  return {save({.scene = info().key, .settings = scene().settings()}, scene()), scene().table_};
}

// Within one scene this works in place, so that its view keeps its selection.
void Lab::restore(const Snapshot& snapshot) {
  Archive archive(snapshot.bytes);
  MomentHeader header;
  header.archive(archive);
  if (header.scene != info().key) {
    auto opened = load(snapshot.bytes, snapshot.table);
    if (!opened) return;
    if (figure().theme.isSet()) std::ignore = opened->figure->replace({{"theme", figure().theme.text()}});
    adopt(std::move(*opened));
    return;
  }
  const bool tableChanged = std::exchange(scene().table_, snapshot.table) != snapshot.table;
  Changes changes = open_.assign(header.settings, {}).value_or(Changes{});
  changes.table = tableChanged;
  scene().prepare(changes);
  scene().restart();
  archive.part("state", scene());
  ++run_;
  ++revision_;
}

}  // namespace lab
