// The dendritic neuron as a Python program.
#include "scenes/dendrite/exports/dendrite_exports.hpp"
#include "workspace/results/python.hpp"

namespace lab {

Script pythonScriptOf(const DendriteScene& scene) {
  const Synapses& wiring = scene.neuron().synapses();
  std::string code =
      concat("import math\n\ngain = ", exact(scene.gain()), "\nthreshold = ", exact(scene.threshold()),
             "\n# For each segment: its weight at the soma, the inputs that it reads, and their weights.\n"
             "segments = [\n");
  for (int j = 0; j < wiring.segmentCount(); ++j) {
    code += concat("    (", exactSingle(scene.neuron().somaWeights()[j]), ", ",
                   wiring.fullyConnected() ? concat("range(", wiring.inputCount(), ")")
                                           : pythonList(wiring.sourcesOf(j)),
                   ", ", pythonList(wiring.weightsOf(j)), "),\n");
  }
  code += concat(R"(]


def segment_output(inputs, weights, on):
    total = sum(weight for i, weight in zip(inputs, weights) if i in on)
    return 1 if total >= )",
                 scene.jump() ? exactSingle(segmentThreshold) : "1", R"( else total


def soma(on):
    """`on` is the set of inputs that are on, counted from 0."""
    drive = sum(v * segment_output(inputs, weights, on) for v, inputs, weights in segments)
    return (1 + math.tanh(gain * (drive - threshold) / 2)) / 2  # the sigmoid


def predict(on):
    return 1 if soma(on) > 0.5 else 0


on = set()",
                 pythonList(scene.shownInputs().indices()),
                 ")\nprint(\"soma\", soma(on), \"output\", predict(on))\n");
  return {"Python", code};
}

}  // namespace lab
