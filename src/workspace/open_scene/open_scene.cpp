// Changing the open scene. stored_forms.cpp saves and loads it, and compared_runs.cpp keeps its runs.
#include "workspace/open_scene/open_scene.hpp"

#include <algorithm>
#include <utility>

#include "workspace/open_scene/carried_model.hpp"

namespace lab {

OpenScene::OpenScene(const SceneInfo& info, const SharedTable& table)
    : info_(&info), scene_(info.create()), figure_(std::make_unique<Figure>(info, *scene_)), offered_(table) {
  scene_->table_ = table;
}

Result<OpenScene> OpenScene::open(Catalogue catalogue, const Link& link, const SharedTable& offered) {
  Settings pairs = link.pairs;
  const auto key = takeSetting(pairs, "scene");
  if (link.moment) {
    auto opened = load(catalogue, *link.moment, offered);
    if (opened && key && lowerCase(*key) != opened->info().key)
      return failure("“scene” is ", inQuotes(*key), ", but the saved moment is of “", opened->info().key,
                     "”.");
    if (auto set = opened ? opened->set(pairs) : Result<>(); !set) return std::unexpected(set.error());
    return opened;
  }
  return findScene(catalogue, key.value_or(catalogue.front().key)).and_then([&](const SceneInfo* info) {
    OpenScene opened(*info, offered);
    return opened.assign({}, pairs).transform([&](const Changes&) {
      opened.apply(Changes::everything(*opened.scene_));
      return std::move(opened);
    });
  });
}

Result<Changes> OpenScene::assign(Settings sceneSettings, const Settings& settings) {
  const Settings figureBefore = figure_->settings();
  Settings figureSettings = figureBefore;
  for (const Setting& setting : settings)
    (figure_->find(setting.key) != nullptr ? figureSettings : sceneSettings).push_back(setting);

  const auto before = scene_->texts();
  auto result = figure_->replace(figureSettings).and_then([&] { return scene_->replace(sceneSettings); });
  if (!result) {
    std::ignore = figure_->replace(figureBefore);
    return std::unexpected(result.error());
  }
  Changes changes;
  const auto after = scene_->texts();
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i] != before[i]) changes.parameters.push_back(scene_->parameters()[i]);
  }
  return changes;
}

void OpenScene::apply(const Changes& changes, const Bytes& dataEdits) {
  const auto any = [&](auto test) { return std::ranges::any_of(changes.parameters, test, &Parameter::spec); };
  if (!changes.table && !any([](const ParameterSpec& spec) { return spec.use != Use::Look; })) return;
  scene_->prepare(changes);
  if (!dataEdits.empty()) {
    // Edits that the data set no longer has room for are left out.
    Archive archive(dataEdits);
    scene_->archiveDataEdits(archive);
  }
  if (changes.table || any([](const ParameterSpec& spec) { return spec.restarts; })) return restart();
  scene_->retune();
  savedRun_.reset();
}

void OpenScene::branch() {
  timeline_.dropAhead();
  savedRun_.reset();
}

bool OpenScene::holdsModel() const {
  const LearningScene* learner = scene_->learner();
  if (!tableInUse() || learner == nullptr) return false;
  return learner->examplesSeen() == 0 ? learner->wasChangedOnTheWay() : lacksRows();
}

bool OpenScene::wouldSpoilModel(std::string_view key) const {
  if (!lacksRows() || !holdsModel()) return false;
  const Parameter* parameter = scene_->find(key);
  return parameter != nullptr && parameter != scene_->dataChoice() && parameter->spec().use == Use::Run &&
         parameter->spec().belongsTo != BelongsTo::Learner;
}

