#include "engine/dendritic/step_record.hpp"

namespace lab {

SegmentUpdate StepRecord::segment(int index) const {
  SegmentUpdate update{
      sums[index], outputs[index], ruleSteps[index], somaWeightsBefore[index], somaWeightsAfter[index], {}};
  for (int k = 0; k < before.synapsesEach(); ++k) {
    const int source = before.source(index, k);
    const float input = (inputs[source] ? 1.0F : 0.0F) - (means.empty() ? 0 : means[source]);
    const float old = before.weight(index, k);
    const float rule = update.ruleStep * input;
    const float now = after.weight(index, k);
    update.synapses.push_back({source, input, old, rule, now - (old + rule), now});
  }
  return update;
}

}  // namespace lab
