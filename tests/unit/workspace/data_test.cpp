// What belongs to a data set, and the one table that every scene shares.
#include <doctest/doctest.h>

#include "data/built_in/public_data.hpp"
#include "observation.hpp"
#include "scenes/perceptron/perceptron_scene.hpp"
#include "workspace/owner/player.hpp"

using namespace lab;

namespace {

// Every scene that takes a table can learn from this one.
Dataset irisAsYesOrNo() {
  Dataset table = iris();
  table.classNames.resize(2);
  for (auto& target : table.targets) target = target > 0 ? 1 : 0;
  for (auto& input : table.inputs) input = input > 3 ? 1 : 0;
  return table;
}

void trainOn(TestWorkspace& workspace, std::string_view link, const Dataset& table) {
  REQUIRE(workspace.openPairs(link));
  REQUIRE(workspace.useTable(table));
  workspace.step(700);
}

double numberIn(const Value& value) { return *value.as<double>(); }

void relabelFirstRow(TestWorkspace& workspace) {
  workspace.editAs<PerceptronScene>(
      [](PerceptronScene& scene) { scene.editRows([](PerceptronData& rows) { rows.relabel(0); }); });
}

}  // namespace

TEST_CASE("painted points and data settings stay with their data set, and the model goes on") {
  TestWorkspace workspace;
  REQUIRE(workspace.openPairs("scene=network&data=circle&noise=0.2&hidden=5&points=1,1,0,2,2,1"));
  for (const char* other : {"data=spiral", "data=Hills"}) {
    REQUIRE(workspace.setPairs(other));
    CHECK(workspace.valueOf("points").empty());
    CHECK(workspace.valueOf("noise") == "0");
    CHECK(workspace.valueOf("hidden") == "5");
  }
  REQUIRE(workspace.setPairs("data=circle"));
  CHECK(workspace.valueOf("points") == "1,1,0,2,2,1");
  CHECK(workspace.valueOf("noise") == "0.2");
}

TEST_CASE("settings that a figure fixes, or that came before any data was named, go on to other data") {
  for (const char* pairs : {"scene=network&split=0.7&hidden=5",
                            "scene=network&data=circle&split=0.7&hidden=5&lock=split&hide=hidden"}) {
    TestWorkspace workspace;
    REQUIRE(workspace.openPairs(pairs));
    REQUIRE(workspace.useTable(iris()));
    CHECK(workspace.valueOf("split") == "0.7");
    CHECK(workspace.valueOf("hidden") == "5");
  }
}

TEST_CASE(
    "a table has its own defaults whatever preset came before it, and the preset's data keeps its own") {
  TestWorkspace plain;
  REQUIRE(plain.openPairs("scene=network"));
  REQUIRE(plain.useTable(iris()));
  for (const Preset& preset : plain.info().presets) {
    INFO(preset.label);
    TestWorkspace workspace;
    REQUIRE(workspace.openPairs("scene=network"));
    REQUIRE(workspace.choose(preset));
    const Settings chosen = workspace.settings();
    const std::string data = workspace.valueOf("data");
    REQUIRE(workspace.useTable(iris()));
    CHECK(workspace.settings() == plain.settings());
    REQUIRE(workspace.set({{"data", data}}));
    CHECK(workspace.settings() == chosen);
  }
}

TEST_CASE("a preset gives just what its name says, and edited rows stay with their data set") {
  TestWorkspace workspace;
  REQUIRE(workspace.openPairs("scene=perceptron&data=and"));
  const Preset& gate = workspace.info().presets.front();
  const Value original = workspace.read();
  relabelFirstRow(workspace);
  const Value relabelled = workspace.read();
  CHECK_FALSE(gate.describes(workspace.scene()));
  REQUIRE(workspace.setPairs("data=or"));
  REQUIRE(workspace.setPairs("data=and"));
  CHECK(workspace.read() == relabelled);

  REQUIRE(workspace.choose(gate));
  CHECK(workspace.read() == original);
  CHECK(gate.describes(workspace.scene()));
  REQUIRE(workspace.undo());
  CHECK(workspace.read() == relabelled);
}