Result<> OpenScene::set(const Settings& settings) {
  if (const Parameter* choice = scene_->dataChoice()) {
    Settings others = settings;
    const auto key = takeSetting(others, choice->key()).transform([](const std::string& value) {
      return lowerCase(trimmed(value));
    });
    if (key && *key != choice->text())
      return changeData(*key, settings, tableToChoose(shelf_)).transform([&] { giveModelItsRows(); });
  }
  const Settings before = settingsOf(Use::Run);
  // Another split of the rows is no reason to lose such a model. Another seed asks for new weights.
  const auto isAboutData = [&](const Setting& setting) {
    const Parameter* parameter = scene_->find(setting.key);
    return parameter != nullptr && parameter->spec().restarts &&
           parameter->spec().belongsTo == BelongsTo::Data;
  };
  const auto leavesModel = [&](const Setting& setting) {
    return isAboutData(setting) || allAre(Use::Query, {setting});
  };
  const bool keepsModel = holdsModel() && std::ranges::any_of(settings, isAboutData) &&
                          std::ranges::all_of(settings, leavesModel);
  const Value model = keepsModel ? scene_->weights() : Value();
  const auto change = [&] {
    return assign(scene_->settings(), settings).transform([&](const Changes& changes) {
      apply(changes);
      if (!model.isNull() && !holdsModel()) std::ignore = setWeights(model);
      if (settingsOf(Use::Run) != before) branch();
    });
  };
  return allAre(Use::Query, settings) ? change() : logged(change, false);
}

Result<> OpenScene::changeData(std::string_view key, const Settings& settings, const SharedTable& table) {
  DataShelf shelf = shelf_;
  const Settings goingOn = leaveData(shelf, key);
  const DataShelf::Entry own = shelf.take(*scene_, key, table.get());
  Settings both = goingOn;
  both.append_range(own.settings);

  const SharedTable before = std::exchange(scene_->table_, table);
  // Its own settings may no longer fit with those that have changed since it was left.
  auto changes =
      assign(both, settings).or_else([&](const std::string&) { return assign(goingOn, settings); });
  if (!changes) {
    scene_->table_ = before;
    return std::unexpected(changes.error());
  }
  changes->table = true;
  shelf_ = std::move(shelf);
  apply(*changes, own.edits);
  if (own.model.table && own.model.table == table) resume(own.model.run);
  holdOfferedTable();
  return {};
}

Settings OpenScene::leaveData(DataShelf& shelf, std::string_view next) const {
  if (!lacksRows()) return shelf.leave(*scene_, *figure_, next, {});
  return shelf.leave(*scene_, *figure_, next, {tableInUse(), saveRun()->bytes});
}

SharedTable OpenScene::tableToChoose(const DataShelf& shelf) const {
  const SharedTable shelved = shelf.tableWithoutRows();
  return shelved ? shelved : offered_;
}

void OpenScene::resume(const Bytes& run) {
  Archive stored(run);
  archiveRun(stored);
  if (!stored.status()) restart();
  savedRun_.reset();
}

bool OpenScene::allAre(Use use, const Settings& settings) const {
  return std::ranges::all_of(settings, [&](const Setting& setting) {
    const Parameter* parameter = scene_->find(setting.key);
    return parameter != nullptr ? parameter->spec().use >= use : figure_->find(setting.key) != nullptr;
  });
}

Settings OpenScene::thoseThatFit(const Settings& pairs) {
  const Settings sceneBefore = scene_->settings();
  const Settings figureBefore = figure_->settings();
  Settings fitting;
  for (const Setting& pair : pairs) {
    fitting.push_back(pair);
    if (!assign(sceneBefore, fitting)) fitting.pop_back();
  }
  std::ignore = figure_->replace(figureBefore);
  std::ignore = scene_->replace(sceneBefore);
  return fitting;
}

Result<> OpenScene::choose(const Preset& preset) {
  DataShelf shelf = shelf_;
  if (scene_->dataChoice() != nullptr) leaveData(shelf, "");
  Settings starting = settingsFrom(preset.starting);
  for (const Setting& setting : scene_->settings()) {
    if (scene_->find(setting.key)->spec().belongsTo == BelongsTo::Learner) starting.push_back(setting);
  }
  return assign(starting, settingsFrom(preset.settings)).transform([&](const Changes&) {
    if (scene_->dataChoice() != nullptr) shelf.take(*scene_, scene_->dataChoice()->text(), nullptr);
    shelf_ = std::move(shelf);
    apply(Changes::everything(*scene_));
    holdOfferedTable();
  });
}

Result<> OpenScene::moveTo(const SharedTable& table) {
  return scene_->accepts(*table).and_then([&] {
    if (tableInUse() == table) return Result<>();
    return changeData(tableKey, {{scene_->dataChoice()->spec().key, tableKey}}, table);
  });
}

Result<> OpenScene::unshelveModel() {
  return shelvesModel() ? moveTo(shelf_.tableWithoutRows()) : Result<>();
}

