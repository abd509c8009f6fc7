// The open scene's three stored forms: a set-up's pairs, a moment, and a SavedScene.
#include <utility>

#include "workspace/open_scene/open_scene.hpp"

namespace lab {

Settings OpenScene::settings() const {
  Settings settings{{"scene", info_->key}};
  for (const Setting& setting : scene_->settings()) {
    // A row that is typed for the user's table may be as private as its own.
    const ParameterSpec& spec = scene_->find(setting.key)->spec();
    if (!scene_->usesTable() || spec.belongsTo != BelongsTo::Rows || spec.use != Use::Query)
      settings.push_back(setting);
  }
  for (const Setting& setting : figure_->settings()) {
    if (!setting.value.empty()) settings.push_back(setting);
  }
  return settings;
}

Bytes OpenScene::moment(bool withTable) const {
  MomentHeader header{.scene = info_->key, .settings = scene_->settings()};
  header.settings.append_range(figure_->settings());
  const SharedTable table = tableInUse();
  if (table) header.tablePart = withTable ? MomentHeader::Whole : MomentHeader::Columns;

  Archive archive;
  // The run is seldom as large as its table. Room that is never written to takes no memory.
  if (table && withTable) archive.reserve(table->size() + std::min<std::size_t>(table->size(), 16 << 20));
  header.archive(archive);
  if (table) {
    SharedTable stored = withTable ? table : std::make_shared<const Dataset>(table->withoutRows());
    archive.shared("table", stored);
  }
  if (header.tablePart != MomentHeader::Columns) scene_->archiveRecording(archive);
  header.tablePart == MomentHeader::Columns ? scene_->archiveModel(archive) : archive.part("state", *scene_);
  scene_->archiveJobs(archive);
  archive.part("changes", log_);
  if (!keptRuns_.runs().empty()) {
    KeptRuns linked = keptRuns_.forLink(tableIdentity(), withTable);
    archive.part("kept", linked);
  }
  return archive.takeBytes();
}

Result<OpenScene> OpenScene::load(Catalogue catalogue, const Moment& moment, const SharedTable& offered) {
  const MomentHeader& header = moment.header;
  const auto info = findScene(catalogue, header.scene);
  if (!info) return std::unexpected(info.error());
  OpenScene opened(**info, offered);
  Scene& scene = *opened.scene_;

  Archive archive(moment.bytes);
  if (header.tablePart != MomentHeader::None) {
    archive.shared("table", scene.table_);
    if (offered && *offered == *scene.table_) scene.table_ = offered;
  }
  Settings settings = header.settings;
  if (header.version == 1) scene.upgradeSettings(settings);
  return archive.status()
      .and_then([&] { return opened.assign({}, settings); })
      .and_then([&](const Changes&) {
        opened.apply(Changes::everything(scene));
        scene.archiveRecording(archive);
        header.tablePart == MomentHeader::Columns ? scene.archiveModel(archive)
                                                  : archive.part("state", scene);
        scene.archiveJobs(archive);
        archive.part("changes", opened.log_);
        archive.part("kept", opened.keptRuns_);
        opened.holdOfferedTable();
        return archive.status();
      })
      .transform([&] {
        opened.completeLog(header);
        return std::move(opened);
      });
}

void OpenScene::archiveRun(Archive& archive) const {
  scene_->archive(archive);
  archive.part("changes", log_);
}

Settings OpenScene::settingsOf(Use use) const {
  Settings settings = scene_->settings();
  std::erase_if(settings,
                [&](const Setting& setting) { return scene_->find(setting.key)->spec().use != use; });
  return settings;
}

std::shared_ptr<const RunState> OpenScene::saveRun() const {
  Settings settings = settingsOf(Use::Run);
  if (savedRun_ && savedRun_->settings == settings) return savedRun_;
  Archive archive;
  archiveRun(archive);
  Bytes bytes = archive.takeBytes();
  bytes.shrink_to_fit();
  savedRun_ = std::make_shared<const RunState>(std::move(settings), std::move(bytes), examplesSeen());
  return savedRun_;
}

SavedScene OpenScene::save() const {
  Archive jobs;
  scene_->archiveRecording(jobs);
  scene_->archiveJobs(jobs);
  return {.run = saveRun(),
          .timeline = timeline_,
          .queries = settingsOf(Use::Query),
          .looks = settingsOf(Use::Look),
          .figure = figure_->settings(),
          .jobs = jobs.takeBytes(),
          .shelf = shelf_,
          .keptRuns = keptRuns_,
          .table = tableInUse()};
}

Result<> OpenScene::load(const SavedScene& saved, bool isNew) {
  const SharedTable before =
      std::exchange(scene_->table_, saved.table ? saved.table : tableToChoose(saved.shelf));
  Settings settings = saved.queries;
  settings.append_range(saved.looks);
  auto changes =
      figure_->replace(saved.figure).and_then([&] { return assign(saved.run->settings, settings); });
  if (!changes) return std::unexpected(changes.error());
  changes->table = before != scene_->table_;
  scene_->prepare(isNew ? Changes::everything(*scene_) : *changes);
  restart();

  Archive jobs(saved.jobs);
  scene_->archiveRecording(jobs);
  if (!jobs.status()) return jobs.status();
  Archive run(saved.run->bytes);
  archiveRun(run);
  scene_->archiveJobs(jobs);
  timeline_ = saved.timeline;
  shelf_ = saved.shelf;
  keptRuns_ = saved.keptRuns;
  savedRun_ = saved.run;
  return run.status().and_then([&] { return jobs.status(); });
}

Result<> OpenScene::restore(const SavedScene& saved, const SharedTable& offered) {
  const SavedScene present = save();
  const SharedTable offeredBefore = std::exchange(offered_, offered);
  auto loaded = load(saved, false);
  if (!loaded) {
    offered_ = offeredBefore;
    std::ignore = load(present, true);
  }
  return loaded;
}

Result<OpenScene> OpenScene::reopen(const SceneInfo& info, const SavedScene& saved,
                                    const SharedTable& offered) {
  OpenScene opened(info, offered);
  return opened.load(saved, true).transform([&] { return std::move(opened); });
}

}  // namespace lab
