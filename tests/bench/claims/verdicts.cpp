#include "claims/verdicts.hpp"

#include <algorithm>
#include <cmath>

#include "engine/numerics/random.hpp"
#include "scenes/network/verdict/outcome.hpp"

namespace lab::claims {
namespace {

using enum Outcome::Status;

// A run that has not learned after this many times its patience is taken never to.
constexpr int neverAfter = 100;
constexpr int freshSeeds = 5;
constexpr int freshPatience = 20;

std::string drawSetup(Random& random) {
  const auto oneOf = [&](auto&& options) { return options[random.below(std::size(options))]; };
  constexpr std::array<std::pair<const char*, double>, 3> optimisers{
      {{"sgd", 0.03}, {"momentum", 0.01}, {"adam", 0.003}}};
  const auto [optimiser, usualRate] = oneOf(optimisers);
  const char* data = oneOf(std::array{"xor", "quadrants", "circle", "spiral", "moons", "hills", "penguins"});
  const char* hidden = oneOf(std::array{"", "1", "2", "4", "8", "4,2", "8,8"});
  const char* activation =
      oneOf(std::array{"tanh", "relu", "sigmoid", "silu", "tanh", "relu", "linear", "step"});
  const double rate = usualRate * oneOf(std::array{0.003, 0.1, 1.0, 1.0, 10.0, 300.0});
  const int batch = oneOf(std::array{1, 4, 10, 10, 30, 100});
  const int seed = 1 + random.below(1000);
  return concat("data=", data, "&hidden=", hidden, "&activation=", activation, "&optimizer=", optimiser,
                "&rate=", parseNumber(rounded(rate)).transform(exact).value_or("0"), "&batch=", batch,
                "&sample=", seed, "&seed=", seed);
}

std::unique_ptr<NetworkScene> opened(const Settings& settings) {
  return NetworkScene().restartedWith(settings);
}

// Accuracy on the training rows. For a quantity, R² on a scale where 0.9 is 0.95.
double levelOf(const NetworkScene& scene) {
  const Portion& train = scene.problem().train();
  const Evaluation result = evaluate(scene.network(), train.examples);
  return result.accuracy.value_or(std::max(0.0, 1 - result.loss / train.guess.loss / 2));
}

// The highest level that it holds at two looks running, on its way to this many examples.
double levelHeld(NetworkScene& scene, std::int64_t goal) {
  const auto interval = static_cast<int>((goal - scene.examplesSeen()) / 37 + 1);
  double held = 0;
  for (int look = 0; look < 37 && held < 0.95; ++look) {
    const double before = levelOf(scene);
    scene.step(interval);
    held = std::max(held, std::min(before, levelOf(scene)));
  }
  return held;
}

std::int64_t patienceOf(const NetworkScene& scene) {
  return patienceFor(scene.run().trainer(), scene.problem());
}

std::vector<double> levelsFromFreshSeeds(Settings settings, const Settings& changes) {
  settings.append_range(changes);
  std::vector<double> levels;
  for (int seed = 0; seed < freshSeeds; ++seed) {
    settings.push_back({"seed", concat(5000 + seed)});
    const auto scene = opened(settings);
    levels.push_back(levelHeld(*scene, freshPatience * patienceOf(*scene)));
  }
  std::ranges::sort(levels);
  return levels;
}

// Luck is the cause if another seed learns. A setting is if, over fresh seeds, changing it clearly helps.
bool isRightCause(const Settings& settings, const Outcome& outcome) {
  if (outcome.causes.empty()) return false;
  const std::vector<double> unchanged = levelsFromFreshSeeds(settings, {});
  if (outcome.causes.front() == Cause::LocalMinimum) return unchanged.back() >= 0.95;
  const double before = unchanged[freshSeeds / 2];
  const double after = levelsFromFreshSeeds(settings, outcome.cure)[freshSeeds / 2];
  return after >= before + 0.05 || (after >= 0.95 && before < 0.95);
}

// A run that has diverged blames its rate.
bool lowerRateHolds(Settings settings, double rate) {
  settings.push_back({"rate", exact(rate / 300)});
  const auto scene = opened(settings);
  scene->step(static_cast<int>(patienceOf(*scene)));
  return !scene->run().trainer().diverged();
}

// As the page plays it, with the jobs kept up.
void playUntilRest(NetworkScene& scene) {
  const std::int64_t longest = neverAfter * patienceOf(scene);
  while (!scene.rest() && scene.examplesSeen() < longest) {
    scene.step(static_cast<int>(
        std::max<std::int64_t>(1, scene.nextPossibleRest().value_or(0) - scene.examplesSeen())));
    for (Job* job : scene.jobs())
      if (job->kind() == Job::Kind::Judging && job->progress()) job->work(INFINITY);
  }
}

void judge(const std::string& setup, VerdictTally& tally) {
  const Settings settings = settingsFrom(setup);
  const auto scene = opened(settings);
  playUntilRest(*scene);
  const Evaluation train = evaluate(scene->network(), scene->problem().train().examples);
  const Outcome outcome = outcomeOf(*scene, {train, train}, scene->latestFinding());
  const std::int64_t pausedAt = scene->examplesSeen();
  const auto blame = [&](const char* fault) {
    tally.mistakes.push_back(concat(fault, ": ", setup, " at ", pausedAt, ". ", outcome.explanation));
  };
  ++tally.runs;

  if (outcome.status == Stuck) {
    ++tally.pausedAsStuck;
    if (levelHeld(*scene, 20 * pausedAt) >= 0.95) {
      ++tally.learnedAfterAll;
      return blame("Learned after all");
    }
  }
  if (levelHeld(*opened(settings), neverAfter * patienceOf(*scene)) >= 0.95) return;
  ++tally.neverLearned;
  const bool isRight = outcome.status == Diverged
                           ? lowerRateHolds(settings, scene->rate())
                           : outcome.status == Stuck && isRightCause(settings, outcome);
  if (isRight) {
    ++tally.pausedWithRightCause;
  } else {
    blame(scene->rest() ? "No right cause" : "No pause");
  }
}

}  // namespace

VerdictTally judgeVerdicts(int runs, int gridSeed) {
  Random random(gridSeed, Stream::Data);
  VerdictTally tally;
  while (tally.runs < runs) judge(drawSetup(random), tally);
  return tally;
}

}  // namespace lab::claims
