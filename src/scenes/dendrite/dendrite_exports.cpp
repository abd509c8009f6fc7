// What the dendrite scene hands out, and takes back: its reading, weights, script and sheets.
#include <array>
#include <cmath>

#include "scenes/dendrite/dendrite_experiments.hpp"
#include "workspace/results/python.hpp"

namespace lab {
namespace {

// A brace list would copy each value, and inline that copying at every use.
void put(Value::Object& object, const char* key, Value value) { object.emplace_back(key, std::move(value)); }

Value answersAsValue(const AnswerScore& score) {
  if (score.count() == 0) return {};
  Value::Object answers;
  put(answers, "hits", score.hits);
  put(answers, "misses", score.misses);
  put(answers, "falseAlarms", score.falseAlarms);
  put(answers, "correctRejections", score.correctRejections);
  put(answers, "accuracy", score.accuracy());
  put(answers, "balancedAccuracy", score.balancedAccuracy());
  return answers;
}

Value::Object scoresAsValue(const FeatureScore& features, const AnswerScore& answers) {
  Value::Object scores;
  put(scores, "featuresFound", features.found);
  put(scores, "segmentsOnFeature", features.segmentsOn);
  put(scores, "segmentsPerFeature", features.segmentsPerFeature);
  put(scores, "silent", features.silent);
  put(scores, "saturated", features.saturated);
  put(scores, "answers", answersAsValue(answers));
  return scores;
}

bool allWithin(const Value::Numbers& numbers, double low, double high) {
  return std::ranges::all_of(numbers, [=](double number) { return number >= low && number <= high; });
}

Result<> checkSegment(const Value& segment, int index, std::size_t synapses, int inputCount) {
  const auto* inputs = segment["inputs"].as<Value::Numbers>();
  const auto* weights = segment["weights"].as<Value::Numbers>();
  const auto* somaWeight = segment["somaWeight"].as<double>();
  const auto refuse = [index](const std::string& need) {
    return failure("Segment ", index + 1, " needs ", need, ".");
  };
  if (inputs == nullptr || weights == nullptr || inputs->size() != synapses || weights->size() != synapses)
    return refuse("lists “inputs” and “weights”, as long as those of every other segment");
  if (!allWithin(*weights, 0, 1)) return refuse("“weights” from 0 to 1");
  if (somaWeight == nullptr || !allWithin({*somaWeight}, -1, 1)) return refuse("a “somaWeight” from −1 to 1");
  Bits used(inputCount);
  for (const double input : *inputs)
    if (input >= 0 && input < inputCount && input == std::floor(input)) used.set(static_cast<int>(input));
  if (used.count() != std::ssize(*inputs))
    return refuse(concat("“inputs” that are different whole numbers from 0 to ", inputCount - 1));
  return {};
}

std::vector<Sheet::Column> synapseColumns(const DendriticNeuron& neuron) {
  const Synapses& synapses = neuron.synapses();
  std::array<Value::Numbers, 4> cells;
  for (int j = 0; j < synapses.segmentCount(); ++j) {
    for (int k = 0; k < synapses.synapsesEach(); ++k) {
      cells[0].push_back(j);
      cells[1].push_back(neuron.somaWeights()[j]);
      cells[2].push_back(synapses.source(j, k));
      cells[3].push_back(synapses.weight(j, k));
    }
  }
  std::vector<Sheet::Column> columns;
  for (const char* name : {"segment", "soma weight", "input", "weight"})
    columns.emplace_back(name, std::move(cells[columns.size()]));
  return columns;
}

std::vector<Sheet::Column> predictionColumns(const DendriteScene& scene) {
  std::vector<std::string> inputs;
  Value::Numbers somas, answers, targets;
  for (const Pattern& pattern : scene.source().testPatterns()) {
    std::string& on = inputs.emplace_back();
    pattern.inputs.forEach([&](int input) { on += concat(on.empty() ? "" : " ", input); });
    const Response response = scene.neuron().respond(pattern.inputs);
    somas.push_back(response.soma);
    answers.push_back(response.yes() ? 1 : 0);
    if (pattern.target) targets.push_back(*pattern.target ? 1 : 0);
  }
  std::vector<Sheet::Column> columns;
  columns.emplace_back("inputs on", inputs);
  columns.emplace_back("soma", std::move(somas));
  columns.emplace_back("answer", std::move(answers));
  if (!targets.empty()) columns.emplace_back("target", std::move(targets));
  return columns;
}

std::vector<Sheet::Column> historyColumns(const DendriteScene& scene) {
  const Trace& history = scene.history();
  const bool control = scene.experiment() != Experiment::None;
  const bool features = scene.seeksFeatures();
  const std::pair<const char*, bool> names[DendriteScene::FigureCount] = {
      {"features found", features},
      {"control's features found", features && control},
      {"segments per feature", features},
      {"control's segments per feature", features && control},
      {"balanced accuracy", scene.hasTargets()},
      {"control's balanced accuracy", scene.hasTargets() && control},
      {"perceptron's balanced accuracy", scene.hasTargets() && scene.hasPerceptron()},
      {"features", features}};
  Value::Numbers seen;
  for (int sample = 0; sample < history.size(); ++sample)
    seen.push_back(static_cast<double>(sample * history.interval()));
  std::vector<Sheet::Column> columns;
  columns.emplace_back("patterns seen", std::move(seen));
  for (int series = 0; series < DendriteScene::FigureCount; ++series) {
    if (!names[series].second) continue;
    Value::Array cells;
    for (const float figure : history.series(series)) cells.push_back(figure < 0 ? Value("") : Value(figure));
    columns.emplace_back(names[series].first, std::move(cells));
  }
  return columns;
}

}  // namespace

Value DendriteScene::segmentsAsValue(const Response* response) const {
  Value::Array all;
  for (int j = 0; j < config_.segments; ++j) {
    Value::Object segment;
    put(segment, "inputs", neuron().synapses().sourcesOf(j));
    put(segment, "weights", neuron().synapses().weightsOf(j));
    put(segment, "somaWeight", neuron().somaWeights()[j]);
    if (response != nullptr) {
      const int feature = scores().features.segments[j].feature;
      put(segment, "sum", response->sums[j]);
      put(segment, "output", response->outputs[j]);
      put(segment, "feature", feature < 0 ? Value() : Value(feature));
    }
    all.emplace_back(std::move(segment));
  }
  return all;
}

Value DendriteScene::read() const {
  const Response response = neuron().respond(shownInputs());
  const DendriteScores& now = scores();
  const std::optional<Diagnosis> trouble = diagnosis();
  Value::Array featureInputs;
  for (const Bits& feature : source().features()) featureInputs.emplace_back(feature.indices());

  Value::Object reading = scoresAsValue(now.features, now.answers);
  put(reading, "examplesSeen", examplesSeen());
  put(reading, "input", shownInputs().indices());
  put(reading, "drive", response.drive);
  put(reading, "soma", response.soma);
  put(reading, "segments", segmentsAsValue(&response));
  put(reading, "features", std::move(featureInputs));
  put(reading, "rewarding", rewarding());
  put(reading, "perceptron", answersAsValue(now.perceptronAnswers));
  put(reading, "control",
      learners_->control ? Value(scoresAsValue(now.controlFeatures, now.controlAnswers)) : Value());
  put(reading, "verdict", verdictAsValue(verdictOf(*this, now)));
  put(reading, "diagnosis", trouble ? Value(trouble->advice) : Value());
  return reading;
}

Value DendriteScene::weights() const {
  Value::Object object;
  put(object, "inputCount", config_.inputs);
  put(object, "gain", gain());
  put(object, "threshold", threshold());
  put(object, "jump", jump());
  put(object, "segments", segmentsAsValue(nullptr));
  return object;
}

Result<> DendriteScene::setWeights(const Value& weights) {
  const auto* list = weights["segments"].as<Value::Array>();
  const auto* first =
      list == nullptr || list->empty() ? nullptr : list->front()["inputs"].as<Value::Numbers>();
  if (first == nullptr)
    return failure("The weights need a list “segments”, each with its “inputs” and “weights”.");
  if (const auto* count = weights["inputCount"].as<double>(); count != nullptr && *count != config_.inputs) {
    return failure("These weights are for ", rounded(*count, 6), " inputs, and this task has ",
                   config_.inputs, ". Choose their task first.");
  }
  for (int j = 0; j < std::ssize(*list); ++j)
    if (auto sound = checkSegment((*list)[j], j, first->size(), config_.inputs); !sound) return sound;

  const bool resized = std::ssize(*list) != config_.segments || std::ssize(*first) != config_.synapses;
  Settings all = settings();
  if (resized)
    all.insert(all.end(), {{"segments", concat(list->size())}, {"synapses", concat(first->size())}});
  for (const Number* number : {&gain, &threshold}) {
    const auto* value = weights[number->key()].as<double>();
    if (value != nullptr && (resized || *value != (*number)()))
      all.emplace_back(number->spec().key, exact(*value));
  }
  if (const auto* flag = weights["jump"].as<bool>(); flag != nullptr && *flag != jump())
    all.emplace_back("jump", jump.write(*flag));
  if (auto replaced = replace(all); !replaced) return replaced;
  resized ? restart() : retune();

  Synapses& wiring = learners_->neuron.synapses();
  std::vector<int> sources;
  for (int j = 0; j < config_.segments; ++j) {
    const Value& segment = (*list)[j];
    for (int k = 0; k < config_.synapses; ++k) {
      sources.push_back(static_cast<int>((*segment["inputs"].as<Value::Numbers>())[k]));
      wiring.setWeight(j, wiring.fullyConnected() ? sources.back() : k,
                       static_cast<float>((*segment["weights"].as<Value::Numbers>())[k]));
    }
    learners_->neuron.somaWeights()[j] = static_cast<float>(*segment["somaWeight"].as<double>());
  }
  wiring.setSources(sources);
  recorded_ = false;
  return {};
}

std::vector<Script> DendriteScene::scripts() const {
  const Synapses& wiring = neuron().synapses();
  std::string code =
      concat("import math\n\ngain = ", exact(gain()), "\nthreshold = ", exact(threshold()),
             "\n# For each segment: its weight at the soma, the inputs that it reads, and their weights.\n"
             "segments = [\n");
  for (int j = 0; j < config_.segments; ++j) {
    code += concat(
        "    (", exactSingle(neuron().somaWeights()[j]), ", ",
        wiring.fullyConnected() ? concat("range(", config_.inputs, ")") : pythonList(wiring.sourcesOf(j)),
        ", ", pythonList(wiring.weightsOf(j)), "),\n");
  }
  code +=
      concat(R"(]


def segment_output(inputs, weights, on):
    total = sum(weight for i, weight in zip(inputs, weights) if i in on)
    return 1 if total >= )",
             jump() ? exactSingle(segmentThreshold) : "1", R"( else total


def soma(on):
    """`on` is the set of inputs that are on, counted from 0."""
    drive = sum(v * segment_output(inputs, weights, on) for v, inputs, weights in segments)
    return (1 + math.tanh(gain * (drive - threshold) / 2)) / 2  # the sigmoid


def predict(on):
    return 1 if soma(on) > 0.5 else 0


on = set()",
             pythonList(shownInputs().indices()), ")\nprint(\"soma\", soma(on), \"output\", predict(on))\n");
  return {{"Python", code}};
}

std::vector<Sheet> DendriteScene::sheets() const {
  return {{"history", [this] { return historyColumns(*this); }},
          {"predictions", [this] { return predictionColumns(*this); }},
          {"synapses", [this] { return synapseColumns(neuron()); }}};
}

}  // namespace lab
