#include "workspace/owner/workspace.hpp"

#include <algorithm>
#include <utility>

#include "workspace/tables/table_sheets.hpp"

namespace lab {
namespace {

constexpr std::size_t mostPairsTried = 100;

bool hasSameWork(const Desk& before, const Desk& after) {
  return before.table.serial == after.table.serial &&
         std::ranges::equal(before.scenes, after.scenes, [](const auto& a, const auto& b) {
           return a.first == b.first && a.second.hasSameWork(b.second);
         });
}

}  // namespace

Workspace::Workspace(Catalogue catalogue, Keeps keeps)
    : catalogue_(catalogue), keeps_(keeps), open_(*OpenScene::open(catalogue, {}, nullptr)) {}

Result<> Workspace::changed(Result<> result) {
  if (result) ++revision_;
  return result;
}

void Workspace::adopt(OpenScene opened) {
  open_ = std::move(opened);
  ++generation_;
  ++jumps_;
  ++revision_;
}

const Desk& Workspace::savedDesk() {
  desk().openScene = info().key;
  desk().scenes.insert_or_assign(info().key, open_.save());
  return desk();
}

Result<> Workspace::show(const Desk& next, bool keepsTheme) {
  const auto scene = findScene(catalogue_, next.openScene.empty() ? info().key : next.openScene);
  if (!scene) return std::unexpected(scene.error());
  Settings theme = figure().settings();
  std::erase_if(theme, [](const Setting& setting) { return setting.key != "theme"; });

  const auto found = next.scenes.find((*scene)->key);
  if (found == next.scenes.end()) {
    theme.push_back({"scene", (*scene)->key});
    return OpenScene::open(catalogue_, {theme}, next.table.data).transform([&](OpenScene opened) {
      adopt(std::move(opened));
    });
  }
  SavedScene saved = found->second;
  if (keepsTheme) {
    takeSetting(saved.figure, "theme");
    saved.figure.append_range(theme);
  }
  if (*scene != &info() || keepsTheme) {
    return OpenScene::reopen(**scene, saved, next.table.data).transform([&](OpenScene opened) {
      adopt(std::move(opened));
    });
  }
  ++jumps_;
  return changed(open_.restore(saved, next.table.data));
}

Result<> Workspace::asOneEdit(const std::function<Result<>()>& actions, std::string_view gesture) {
  if (editing_ || keeps_ == Keeps::PresentOnly) return actions();
  const Desk before = savedDesk();
  const std::uint64_t revision = revision_;
  const std::uint64_t links = linksOpened_;
  editing_ = true;
  auto result = actions();
  editing_ = false;
  if (revision == revision_) return result;
  if (!result) {
    if (show(before, false)) desk() = before;
    return result;
  }
  const Desk& after = savedDesk();
  // A link replaces the caption and the view too, so that is worth a step even where the work is the same.
  const bool isEdit = links == linksOpened_
                          ? !hasSameWork(before, after)
                          : before.scenes != after.scenes || before.openScene != after.openScene;
  if (!isEdit) return {};
  history_.record(before, after, !gesture.empty() && gesture == gesture_);
  gesture_ = gesture;
  return {};
}

Result<> Workspace::open(const Link& link) { return openIn(place(), link); }

Result<> Workspace::openIn(std::string_view place, const Link& link) {
  const auto found = std::ranges::find(places_, place, &Place::name);
  const bool isNew = found == places_.end();
  return OpenScene::open(catalogue_, link, isNew ? nullptr : found->desk.table.data)
      .and_then([&](OpenScene opened) {
        auto taken = goTo(std::string(place)).and_then([&] {
          return asOneEdit([&] { return takeLink(std::move(opened)); });
        });
        if (isNew) history_.forget(place);
        return taken;
      });
}

Result<> Workspace::takeLink(OpenScene opened) {
  if (keeps_ == Keeps::Everything) savedDesk();
  const SharedTable brought = opened.tableInUse();
  adopt(std::move(opened));
  ++linksOpened_;
  // A model that comes without its rows is no table for the other scenes.
  if (!brought || brought == table().data || brought->rowCount() == 0) return {};
  return open_.useTable(brought).and_then([&] { return replaceTable({brought}); });
}

Result<> Workspace::openWhatFits(const Link& link) {
  auto whole = open(link);
  if (whole) return whole;
  Settings pairs = link.pairs;
  const std::string scene = takeSetting(pairs, "scene").value_or(catalogue_.front().key);
  pairs.resize(std::min(pairs.size(), mostPairsTried));
  std::vector starts{Link{{{"scene", scene}}}, Link{}};
  if (link.moment) starts.insert(starts.begin(), {.moment = link.moment});
  for (Link& start : starts) {
    auto trial = OpenScene::open(catalogue_, start, table().data);
    if (!trial) continue;
    start.pairs.append_range(trial->thoseThatFit(pairs));
    if (open(start)) break;
  }
  return whole;
}

Result<> Workspace::set(const Settings& settings) {
  Settings rest = settings;
  if (takeSetting(rest, "scene").transform(lowerCase).value_or(info().key) != info().key)
    return open({settings});
  if (onlyLooks(rest)) return look(rest);
  return asOneEdit([&] { return changed(open_.set(rest)); });
}

Result<> Workspace::look(const Settings& settings) {
  return open_.allAre(Use::Query, settings) ? changed(open_.set(settings)) : set(settings);
}

Result<> Workspace::choose(const Preset& preset) {
  return asOneEdit([&] { return changed(open_.choose(preset)); });
}

Result<> Workspace::useTable(Dataset data, std::optional<TableFile> file) {
  if (keeps_ == Keeps::PresentOnly && file) file->content = {};
  UserTable next = table();
  const bool isSameData = next.data && *next.data == data;
  if (isSameData && (!file || (next.file && *next.file == *file))) return useTable();
  if (!isSameData) next.data = std::make_shared<const Dataset>(std::move(data));
  next.file = file ? std::make_shared<const TableFile>(std::move(*file)) : nullptr;
  return asOneEdit([&] {
    return changed(open_.useTable(next.data)).and_then([&] { return replaceTable(std::move(next)); });
  });
}

Result<> Workspace::useTable() {
  if (!table().data) return failure("No table has been loaded.");
  return asOneEdit([&] { return changed(open_.useTable(table().data)); });
}

// The open scene has already taken it.
Result<> Workspace::replaceTable(UserTable table) {
  table.serial = ++lastTableSerial_;
  const SharedTable last = std::exchange(desk().table, table).data;
  if (last == table.data) return {};
  for (auto& [key, saved] : desk().scenes) {
    if (key == info().key || !saved.table) continue;
    if (saved.table != last && !saved.table->awaitsRowsOf(*table.data)) continue;
    auto moved = OpenScene::reopen(**findScene(catalogue_, key), saved, last).and_then([&](OpenScene other) {
      return other.offerTable(table.data).transform([&] { saved = other.save(); });
    });
    if (!moved) return moved;
  }
  return {};
}

const Desk& Workspace::freePlayDesk() {
  // Saving a lesson's step would wait for its scores.
  if (place() == freePlay) savedDesk();
  return std::ranges::find(places_, freePlay, &Place::name)->desk;
}

Result<> Workspace::setWeights(const Value& weights) {
  return asOneEdit([&] { return changed(open_.setWeights(weights)); });
}

void Workspace::restart() {
  std::ignore = asOneEdit([&] {
    open_.restart();
    return changed({});
  });
}

Result<std::string> Workspace::keepRun() {
  std::string letter;
  return asOneEdit([&] {
           return changed(open_.keepRun().transform([&](std::string given) { letter = std::move(given); }));
         })
      .transform([&] { return letter; });
}

Result<> Workspace::removeRun(std::string_view letter) {
  return asOneEdit([&] { return changed(open_.removeRun(letter)); });
}

Value Workspace::read() const {
  const RunComparison compared = comparison();
  Value reading = scene().read();
  if (compared.kept.empty() && (scene().learner() == nullptr || scene().learner()->curves().empty()))
    return reading;
  Value::Object members = *reading.as<Value::Object>();
  members.emplace_back("keptRuns", compared.read());
  return members;
}

void Workspace::editScene(const std::function<void(Scene&)>& change) {
  std::ignore = asOneEdit([&] {
    open_.edit(change);
    return changed({});
  });
}

void Workspace::step(int examples, bool marked) {
  const bool rewound = timeline().isRewound();
  const auto train = [&] {
    open_.step(examples, keeps_ == Keeps::Everything && (marked || rewound));
    return changed({});
  };
  std::ignore = rewound ? asOneEdit(train) : train();
}

Result<> Workspace::travel(void (History::*step)(Desk&)) {
  History history = history_;
  Desk next = savedDesk();
  (history.*step)(next);
  return show(next, false).transform([&] {
    history_ = std::move(history);
    desk() = std::move(next);
    endGesture();
  });
}

Result<> Workspace::undo() { return canUndo() ? travel(&History::undo) : Result<>(); }
Result<> Workspace::redo() { return canRedo() ? travel(&History::redo) : Result<>(); }

Result<> Workspace::seek(int position) {
  ++jumps_;
  endGesture();
  return changed(open_.seek(position));
}

Result<> Workspace::visit(std::string_view scene) {
  if (scene == info().key) return {};
  Desk next = savedDesk();
  next.openScene = scene;
  endGesture();
  return show(next, true);
}

bool Workspace::hasBeenTo(std::string_view place) const {
  return std::ranges::contains(places_, place, &Place::name);
}

Result<> Workspace::goTo(std::string_view place) {
  if (place == this->place()) return {};
  if (editing_) return failure("An edit cannot move to another place.");
  savedDesk();
  const auto found = std::ranges::find(places_, place, &Place::name);
  Place next = found != places_.end() ? *found : Place{std::string(place), {catalogue_.front().key}};
  return show(next.desk, true).transform([&] {
    if (found != places_.end()) places_.erase(found);
    places_.push_back(std::move(next));
    history_.goTo(place);
    endGesture();
    if (places_.size() <= mostPlaces) return;
    const auto oldest = places_.begin() + (places_.front().name == freePlay ? 1 : 0);
    history_.forget(oldest->name);
    places_.erase(oldest);
  });
}

std::vector<Sheet::Column> Workspace::sheet(std::string_view name) const {
  const std::vector<Sheet> sheets = scene().sheets();
  const auto found = std::ranges::find(sheets, name, &Sheet::name);
  if (found == sheets.end()) return {};
  if (!found->followsTable) return found->columns();
  const bool hasFile = table().file && table().data == open_.tableInUse();
  return joinedToFile(found->columns(), *scene().table(), hasFile ? &table().file->rows : nullptr);
}

std::vector<const Job*> Workspace::jobs() const { return scene().jobsToRead(); }

Result<Job*> Workspace::findJob(std::string_view key) {
  std::vector<std::string> keys;
  for (Job* job : open_.jobs()) {
    if (job->key() == key) return job;
    keys.push_back(inQuotes(job->key()));
  }
  return failure("This scene has no job ", inQuotes(key), ". It has ",
                 keys.empty() ? "none" : joined(keys, ", "), ".");
}

Result<> Workspace::startJob(std::string_view key) {
  return findJob(key).and_then([&](Job* job) {
    const auto start = [&] {
      job->start();
      return changed({});
    };
    // On a rewound run, its results take the place of those for a later set-up.
    return job->kind() == Job::Kind::Training || timeline().isRewound() ? asOneEdit(start) : start();
  });
}

Result<> Workspace::stopJob(std::string_view key) {
  return changed(findJob(key).transform([](Job* job) { job->stop(); }));
}

void Workspace::work(double amount) {
  std::vector<Job*> waiting = open_.jobs();
  std::erase_if(waiting, [](const Job* job) { return !job->progress(); });
  for (Job* job : waiting) {
    // One job may end another, as retraining does the diagnosis of the run that it replaces.
    if (!job->progress()) continue;
    open_.work(*job, amount / static_cast<double>(waiting.size()));
    if (job->kind() != Job::Kind::Measuring) ++revision_;
  }
}

}  // namespace lab
