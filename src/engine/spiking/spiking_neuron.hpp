// A dendritic neuron simulated a millisecond at a time, whose synapses learn from their calcium.
// docs/models/spiking.md gives the equations.
//
//   SpikingNeuron neuron(64, 100, seed);
//   neuron.present(pattern.inputs, {});                                   // 100 ms of learning
//   neuron.present(pattern.inputs, {}, [&] { plot(neuron.voltage(0)); });  // watching each one
//   counts.add(neuron.fired(), pattern.features);
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/dendritic/config.hpp"
#include "engine/dendritic/synapses.hpp"

namespace lab {

// A pattern's inputs are on at first, and then the neuron falls quiet.
constexpr int patternMilliseconds = 100;
constexpr int onMilliseconds = 60;
constexpr float somaSpikeThreshold = 0.22F;

struct SpikingRule {
  bool learning = true;
  // Whether the soma's spike travels back to the synapses.
  bool backPropagation = true;
  // Calcium between the two weakens a synapse.
  float weakenAbove = 0.33F;
  float strengthenAbove = 0.56F;
};

class SpikingNeuron {
 public:
  // Each segment has a synapse for every input.
  SpikingNeuron(int inputs, int segments, std::uint64_t seed);

  // Every pattern starts from rest, so only the weights carry anything over.
  void present(const Bits& pattern, const SpikingRule& rule,
               const std::function<void()>& afterEachMillisecond = {});

  // The latest millisecond.
  const Bits& inputSpikes() const { return inputSpikes_; }
  float voltage(int segment) const { return voltages_[segment]; }
  bool dendriticSpike(int segment) const { return spikeTimers_[segment] > 0; }
  float somaVoltage() const { return somaVoltage_; }
  bool somaSpiked() const { return somaSpiked_; }
  float backSpike() const { return backSpike_; }
  float calcium(int segment, int input) const { return calcium_[input * synapses_.stride() + segment]; }

  // The latest pattern: 1 for each segment that spent 20 ms or more in a dendritic spike.
  std::span<const std::uint8_t> fired() const { return fired_; }
  // How many times that pattern had a synapse's calcium or weight worked out.
  int synapseUpdates() const { return rowUpdates_ * synapses_.segmentCount(); }

  const Synapses& synapses() const { return synapses_; }
  // Load into a neuron of the same sizes.
  void archive(Archive& archive);

 private:
  void comeToRest();
  void receive(const Bits& pattern, bool on);
  float spikeDendrites();
  void driveSoma(float drive, bool backPropagation);
  void learnFromCalcium(const SpikingRule& rule);

  Random random_;
  Synapses synapses_;
  // Each segment's share of the soma's drive, and 0 for the padding.
  AlignedFloats shares_;

  // For each input.
  Bits inputSpikes_;
  std::vector<float> glutamate_;
  // For each segment.
  AlignedFloats voltages_, spikeTimers_, timeSpiking_, outputs_;
  std::vector<std::uint8_t> fired_;
  // Laid out as the weights are.
  AlignedFloats calcium_;
  float somaVoltage_ = 0;
  bool somaSpiked_ = false;
  int refractory_ = 0;
  float backSpike_ = 0;
  int rowUpdates_ = 0;
};

}  // namespace lab
