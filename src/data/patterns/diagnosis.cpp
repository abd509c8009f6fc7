#include "data/patterns/diagnosis.hpp"

#include "data/patterns/defaults.hpp"

namespace lab {
namespace {

using Setting = Diagnosis::Setting;

// Unselective: segments fire, but most of the features go unfound.
enum class Symptom { Silent, Saturated, Unselective };

struct PossibleCause {
  bool applies;
  Setting setting;
  // Ends where the value to try, if there is one, follows.
  const char* advice;
  std::optional<float> suggested = std::nullopt;
};

std::optional<Symptom> symptomOf(const FeatureScore& score, bool seeksFeatures) {
  const auto segments = static_cast<int>(score.segments.size());
  // Spare segments stay silent in a healthy neuron too.
  if (score.found > 0 && 2 * score.found >= std::min<int>(std::ssize(score.segmentsOn), segments)) return {};
  if (10 * (score.silent + score.saturated) >= 7 * segments)
    return 10 * score.saturated >= segments ? Symptom::Saturated : Symptom::Silent;
  return seeksFeatures ? std::optional(Symptom::Unselective) : std::nullopt;
}

std::string described(Symptom symptom, const FeatureScore& score) {
  const std::string segments = counted(std::ssize(score.segments), "segment");
  if (symptom == Symptom::Silent)
    return concat("Silent: ", score.silent, " of ", segments, " hardly ever fire.");
  if (symptom == Symptom::Saturated)
    return concat("Saturated: ", score.saturated, " of ", segments, " fire at almost anything.");
  return concat("Only ", score.found, " of ", counted(std::ssize(score.segmentsOn), "feature"), " found.");
}

// In order: what stops any segment from firing, the switches, then numbers far from their defaults.
std::vector<PossibleCause> possibleCauses(const DendriticConfig& config, const DendriticConfig& defaults,
                                          bool blank, Symptom symptom) {
  const bool silent = symptom == Symptom::Silent;
  const float mostWeight = config.largestWeight() * static_cast<float>(config.synapses);
  return {
      {blank, Setting::Patterns, "The patterns are blank. Add a feature."},
      {config.dendritesHeld, Setting::DendritesHeld, "The dendrites are held. Let them learn."},
      {config.budgeted && config.budget < segmentThreshold, Setting::Budget,
       "A segment fires at 0.5, which is more than its budget. Raise the budget to", defaults.budget},
      {mostWeight < segmentThreshold, Setting::Cap,
       "With every weight at the cap, a segment still cannot reach 0.5. Raise the cap to", defaults.cap},
      {config.rule != DendriteRule::Prose, Setting::Rule,
       "This rule does not share features out among the segments. Choose the working rule."},
      {!config.budgeted, Setting::Budgeted,
       "With no budget, a segment's weights all rise or all fall together. Switch the budget on."},
      {!config.rewiring && config.synapses < config.inputs, Setting::Rewiring,
       "A segment starts with too few of any one feature's inputs. Switch rewiring on."},
      {config.budget > 1.25F * defaults.budget, Setting::Budget,
       "With so large a budget, part of a feature is enough to fire a segment. Lower it to", defaults.budget},
      {!config.somaFeedback, Setting::SomaFeedback,
       "The segments cannot tell which patterns are already covered. Switch the soma's feedback on."},
      {config.largestWeight() < 0.7F * defaults.cap, Setting::Cap,
       "The cap spreads a segment's weight over more inputs than a feature has. Raise it to", defaults.cap},
      {config.rate < defaults.rate / 3, Setting::Rate,
       "The weights are barely moving. Raise the learning rate to", defaults.rate},
      {config.rate > defaults.rate * 3, Setting::Rate,
       "Each pattern undoes the last. Lower the learning rate to", defaults.rate},
      {symptom != Symptom::Saturated && config.threshold < defaults.threshold, Setting::Threshold,
       "The soma is active before anything is learned, which pushes segments off every pattern. Raise its "
       "threshold to",
       defaults.threshold},
      {!silent && config.threshold > defaults.threshold, Setting::Threshold,
       "The soma is too quiet to hold the segments back. Lower its threshold to", defaults.threshold},
      {config.gain < defaults.gain / 2, Setting::Gain,
       "The soma answers every pattern alike. Raise its gain to", defaults.gain},
      {true, Setting::Patterns,
       silent ? "These patterns have too little in common. Try less noise, or larger features."
              : "These features are hard to tell apart. Try less noise, less overlap, or more time."},
  };
}

}  // namespace

std::optional<Diagnosis> diagnose(const DendriticNeuron& neuron, const PatternSource& source,
                                  const FeatureScore& score) {
  // Every segment starts silent.
  if (neuron.steps() < defaultSchedule(source).unrewarded / 2) return {};
  const std::optional<Symptom> symptom = symptomOf(score, source.kind() == PatternSource::Kind::Features);
  if (!symptom) return {};

  const DendriticConfig& config = neuron.config();
  const DendriticConfig defaults = defaultConfig(source, config.segments, config.synapses);
  const bool blank = source.featureCount() == 0 && source.trainingRows().inputs.empty();
  for (const auto& [applies, setting, advice, suggested] :
       possibleCauses(config, defaults, blank, *symptom)) {
    if (!applies) continue;
    const std::string value = suggested ? concat(" ", rounded(*suggested, 2), ".") : "";
    return Diagnosis{setting, suggested, concat(described(*symptom, score), " ", advice, value)};
  }
  return {};
}

}  // namespace lab
