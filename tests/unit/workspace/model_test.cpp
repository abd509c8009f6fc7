// Drives a workspace with random actions beside a model of what it promises. The model knows only what
// was seen of each scene, and which of those each Undo and Redo should bring back.
#include <doctest/doctest.h>

#include <map>
#include <set>

#include "observation.hpp"
#include "random_actions.hpp"
#include "support/random_listing.hpp"

using namespace lab;

namespace {

enum Action {
  Set,
  Query,
  Drag,
  ChoosePreset,
  Restart,
  EditScene,
  RunListing,
  KeepRun,
  RemoveRun,
  LoadWeights,
  LoadTable,
  OpenLink,
  OpenMoment,
  FailedEdit,
  Step,
  StartJob,
  Work,
  Look,
  SetFigure,
  Seek,
  Visit,
  GoTo,
  Undo,
  Redo,
  Reload,
  ActionCount
};

// A scene that is missing is one that the model has not seen in its present state.
using Seen = std::map<std::string, Observation>;

struct ModelStep {
  std::string sceneToOpen, sceneLeft;
  std::vector<std::string> touched;
  Seen seen;
};

struct ModelPlace {
  std::string open;
  Seen seen;
  // Undo may go further than these, where an edit has kept what Redo held.
  std::vector<ModelStep> past, future;
};

class Model {
 public:
  Model(std::string home, int seed) : home_(std::move(home)), random_(seed, Stream::Display) {
    REQUIRE(workspace_.openPairs(smallLink(home_)));
    workspace_.forgetHistory();
    see();
  }

  void act() {
    // Stepping comes up more often, so that there is training to lose.
    const auto action = static_cast<Action>(random_.chance(0.12) ? Step : random_.below(ActionCount));
    INFO("action ", static_cast<int>(action), " in ", place().open, ", number ", actions_);
    ++actions_;
    ++counts[action];
    const auto keptBefore = keptRuns();
    action < Step   ? edit(action)
    : action < Look ? train(action)
    : action < Undo ? look(action)
                    : travel(action);
    const bool mayChangeKept = action == KeepRun || action == RemoveRun || action == OpenLink ||
                               action == OpenMoment || action >= Visit;
    if (!mayChangeKept) REQUIRE(keptRuns() == keptBefore);
    if (action == KeepRun) REQUIRE(std::ranges::includes(keptRuns(), keptBefore));
    runsKept += action == KeepRun && keptRuns() != keptBefore ? 1 : 0;
    countModes();
    TestWorkspace copy(Workspace::Keeps::PresentOnly);
    REQUIRE(copy.openMoment(workspace_.moment(true)));
    REQUIRE(Observation(copy).showsSame(now()));
  }

  std::array<int, ActionCount> counts{};
  int runsKept = 0;
  // How many actions ended in each of the scenes' modes.
  std::map<std::string, int> modes;

 private:
  void countModes() {
    const auto& scene = workspace_.scene();
    const auto has = [&](const char* key, std::string_view value) {
      return scene.find(key) != nullptr && workspace_.valueOf(key) == value;
    };
    modes["backpropagation"] += has("data", "blank") && has("init", "round") ? 1 : 0;
    modes["overfitting"] += has("data", "curve") ? 1 : 0;
    modes["drawings"] += place().open == "layer" && !has("taught", "") ? 1 : 0;
    modes["replay"] +=
        place().open == "perceptron" && workspace_.as<PerceptronScene>().listingWork().replay ? 1 : 0;
  }

  std::set<KeptRuns::Shared> keptRuns() const {
    std::set<KeptRuns::Shared> runs;
    for (const ComparedRun& compared : workspace_.comparison().kept) runs.insert(compared.run);
    return runs;
  }

  ModelPlace& place() { return places_[workspace_.place()]; }
  const Observation& now() { return place().seen.at(place().open); }

  const Observation& see() {
    place().open = workspace_.info().key;
    return place().seen.insert_or_assign(place().open, Observation(workspace_)).first->second;
  }

  // The open scene must be as the model last saw it, if it has.
  void requireAsSeen() {
    const auto seen = place().seen.find(workspace_.info().key);
    if (seen != place().seen.end()) {
      const Observation shown(workspace_);
      INFO("readings that differ:", shown.readingsUnlike(seen->second));
      REQUIRE(shown == seen->second);
    }
    see();
  }

  std::string someScene() {
    return random_.chance(0.7) ? home_ : std::array{"vote", "perceptron", "network"}[random_.below(3)];
  }

  Result<> setAtRandom(Use use) { return workspace_.set(randomSetting(workspace_.scene(), use, random_)); }

