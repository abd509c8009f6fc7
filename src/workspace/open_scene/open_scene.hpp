// The scene that is open, with its figure, its timeline, its kept runs and the shelf of its other data
// sets. The Workspace changes a scene only through this. An operation that fails says why, and changes
// nothing.
#pragma once

#include <functional>

#include "workspace/comparing/comparison.hpp"
#include "workspace/open_scene/link.hpp"
#include "workspace/open_scene/saved_scene.hpp"

namespace lab {

class OpenScene {
 public:
  // `offered` is the user's table, or null. A moment may bring a table of its own.
  static Result<OpenScene> open(Catalogue catalogue, const Link& link, const SharedTable& offered);
  static Result<OpenScene> reopen(const SceneInfo& info, const SavedScene& saved, const SharedTable& offered);

  const SceneInfo& info() const { return *info_; }
  const Scene& scene() const { return *scene_; }
  const Figure& figure() const { return *figure_; }
  const Timeline& timeline() const { return timeline_; }
  // The table that the scene learns from, or null.
  SharedTable tableInUse() const { return scene_->usesTable() ? scene_->table_ : nullptr; }
  // It shows a model that came without its rows.
  bool lacksRows() const { return scene_->lacksRows(); }
  // On a table, it has weights that no training here could bring back: loaded ones, or any without the rows.
  bool holdsModel() const;
  // Such a model, without its rows, could not be trained back from a change of this setting.
  bool wouldSpoilModel(std::string_view key) const;
  // A model without rows is kept while other data is shown.
  bool shelvesModel() const { return shelf_.tableWithoutRows() != nullptr; }
  // Its weights can then be matched to a table by name.
  bool namesItsInputs() const {
    return scene_->tableFor(scene_->weights()).value_or(Dataset()).inputCount() > 0;
  }
  // Grows when learning starts again, or jumps to another moment.
  std::uint64_t runNumber() const { return runNumber_; }

  Result<> set(const Settings& settings);
  // Whether each key is the figure's, or has at least this use.
  bool allAre(Use use, const Settings& settings) const;
  // Those of the pairs that `set` would take together.
  Settings thoseThatFit(const Settings& pairs);
  Result<> choose(const Preset& preset);
  // Goes back to the model that is shelved, if there is one.
  Result<> unshelveModel();
  Result<> useTable(const SharedTable& table);
  // The user's table is now this one. A scene that was learning from the last one moves to it, or if it
  // cannot, to its default data. A model without rows gets them, if they have its columns.
  Result<> offerTable(const SharedTable& table);
  Result<> setWeights(const Value& weights);
  // The same for a new run, on the first data that they fit. See Workspace::openWeights.
  Result<> openWeights(const Value& weights, bool alone);
  void edit(const std::function<void(Scene&)>& change);
  void restart();

  // Returns the run's letter.
  Result<std::string> keepRun();
  Result<> removeRun(std::string_view letter) { return keptRuns_.remove(letter); }
  RunComparison comparison() const;

  // With `marked`, the timeline gets a mark for where this starts from.
  void step(int examples, bool marked);
  Result<> seek(int position);
  std::vector<Job*> jobs() { return scene_->jobs(); }
  void work(Job& job, double amount);
  void watch() { scene_->watch(); }

  // The pairs of a link to this set-up.
  Settings settings() const;
  // The stored form of this moment. The rows of the user's table go in only when asked for.
  Bytes moment(bool withTable) const;

  SavedScene save() const;
  // In place, so that a view of the scene keeps what it has cached.
  Result<> restore(const SavedScene& saved, const SharedTable& offered);

 private:
  OpenScene(const SceneInfo& info, const SharedTable& table);
  static Result<OpenScene> load(Catalogue catalogue, const Moment& moment, const SharedTable& offered);

  // Sets the keys on top of the scene's given ones, sending each to the figure or the scene.
  Result<Changes> assign(Settings sceneSettings, const Settings& settings);
  void apply(const Changes& changes, const Bytes& dataEdits = {});
  Result<> changeData(std::string_view key, const Settings& settings, const SharedTable& table);
  Result<> moveTo(const SharedTable& table);
  bool awaitsRowsOf(const Dataset& table) const { return tableInUse() && tableInUse()->awaitsRowsOf(table); }
  // Moves a model without rows to the user's table, if that has its columns.
  void giveModelItsRows();
  // Shelves what belongs to the present data. Returns the settings that go on to the next.
  Settings leaveData(DataShelf& shelf, std::string_view next) const;
  // What the choice “Your table” stands for while other data is shown.
  SharedTable tableToChoose(const DataShelf& shelf) const;
  // Takes another table without telling the scene, unless it is learning from one.
  void holdOfferedTable();

  // Makes a change that may leave the run going, and notes in the log what it altered.
  Result<> logged(const std::function<Result<>()>& change, bool mayEditWeights);
  void completeLog(const MomentHeader& header);
  TableIdentity tableIdentity() const;
  std::int64_t examplesSeen() const;

  void archiveRun(Archive& archive) const;
  Settings settingsOf(Use use) const;
  std::shared_ptr<const RunState> saveRun() const;
  Result<> load(const SavedScene& saved, bool isNew);
  // The run has changed in a way that training did not bring about.
  void branch();
  // Goes on from a stored run, if the scene can still take it.
  void resume(const Bytes& run);
  // Forgets what belongs to the last run.
  void beginRun();

  const SceneInfo* info_;
  std::unique_ptr<Scene> scene_;
  std::unique_ptr<Figure> figure_;
  Timeline timeline_;
  DataShelf shelf_;
  KeptRuns keptRuns_;
  // Part of the run, so it is stored and rewound with it.
  mutable RunLog log_;
  SharedTable offered_;
  std::uint64_t runNumber_ = 0;
  // The run as last saved, until it changes.
  mutable std::shared_ptr<const RunState> savedRun_;
  // It takes a pass over the table, so it is remembered.
  mutable std::pair<std::weak_ptr<const Dataset>, TableIdentity> identified_;
};

}  // namespace lab