TEST_CASE("every scene has the one table, and one Undo brings back all that a new one restarted") {
  TestWorkspace workspace;
  REQUIRE(workspace.visit("perceptron"));
  REQUIRE(workspace.visit("network"));
  REQUIRE(workspace.useTable(iris()));
  REQUIRE(workspace.visit("perceptron"));
  REQUIRE(workspace.setPairs("data=table&positive=virginica&across=4"));
  workspace.step(50);
  const Observation trained(workspace);
  REQUIRE(workspace.visit("network"));
  CHECK(workspace.freePlayDesk().scenes.at("perceptron").training() == 50);

  REQUIRE(workspace.useTable(penguins()));
  REQUIRE(workspace.visit("perceptron"));
  CHECK(numberIn(workspace.read()["rows"]) == penguins().rowCount());
  REQUIRE(workspace.undo());
  CHECK(*workspace.table().data == iris());

  // The perceptron cannot learn a quantity.
  REQUIRE(workspace.useTable(
      {.inputNames = {"x"}, .targetName = "price", .inputs = {1, 2}, .targets = {2.5, 3}}));
  REQUIRE(workspace.visit("perceptron"));
  CHECK(workspace.valueOf("data") == "and");
  REQUIRE(workspace.undo());
  REQUIRE(workspace.visit("perceptron"));
  CHECK(Observation(workspace) == trained);
}

TEST_CASE("loading the same table again keeps the model, also one that came without its rows") {
  TestWorkspace workspace;
  REQUIRE(workspace.openPairs("scene=network&hidden=4"));
  REQUIRE(workspace.useTable(iris()));
  workspace.step(6000);
  const Value trained = workspace.read();
  REQUIRE(workspace.useTable(iris()));
  CHECK(workspace.read() == trained);

  TestWorkspace other;
  REQUIRE(other.openMoment(workspace.moment(false)));
  CHECK(other.table().data == nullptr);
  REQUIRE(other.useTable(iris()));
  CHECK(numberIn(other.read()["testLoss"]) == doctest::Approx(numberIn(trained["testLoss"])).epsilon(1e-4));
  CHECK(other.read()["examplesSeen"] == trained["examplesSeen"]);
}

TEST_CASE("a model that gets its rows back predicts the same, and goes on learning") {
  const Dataset table = irisAsYesOrNo();
  for (const std::string link : {"scene=perceptron", "scene=network", "scene=dendrite&segments=4"}) {
    CAPTURE(link);
    TestWorkspace sender;
    trainOn(sender, link, table);
    TestWorkspace other;
    REQUIRE(other.openMoment(sender.moment(false)));
    const auto seen = other.scene().learner()->examplesSeen();
    REQUIRE(other.useTable(table));
    const std::vector<double> rows{1, 1, 0, 0, 1, 0, 1, 0};
    CHECK(other.scene().predict(rows) == sender.scene().predict(rows));
    other.step(3);
    CHECK(other.scene().learner()->examplesSeen() == seen + 3);
  }
}

TEST_CASE("a model that comes without its rows leaves the user's table alone") {
  TestWorkspace sender;
  REQUIRE(sender.openPairs("scene=network"));
  REQUIRE(sender.useTable(penguins()));
  TestWorkspace workspace;
  REQUIRE(workspace.visit("perceptron"));
  REQUIRE(workspace.useTable(iris()));
  workspace.step(20);
  const Observation trained(workspace);
  REQUIRE(workspace.openMoment(sender.moment(false)));
  REQUIRE(workspace.visit("perceptron"));
  CHECK(Observation(workspace) == trained);
}

TEST_CASE("the pocket keeps its best weights through a change of rate") {
  TestWorkspace workspace;
  REQUIRE(workspace.openPairs("scene=perceptron&data=overlap&pocket=1"));
  workspace.step(2000);
  while (workspace.read()["wrongRows"] == workspace.read()["pocket"]["wrongRows"]) workspace.step(1);
  const Value best = workspace.read()["pocket"];
  REQUIRE(workspace.setPairs("rate=2"));
  CHECK(workspace.read()["pocket"] == best);
}

TEST_CASE("a model without its rows outlasts whatever would train it again") {
  const Dataset table = irisAsYesOrNo();
  for (const std::string link : {"scene=perceptron", "scene=network"}) {
    CAPTURE(link);
    TestWorkspace sender;
    trainOn(sender, link, table);
    TestWorkspace other;
    REQUIRE(other.openMoment(sender.moment(false)));
    const auto isAsSent = [&] {
      return other.scene().predict(table.inputs) == sender.scene().predict(table.inputs);
    };
    Player(other).toggle();
    CHECK(isAsSent());
    if (link != "scene=network") continue;
    for (const char* pairs : {"retrain=1", "rate=0.01", "split=0.6&theme=dark"}) {
      CAPTURE(pairs);
      REQUIRE(other.setPairs(pairs));
      other.work(INFINITY);
      CHECK(isAsSent());
    }
  }
}