  Result<> makeEdit(Action action) {
    const auto& presets = workspace_.info().presets;
    // The caption makes each link differ from whatever it replaces.
    const Settings caption{{"caption", concat("Link ", actions_)}};
    switch (action) {
      case Set: return setAtRandom(Use::Run);
      case Query: return setAtRandom(Use::Query);
      case Drag:
        for (int move = 0; move < 3; ++move)
          std::ignore = workspace_.asOneEdit(
              [&] { return workspace_.set({{"seed", concat(actions_ + move)}}); }, "drag");
        workspace_.endGesture();
        return {};
      case ChoosePreset:
        return workspace_.asOneEdit([&] {
          // The last of the dendrite's presets are large.
          const int count = std::min<int>(presets.size(), 11);
          return workspace_.choose(presets[random_.below(count)]).and_then([&] {
            return makeSmall(workspace_);
          });
        });
      case Restart: workspace_.restart(); return {};
      case EditScene: editAtRandom(workspace_, random_); return {};
      case RunListing: return runListingAtRandom(workspace_, random_).transform([](bool) {});
      case KeepRun: return workspace_.keepRun().transform([](const std::string&) {});
      case RemoveRun: return workspace_.removeRun(std::array{"A", "A", "B", "C"}[random_.below(4)]);
      case LoadWeights: {
        Value weights = std::exchange(weights_[place().open], workspace_.scene().weights());
        return random_.chance(0.5) ? workspace_.setWeights(weights) : workspace_.openWeights(weights);
      }
      case LoadTable: return workspace_.useTable(randomTable(random_));
      case OpenLink:
        return workspace_.openPairs(concat(smallLink(someScene()), "&caption=", caption[0].value));
      case OpenMoment: {
        const Bytes moment = std::exchange(moment_, workspace_.moment(random_.chance(0.7)));
        return moment.empty() ? failure("none yet") : workspace_.open(*Link::read(caption, moment));
      }
      default:
        return workspace_.asOneEdit([&] {
          workspace_.restart();
          workspace_.step(5);
          return workspace_.setPairs("noSuchKey=1");
        });
    }
  }

  void edit(Action action) {
    const ModelPlace before = place();
    const UserTable table = workspace_.table();
    const bool couldRedo = workspace_.canRedo();
    const bool succeeded = makeEdit(action).has_value();
    const bool loaded = workspace_.table().serial != table.serial;
    const bool opened = succeeded && (action == OpenLink || action == OpenMoment);
    if (!succeeded) REQUIRE(Observation(workspace_) == now());
    if (!see().hasSameWork(before.seen.at(before.open)) || loaded || opened)
      return record(before, workspace_.table().data != table.data);
    REQUIRE(workspace_.canRedo() == couldRedo);
  }

  // The edit must be one Undo from where it was, and one Redo back.
  void record(const ModelPlace& before, bool newTable) {
    ModelStep step{before.open, place().open, {place().open}};
    for (const char* key : {"perceptron", "network", "dendrite"}) {
      if (!newTable || key == place().open) continue;
      if (before.seen.contains(key) && !before.seen.at(key).wouldMoveTo(*workspace_.table().data)) continue;
      step.touched.emplace_back(key);
      place().seen.erase(key);
    }
    for (const std::string& key : step.touched)
      if (before.seen.contains(key)) step.seen.emplace(key, before.seen.at(key));
    if (!place().future.empty()) place().past.clear();
    place().future.clear();
    place().past.push_back(std::move(step));
    REQUIRE(!workspace_.canRedo());
    travel(Undo);
    travel(Redo);
  }

  void train(Action action) {
    const ModelPlace before = place();
    const Observation& start = before.seen.at(before.open);
    const bool couldRedo = workspace_.canRedo();
    const auto jobs = workspace_.jobs();
    const Job* job = jobs.empty() ? nullptr : jobs[random_.below(jobs.size())];
    if (action == Step) workspace_.step(1 + random_.below(30));
    if (action == Work) workspace_.work(random_.uniform(1, 0.3 * workPerMillisecond));
    if (action == StartJob && job != nullptr)
      REQUIRE((random_.chance(0.8) ? workspace_.startJob(job->key()) : workspace_.stopJob(job->key())));

    // Training that gives up the timeline ahead, or the whole run, is an edit.
    const bool wasRewound = start.position < std::ssize(start.timeline);
    const bool retrains =
        action == StartJob && job != nullptr && job->kind() == Job::Kind::Training && job->progress();
    if (!see().hasSameWork(start) && ((action == Step && wasRewound) || retrains))
      return record(before, false);
    REQUIRE(workspace_.canRedo() == couldRedo);
    if (action != Step || now().timeline == start.timeline || now().position <= start.position) return;
    // Otherwise the timeline is the way back.
    const int end = now().position;
    REQUIRE(workspace_.seek(end - 1));
    REQUIRE(workspace_.read() == start.reading);
    REQUIRE(workspace_.seek(end));
    requireAsSeen();
  }

