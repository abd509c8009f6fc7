#include "scenes/network/jobs/seed_trials.hpp"

#include <algorithm>
#include <cmath>

#include "scenes/network/run/sliced_work.hpp"
#include "scenes/network/setup/plane.hpp"

namespace lab {
namespace {

constexpr int tileCells = SeedTrials::tileSide * SeedTrials::tileSide;
// Shades are kept to a byte each, so that fifty pictures fit in a link. A whole number picks a class.
constexpr float shadeSteps = 12;

std::int8_t storedShade(float shade) {
  return static_cast<std::int8_t>(std::clamp(std::floor(shade * shadeSteps), -127.0F, 127.0F));
}
float shadeFrom(std::int8_t stored) { return (static_cast<float>(stored) + 0.5F) / shadeSteps; }

}  // namespace

bool SeedTrials::hasClasses() const { return scene_.problem().data().classCount() > 0; }

bool SeedTrials::fitsScene() const {
  return !setup_.empty() && std::ranges::all_of(setup_, [&](const Setting& setting) {
    const Parameter* parameter = scene_.find(setting.key);
    return parameter != nullptr && parameter->text() == setting.value;
  });
}

std::optional<double> SeedTrials::progress() const {
  if (!running_ || !isCurrent_) return {};
  const double attempted =
      attempt_ ? static_cast<double>(attempt_->run.trainer().examplesSeen()) / scene_.budget() : 0;
  return (static_cast<double>(trials_.size()) + std::min(attempted, 1.0)) / seedCount;
}

void SeedTrials::start() {
  if (!isCurrent_) {
    forget();
    for (const Parameter* parameter : scene_.learningParameters()) {
      const bool matters =
          parameter != &scene_.seed && (parameter != &scene_.sample || scene_.sampleMatters());
      if (matters) setup_.push_back({parameter->spec().key, parameter->text()});
    }
    setup_.push_back({scene_.budget.spec().key, scene_.budget.text()});
    isCurrent_ = true;
  }
  running_ = trials_.size() < seedCount && !scene_.problem().train().rows.empty();
}

void SeedTrials::stop() {
  running_ = false;
  attempt_.reset();
}

void SeedTrials::forget() {
  stop();
  setup_.clear();
  trials_.clear();
  isCurrent_ = false;
}

void SeedTrials::forgetIfOutdated() {
  isCurrent_ = fitsScene();
  // It starts again to the same end, and so can never outlive the rows that it was for.
  attempt_.reset();
  if (!isCurrent_) forget();
}

void SeedTrials::work(double amount) {
  const Problem& problem = scene_.problem();
  const Examples& scored = (problem.hasTest() ? problem.test() : problem.train()).examples;
  while (amount > 0 && running_) {
    if (!attempt_)
      attempt_.emplace(TrainingRun(scene_.freshTrainer(static_cast<int>(trials_.size()) + 1), problem));
    auto& [run, evaluation] = *attempt_;
    const Trainer& trainer = run.trainer();
    if (!hasReached(trainer, scene_.budget(), problem)) {
      const int examples = affordableExamples(trainer, scene_.budget(), amount);
      run.step(problem, examples);
      amount -= examples * workPerExample(trainer);
      continue;
    }
    amount = evaluation.advance(run.network(), scored, amount);
    if (!evaluation.covers(scored)) continue;
    record(*attempt_);
    amount -= tileCells * forwardWork(trainer.network().shape());
    attempt_.reset();
    running_ = trials_.size() < seedCount;
  }
}

void SeedTrials::record(const Attempt& attempt) {
  const Problem& problem = scene_.problem();
  const Evaluation& result = attempt.evaluation.result();
  Trial& trial = trials_.emplace_back(std::min(problem.scoreOf(result), 1e100), result.loss);
  const NetworkPlane plane(scene_);
  if (!plane.coloured) return;
  std::vector<float> inputs;
  plane.encodeCells(problem, scene_.isGraph() ? tileCells : tileSide, 0, tileCells, inputs);
  plane.appendShades(problem, Predictions(attempt.run.network(), inputs), trial.shades);
  for (float& shade : trial.shades) shade = shadeFrom(storedShade(shade));
}

bool SeedTrials::succeeded(const Trial& trial) const { return !hasClasses() || trial.score >= goodAccuracy; }

std::string SeedTrials::scoreText(double score) const {
  return hasClasses() ? percent(score) : rounded(score, 2);
}

std::string SeedTrials::summary() const {
  std::vector<double> scores;
  int successes = 0;
  for (const Trial& trial : trials_) {
    scores.insert(std::ranges::upper_bound(scores, trial.score), trial.score);
    successes += succeeded(trial) ? 1 : 0;
  }
  const double median = (scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2;
  const std::string seeds = counted(std::ssize(scores), "seed");
  const bool tested = scene_.problem().hasTest();
  const char* measure =
      hasClasses() ? (tested ? "test accuracy" : "accuracy") : (tested ? "test error" : "error");
  const std::string spread =
      concat("The lowest ", measure, " is ", scoreText(scores.front()), ", the median is ", scoreText(median),
             " and the highest is ", scoreText(scores.back()), ".");
  if (!hasClasses()) return sentences({concat("The network was trained with ", seeds, "."), spread});
  return sentences({concat(successes, " of ", seeds, successes == 1 ? " reaches" : " reach",
                           " an accuracy of ", percent(goodAccuracy), "."),
                    spread});
}

Value SeedTrials::read() const {
  if (results().empty()) return {};
  Value::Numbers scores, losses;
  for (const Trial& trial : trials_) {
    scores.push_back(trial.score);
    losses.push_back(trial.loss);
  }
  return Value::Object{
      {hasClasses() ? "accuracy" : "error", scores}, {"loss", losses}, {"summary", summary()}};
}

void SeedTrials::archive(Archive& archive) {
  if (archive.loading()) forget();
  if (!archive.stores("setup", !setup_.empty())) return;
  archiveSettings(archive, "setup", setup_);
  archive.flag("running", running_);
  int count = static_cast<int>(trials_.size());
  archive.value("count", count, 0, running_ ? seedCount - 1 : seedCount);
  trials_.resize(count);

  std::vector<double> figures;
  std::vector<std::int8_t> shades;
  std::vector<std::uint8_t> pictured;
  for (const Trial& trial : trials_) {
    figures.insert(figures.end(), {trial.score, trial.loss});
    pictured.push_back(trial.shades.empty() ? 0 : 1);
    for (const float shade : trial.shades) shades.push_back(storedShade(shade));
  }
  archive.array("figures", std::span(figures));
  archive.array("pictured", std::span(pictured));
  shades.resize(tileCells * (count - std::ranges::count(pictured, 0)));
  archive.array("shades", std::span(shades));
  if (!archive.loading()) return;

  auto stored = shades.begin();
  for (int i = 0; i < count; ++i) {
    trials_[i] = {figures[2 * i], figures[2 * i + 1], std::vector<float>(pictured[i] != 0 ? tileCells : 0)};
    for (float& shade : trials_[i].shades) shade = shadeFrom(*stored++);
  }
  isCurrent_ = fitsScene();
  // A model that came without its rows has nothing to try.
  running_ = running_ && !scene_.problem().train().rows.empty();
}

}  // namespace lab