TEST_CASE("a model without its rows comes back after other data, a preset and a reload") {
  const Dataset table = irisAsYesOrNo();
  for (const auto& [link, other, back] : {std::tuple{"scene=perceptron", "data=or", "data=table"},
                                          {"scene=network&hidden=3", "data=spiral", "data=table"},
                                          {"scene=dendrite&segments=4", "task=bars", "task=table"}}) {
    CAPTURE(link);
    TestWorkspace sender;
    trainOn(sender, link, table);
    TestWorkspace reader;
    REQUIRE(reader.openMoment(sender.moment(false)));
    const Value asOpened = reader.read();
    REQUIRE(reader.setPairs(other));
    reader.step(10);
    REQUIRE(reader.setPairs(back));
    CHECK(reader.read() == asOpened);

    REQUIRE(reader.choose(reader.info().presets.front()));
    TestWorkspace reloaded;
    REQUIRE(reloaded.reopenKept(reader.keptScenes(), {}));
    REQUIRE(reloaded.setPairs(back));
    CHECK(reloaded.read() == asOpened);

    REQUIRE(reloaded.undo());
    REQUIRE(reloaded.useTable(table));
    CHECK(!reloaded.lacksRows());
    CHECK(reloaded.scene().predict(table.inputs) == sender.scene().predict(table.inputs));
  }
}

TEST_CASE("a model without its rows gets them from another scene, and says which tables would replace it") {
  const Dataset table = irisAsYesOrNo();
  TestWorkspace sender;
  trainOn(sender, "scene=perceptron", table);
  TestWorkspace reader;
  REQUIRE(reader.openMoment(sender.moment(false)));
  for (const char* key : {"positive", "inputs", "standardise", "rate"}) CHECK(reader.wouldSpoilModel(key));
  REQUIRE(reader.setPairs("data=or"));
  CHECK(reader.modelFits(table));
  CHECK(!reader.modelFits(penguins()));
  REQUIRE(reader.undo());

  REQUIRE(reader.visit("network"));
  REQUIRE(reader.useTable(table));
  REQUIRE(reader.visit("perceptron"));
  CHECK(!reader.lacksRows());
  CHECK(reader.scene().predict(table.inputs) == sender.scene().predict(table.inputs));
}

TEST_CASE("a shelved model takes rows from another scene, or a table with its columns in another order") {
  const Dataset table = irisAsYesOrNo();
  Dataset reordered = table;
  std::swap(reordered.inputNames[0], reordered.inputNames[2]);
  for (std::size_t i = 0; i < table.inputs.size(); i += 4)
    std::swap(reordered.inputs[i], reordered.inputs[i + 2]);
  TestWorkspace sender;
  trainOn(sender, "scene=perceptron", table);
  const std::vector<double> predicted = sender.scene().predict(table.inputs);
  TestWorkspace reader;
  REQUIRE(reader.openMoment(sender.moment(false)));
  REQUIRE(reader.setPairs("data=or"));

  CHECK(reader.modelFits(reordered));
  REQUIRE(reader.useTable(reordered));
  CHECK(reader.scene().predict(reordered.inputs) == predicted);
  REQUIRE(reader.undo());

  REQUIRE(reader.visit("network"));
  REQUIRE(reader.useTable(table));
  REQUIRE(reader.visit("perceptron"));
  REQUIRE(reader.setPairs("data=table"));
  CHECK(!reader.lacksRows());
  CHECK(reader.scene().predict(table.inputs) == predicted);
}

TEST_CASE("a scene that starts again by itself begins a new timeline") {
  TestWorkspace workspace;
  REQUIRE(workspace.openPairs("scene=perceptron&data=iris"));
  workspace.step(5);
  workspace.step(5);
  const Observation trained(workspace);
  REQUIRE(workspace.setPairs("across=1"));
  CHECK(examplesSeen(workspace) == 0);
  CHECK(workspace.timeline().marks().empty());
  REQUIRE(workspace.undo());
  CHECK(Observation(workspace) == trained);
}