  void look(Action action) {
    const Observation start = now();
    const std::pair could{workspace_.canUndo(), workspace_.canRedo()};
    if (action == GoTo) {
      REQUIRE(workspace_.goTo(std::array{"", "", "", "step"}[random_.below(4)]));
      if (!place().open.empty()) REQUIRE(workspace_.info().key == place().open);
      return requireAsSeen();
    }
    if (action == Visit) {
      REQUIRE(workspace_.visit(someScene()));
      requireAsSeen();
      if (now().timeline.empty() && now().edited.empty()) edit(OpenLink);
      return;
    }
    if (action == Seek) return seek();
    REQUIRE((action == Look ? setAtRandom(Use::Look)
                            : workspace_.setPairs(concat("speed=", random_.chance(0.5) ? 3 : 30))));
    REQUIRE(see().hasSameWork(start));
    REQUIRE(std::pair{workspace_.canUndo(), workspace_.canRedo()} == could);
  }

  // Scrubbing there and back loses nothing, and what is looked at stays.
  void seek() {
    for (const Job* job : workspace_.jobs()) {
      if (job->kind() == Job::Kind::Training) REQUIRE(workspace_.stopJob(job->key()));
    }
    const Observation start = see();
    const std::pair could{workspace_.canUndo(), workspace_.canRedo()};
    const int position = random_.below(workspace_.timeline().last() + 1);
    REQUIRE(workspace_.seek(position));
    REQUIRE(workspace_.seek(start.position));
    requireAsSeen();
    REQUIRE(workspace_.seek(position));
    REQUIRE(see().lookedAt == start.lookedAt);
    REQUIRE(std::pair{workspace_.canUndo(), workspace_.canRedo()} == could);
  }

  void travel(Action action) {
    if (action == Reload) return random_.chance(0.2) ? reload() : void();
    auto& from = action == Undo ? place().past : place().future;
    auto& to = action == Undo ? place().future : place().past;
    const bool possible = action == Undo ? workspace_.canUndo() : workspace_.canRedo();
    REQUIRE((possible || from.empty()));
    REQUIRE((action == Undo ? workspace_.undo() : workspace_.redo()));
    if (!possible) return requireAsSeen();
    if (from.empty()) {
      // A step that the model does not know. It must still be possible to come back.
      const std::string open = place().open;
      REQUIRE((action == Undo ? workspace_.redo() : workspace_.undo()));
      REQUIRE(workspace_.visit(open));
      return requireAsSeen();
    }
    ModelStep step = std::move(from.back());
    from.pop_back();
    REQUIRE(workspace_.info().key == step.sceneToOpen);
    std::swap(step.sceneToOpen, step.sceneLeft);
    for (const std::string& key : step.touched) {
      auto left = place().seen.extract(key);
      place().seen.insert(step.seen.extract(key));
      step.seen.insert(std::move(left));
    }
    to.push_back(std::move(step));
    requireAsSeen();
  }

  // A reload keeps every scene, and of a rewound timeline its furthest moment.
  void reload() {
    std::map<int, Bytes> tables;
    for (const int serial : workspace_.keptTableSerials()) tables[serial] = workspace_.keptTable(serial);
    const Bytes scenes = workspace_.keptScenes();
    workspace_ = TestWorkspace();
    REQUIRE(workspace_.reopenKept(scenes, tables));
    for (auto& [name, kept] : places_) {
      kept.past.clear();
      kept.future.clear();
      for (auto& [key, seen] : kept.seen) {
        const bool rewound = seen.position < std::ssize(seen.timeline);
        seen.timeline = rewound ? std::vector{seen.timeline[seen.position], seen.timeline.back()}
                                : std::vector<std::int64_t>();
        seen.position = 0;
      }
    }
    requireAsSeen();
  }

  std::string home_;
  Random random_;
  TestWorkspace workspace_;
  std::map<std::string, ModelPlace> places_;
  std::map<std::string, Value> weights_;
  Bytes moment_;
  int actions_ = 0;
};

// The option --rand-seed gives other actions.
void drive(int actionsPerScene, int leastOfEachKind) {
  int seed = 100 * static_cast<int>(doctest::getContextOptions()->rand_seed);
  std::map<std::string, int> modes;
  for (const SceneInfo& info : catalogue()) {
    Model model(info.key, ++seed);
    for (int action = 0; action < actionsPerScene; ++action) model.act();
    CHECK(std::ranges::min(model.counts) >= leastOfEachKind);
    const auto scene = std::string_view(info.key);
    if (std::set<std::string_view>{"perceptron", "descent", "network", "dendrite", "layer"}.contains(scene))
      CHECK(model.runsKept >= leastOfEachKind / 10);
    for (const auto& [mode, count] : model.modes) modes[mode] += count;
  }
  for (const auto& [mode, count] : modes) CHECK_MESSAGE(count >= leastOfEachKind / 10, mode);
}

}  // namespace

TEST_CASE("random actions in every scene lose nothing" * doctest::test_suite("statistical")) {
  drive(10'000, 280);
}

TEST_CASE("a few random actions in every scene lose nothing") { drive(40, 0); }
