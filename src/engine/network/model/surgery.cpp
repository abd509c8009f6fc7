#include "engine/network/model/surgery.hpp"

#include <algorithm>

#include "engine/numerics/random.hpp"

namespace lab {
namespace {

// A network of the given shape, with valueAt(layer, unit, input) for each weight and bias.
template <class ValueAt>
Network rebuilt(const Network& old, const NetworkShape& shape, ValueAt valueAt) {
  Network network(shape, old.activation());
  forEachParameter(shape, [&](int layer, int unit, int input) {
    network.setWeight(layer, unit, input, valueAt(layer, unit, input));
  });
  return network;
}

// Inserts `change` silent signals at `place` among those that `reader` takes, or removes -change.
// The signals are the units of the layer before, or the network's inputs.
Network withSignals(const Network& old, int reader, int place, int change) {
  NetworkShape shape = old.shape();
  (reader == 0 ? shape.inputs : shape.hidden[reader - 1]) += change;
  return rebuilt(old, shape, [&](int layer, int unit, int input) {
    if (layer == reader || layer == reader - 1) {
      int& signal = layer == reader ? input : unit;
      if (signal >= place && signal < place + change) return 0.0F;
      if (signal >= place) signal -= change;
    }
    return old.weight(layer, unit, input);
  });
}

// Gives the layer's units from `first` on their starting weights. No two places share a draw.
void initialiseFrom(Network& network, int layer, int first, std::uint64_t seed) {
  const std::uint64_t place = network.shape().parameterCount() * (NetworkShape::maxHiddenLayers + 1) + layer;
  Random random(seed ^ (place << 32), Stream::Weights);
  for (int unit = first; unit < network.shape().unitCount(layer); ++unit)
    network.initialiseUnit(layer, unit, Initialisation::Automatic, random);
}

Network withWidth(const Network& old, int layer, int units, std::uint64_t seed) {
  const int before = old.shape().hidden[layer];
  Network network = withSignals(old, layer + 1, std::min(before, units), units - before);
  initialiseFrom(network, layer, before, seed);
  return network;
}

// A unit relays a signal s as the score centre + gain·s. There its output is about
// offset + slope·score, from which the next layer recovers s.
struct Relay {
  double centre;
  double gain;
  double offset;
  double slope;
};

Relay relayFor(Activation activation) {
  const auto tangent = [activation](double centre, double gain) {
    const auto [value, slope] = activate(activation, centre);
    return Relay{centre, gain, value - slope * centre, slope};
  };
  using enum Activation;
  switch (activation) {
    case Step: return {-0.5, 1, 0.5, 1};  // exact for signals of 0 and 1
    case Sigmoid: return tangent(0, 0.5);
    case Tanh:
    case Sine: return tangent(0, 0.25);
    case Relu:
    case LeakyRelu:
    case Gelu:
    case Silu: return tangent(4, 0.5);
    case Dendrite: return tangent(-1, 0.25);
    case Linear: break;
  }
  return tangent(0, 1);
}

}  // namespace

Network withInput(const Network& network, int input) { return withSignals(network, 0, input, 1); }

Network withoutInput(const Network& network, int input) { return withSignals(network, 0, input, -1); }

Network withLayer(const Network& network, int layer, int units, std::uint64_t seed) {
  NetworkShape shape = network.shape();
  const int inputs = shape.inputCount(layer);
  const int readers = shape.unitCount(layer);
  shape.hidden.insert(shape.hidden.begin() + layer, units);

  // Too narrow to relay each input, the new layer can still relay each score of the layer after it.
  const bool relaysScores = units < inputs && units >= readers;
  const int relayed = relaysScores ? readers : std::min(units, inputs);
  const auto toRelay = [&](int unit, int input) -> double {
    return relaysScores ? network.weight(layer, unit, input) : unit == input;
  };
  const auto fromRelay = [&](int reader, int unit) -> double {
    return relaysScores ? reader == unit : network.weight(layer, reader, unit);
  };
  const Relay relay = relayFor(network.activation());
  const double restingOutput = relay.offset + relay.slope * relay.centre;
  const double recovery = 1 / (relay.gain * relay.slope);

  Network deeper = rebuilt(network, shape, [&](int at, int unit, int input) -> double {
    if (at < layer) return network.weight(at, unit, input);
    if (at > layer + 1) return network.weight(at - 1, unit, input);
    if (at == layer)
      return unit < relayed ? relay.gain * toRelay(unit, input) + (input == inputs ? relay.centre : 0) : 0;
    if (input < units) return input < relayed ? recovery * fromRelay(unit, input) : 0;
    double bias = relaysScores ? 0 : network.bias(layer, unit);
    for (int from = 0; from < relayed; ++from) bias -= recovery * fromRelay(unit, from) * restingOutput;
    return bias;
  });
  initialiseFrom(deeper, layer, relayed, seed);
  return deeper;
}

Network withoutLayer(const Network& network, int layer) {
  NetworkShape shape = network.shape();
  const int units = shape.hidden[layer];
  shape.hidden.erase(shape.hidden.begin() + layer);
  const Relay relay = relayFor(network.activation());
  return rebuilt(network, shape, [&](int at, int unit, int input) -> double {
    if (at != layer) return network.weight(at < layer ? at : at + 1, unit, input);
    const bool isBias = input == shape.inputCount(layer);
    double sum = isBias ? network.bias(layer + 1, unit) : 0;
    for (int via = 0; via < units; ++via)
      sum += network.weight(layer + 1, unit, via) *
             (relay.slope * network.weight(layer, via, input) + (isBias ? relay.offset : 0));
    return sum;
  });
}

Network withHidden(const Network& network, const std::vector<int>& hidden, std::uint64_t seed) {
  Network changed = network;
  const int wanted = static_cast<int>(hidden.size());
  const int had = network.shape().layerCount() - 1;
  for (int layer = had - 1; layer >= wanted; --layer) changed = withoutLayer(changed, layer);
  for (int layer = 0; layer < wanted; ++layer)
    changed = (layer < had ? withWidth : withLayer)(changed, layer, hidden[layer], seed);
  return changed;
}

}  // namespace lab