void OpenScene::giveModelItsRows() {
  if (offered_ && awaitsRowsOf(*offered_)) std::ignore = useTable(offered_);
}

Result<> OpenScene::useTable(const SharedTable& table) {
  // A shelved model is tried on the table as if it were on screen.
  if (shelvesModel()) {
    if (auto back = scene_->accepts(*table).and_then([&] { return unshelveModel(); }); !back) return back;
  }
  // A model that came without its rows goes on from where it was, now that they are here. One that was
  // loaded is kept for any table that it fits.
  const Value weights = tableInUse() != table && carriesModelTo(*table, *this) ? scene_->weights() : Value();
  const auto run = awaitsRowsOf(*table) ? saveRun() : nullptr;
  if (auto moved = moveTo(table); !moved) return moved;
  offered_ = table;
  if (run) resume(run->bytes);
  if (weights.isNull()) return {};
  // The run holds its weights in the units of its own scaling, which these rows need not share.
  const RunLog log = log_;
  std::ignore = setWeights(weights);
  if (run) log_ = log;
  return {};
}

Result<> OpenScene::offerTable(const SharedTable& table) {
  const bool wasUsingIt = offered_ && tableInUse() == offered_;
  offered_ = table;
  holdOfferedTable();
  giveModelItsRows();
  if (!wasUsingIt || useTable(table)) return {};
  return changeData(info_->create()->dataChoice()->text(), {}, table);
}

void OpenScene::holdOfferedTable() {
  if (!scene_->usesTable()) scene_->table_ = tableToChoose(shelf_);
}

Result<> OpenScene::setWeights(const Value& weights) {
  const SavedScene before = save();
  if (auto set = logged([&] { return scene_->setWeights(weights); }, true); !set) {
    std::ignore = load(before, false);
    return set;
  }
  branch();
  return {};
}

Result<> OpenScene::openWeights(const Value& weights, bool alone) {
  const SavedScene before = save();
  const auto loadOn = [&](const Result<>& dataChosen) {
    if (!dataChosen) return dataChosen;
    restart();
    auto loaded = setWeights(weights);
    if (!loaded) std::ignore = load(before, true);
    return loaded;
  };
  if (!alone && tableInUse() && !lacksRows()) return loadOn({});
  const auto ownTable = scene_->tableFor(weights);
  if (!ownTable) {
    // A file may leave out what the data on screen can supply.
    return !alone && loadOn({}) ? Result<>() : std::unexpected(ownTable.error());
  }
  if (ownTable->inputCount() == 0) return loadOn({});

  const char* choice = scene_->dataChoice()->spec().key;
  const auto* builtIn = weights[choice].as<std::string>();
  if (builtIn != nullptr && *builtIn != tableKey && loadOn(set({{choice, *builtIn}}))) return {};
  if (!alone && offered_ && loadOn(moveTo(offered_))) return {};
  if (!alone && !scene_->usesTable() && loadOn({})) return {};
  return loadOn(moveTo(std::make_shared<const Dataset>(*ownTable)));
}

void OpenScene::edit(const std::function<void(Scene&)>& change) {
  const auto changeScene = [&] {
    change(*scene_);
    return Result<>();
  };
  std::ignore = logged(changeScene, true);
  branch();
}

void OpenScene::restart() {
  scene_->restart();
  beginRun();
}

void OpenScene::beginRun() {
  timeline_ = {};
  log_ = {};
  savedRun_.reset();
  ++runNumber_;
}

void OpenScene::step(int examples, bool marked) {
  LearningScene* learner = scene_->learner();
  if (learner == nullptr || examples <= 0) return;
  scene_->stopTrainingJobs();
  const std::int64_t seen = learner->examplesSeen();
  Timeline::Mark start = marked ? saveRun() : nullptr;
  learner->step(examples);
  savedRun_.reset();
  if (learner->examplesSeen() == seen) return;
  start ? timeline_.add(std::move(start)) : timeline_.dropAhead();
}

Result<> OpenScene::seek(int position) {
  position = std::clamp(position, 0, timeline_.last());
  if (position == timeline_.position()) return {};
  scene_->stopTrainingJobs();
  SavedScene there = save();
  there.run = there.timeline.seek(position, there.run);
  return restore(there, offered_);
}

void OpenScene::work(Job& job, double amount) {
  job.work(amount);
  if (job.kind() == Job::Kind::Training) beginRun();
}

}  // namespace lab
