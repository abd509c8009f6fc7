// The dendritic neuron's weights as JSON, going out and coming back in.
#pragma once

#include "scenes/dendrite/scene/dendrite_scene.hpp"

namespace lab {

Value weightsOf(const DendriteScene& scene);
// One entry of their list of segments.
Value::Object segmentWeights(const DendriticNeuron& neuron, int segment);

// Weights from outside that have passed every check. The value must outlive this.
class GivenWeights {
 public:
  static Result<GivenWeights> checked(const Value& weights, int inputCount);

  // Whether the neuron has as many segments and synapses.
  bool fit(const DendriticNeuron& neuron) const;
  // The scene's settings, with the sizes and the soma that these weights need.
  Settings settingsFor(const DendriteScene& scene) const;
  // They must fit the neuron.
  void copyInto(DendriticNeuron& neuron) const;

 private:
  GivenWeights(const Value& weights, const Value::Array& segments, int synapsesEach)
      : weights_(&weights), segments_(&segments), synapsesEach_(synapsesEach) {}

  const Value* weights_;
  const Value::Array* segments_;
  int synapsesEach_;
};

}  // namespace lab
