#include "engine/spiking/spiking_neuron.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "engine/numerics/simd.hpp"

namespace lab {
namespace {

// An input's chance of spiking in a millisecond.
constexpr double spikeChanceOn = 0.2;
constexpr double spikeChanceOff = 0.001;
// A spike adds this share of its synapse's weight to the segment's voltage.
constexpr float spikeSize = 0.25F;

// What is left after a millisecond.
constexpr float voltageKept = 0.95F;
constexpr float glutamateKept = 0.9F;
constexpr float backSpikeKept = 0.95F;

// In milliseconds.
constexpr float dendriticSpikeLength = 10;
constexpr float firingLength = 20;
constexpr float somaLag = 5;
constexpr int refractoryLength = 2;

constexpr float backSpikeStrength = 0.45F;
constexpr float calciumRate = 0.1F;
constexpr float weightStep = 3e-5F;
constexpr float budget = 0.85F;
constexpr float cap = 1;

Synapses startingSynapses(int inputs, int segments, std::uint64_t seed) {
  Random random(seed, Stream::Weights);
  return {inputs, segments, inputs, random, budget, cap};
}

}  // namespace

SpikingNeuron::SpikingNeuron(int inputs, int segments, std::uint64_t seed)
    : random_(seed, Stream::Data),
      synapses_(startingSynapses(inputs, segments, seed)),
      shares_(synapses_.stride()),
      inputSpikes_(inputs),
      glutamate_(inputs),
      voltages_(synapses_.stride()),
      spikeTimers_(synapses_.stride()),
      timeSpiking_(synapses_.stride()),
      outputs_(synapses_.stride()),
      fired_(segments),
      calcium_(synapses_.stride() * inputs) {
  std::fill_n(shares_.begin(), segments, 1 / static_cast<float>(segments));
}

void SpikingNeuron::present(const Bits& pattern, const SpikingRule& rule,
                            const std::function<void()>& afterEachMillisecond) {
  comeToRest();
  for (int time = 0; time < patternMilliseconds; ++time) {
    receive(pattern, time < onMilliseconds);
    driveSoma(spikeDendrites(), rule.backPropagation);
    if (rule.learning) learnFromCalcium(rule);
    if (afterEachMillisecond) afterEachMillisecond();
  }
  for (std::size_t j = 0; j < fired_.size(); ++j) fired_[j] = timeSpiking_[j] >= firingLength ? 1 : 0;
  if (!rule.learning) return;
  synapses_.applyBudget(budget, cap);
  rowUpdates_ += synapses_.inputCount();
}

void SpikingNeuron::comeToRest() {
  std::ranges::fill(glutamate_, 0);
  for (AlignedFloats* values : {&voltages_, &spikeTimers_, &timeSpiking_, &calcium_})
    std::ranges::fill(*values, 0);
  somaVoltage_ = backSpike_ = 0;
  refractory_ = rowUpdates_ = 0;
}

// Voltages leak away, and each input that spikes releases glutamate and tops them up.
void SpikingNeuron::receive(const Bits& pattern, bool on) {
  const int stride = synapses_.stride();
  float* voltages = voltages_.data();
  for (int j = 0; j < stride; j += laneCount) storeLanes(voltages + j, loadLanes(voltages + j) * voltageKept);

  inputSpikes_.reset(synapses_.inputCount());
  // A local copy stays in a register.
  Random draws = random_;
  for (int input = 0; input < synapses_.inputCount(); ++input) {
    glutamate_[input] *= glutamateKept;
    if (!draws.chance(on && pattern[input] ? spikeChanceOn : spikeChanceOff)) continue;
    inputSpikes_.set(input);
    glutamate_[input] = 1;
    const float* weights = std::as_const(synapses_).row(input).data();
    for (int j = 0; j < stride; j += laneCount)
      storeLanes(voltages + j, loadLanes(voltages + j) + loadLanes(weights + j) * spikeSize);
  }
  random_ = draws;
}

// A segment puts out its voltage, or 1 during a dendritic spike. Returns the mean of those outputs.
float SpikingNeuron::spikeDendrites() {
  const Lanes zero(0);
  const Lanes one(1);
  Lanes drive(0);
  for (int j = 0; j < synapses_.stride(); j += laneCount) {
    const Lanes voltage = loadLanes(&voltages_[j]);
    const Lanes lastTimer = loadLanes(&spikeTimers_[j]);
    const Lanes timer = xsimd::select(voltage >= Lanes(segmentThreshold), Lanes(dendriticSpikeLength),
                                      xsimd::select(lastTimer > zero, lastTimer - one, zero));
    const Lanes output = xsimd::select(timer > zero, one, voltage);
    storeLanes(&spikeTimers_[j], timer);
    storeLanes(&timeSpiking_[j], loadLanes(&timeSpiking_[j]) + xsimd::select(timer > zero, one, zero));
    storeLanes(&outputs_[j], output);
    drive += output * loadLanes(&shares_[j]);
  }
  return addedUp(drive);
}

void SpikingNeuron::driveSoma(float drive, bool backPropagation) {
  backSpike_ *= backSpikeKept;
  somaSpiked_ = false;
  if (refractory_ > 0) {
    --refractory_;
    return;
  }
  somaVoltage_ += (drive - somaVoltage_) / somaLag;
  if (somaVoltage_ < somaSpikeThreshold) return;
  somaSpiked_ = true;
  somaVoltage_ = 0;
  refractory_ = refractoryLength;
  if (backPropagation) backSpike_ = 1;
}

// Calcium flows in where glutamate meets voltage. A little weakens the synapse, and a lot strengthens it.
void SpikingNeuron::learnFromCalcium(const SpikingRule& rule) {
  const int stride = synapses_.stride();
  const float* outputs = outputs_.data();
  const Lanes fromSoma(backSpikeStrength * backSpike_);
  const Lanes weakenAbove(rule.weakenAbove);
  const Lanes strengthenAbove(rule.strengthenAbove);
  for (int input = 0; input < synapses_.inputCount(); ++input) {
    // Until its input first spikes, a synapse has no calcium and gets none.
    if (glutamate_[input] == 0) continue;
    ++rowUpdates_;
    const Lanes glutamate(glutamate_[input]);
    float* calciums = &calcium_[input * stride];
    float* weights = synapses_.row(input).data();
    for (int j = 0; j < stride; j += laneCount) {
      Lanes calcium = loadLanes(calciums + j);
      calcium += calciumRate * (glutamate * (loadLanes(outputs + j) + fromSoma) - calcium);
      const Lanes change = xsimd::select(calcium > strengthenAbove, Lanes(weightStep),
                                         xsimd::select(calcium > weakenAbove, Lanes(-weightStep), Lanes(0)));
      storeLanes(calciums + j, calcium);
      storeLanes(weights + j, loadLanes(weights + j) + change);
    }
  }
}

void SpikingNeuron::archive(Archive& archive) {
  archive.part("random", random_);
  archive.part("synapses", synapses_);
}

}  // namespace lab
