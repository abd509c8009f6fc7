// Changes a network's shape and keeps what it has learned. Each function returns the new network.
// The caller first checks the new shape against its limits, with NetworkShape::check.
//
//   trainer.setNetwork(withHidden(trainer.network(), {8, 9}, seed));
#pragma once

#include <cstdint>
#include <vector>

#include "engine/network/model/network.hpp"

namespace lab {

// The new input takes the place `input`, with zero weights.
Network withInput(const Network& network, int input);
Network withoutInput(const Network& network, int input);

// The new hidden layer takes the place `layer`. It relays its signals through the straightest part
// of the activation, so the outputs change little if it is as wide as the layer before or after it.
Network withLayer(const Network& network, int layer, int units, std::uint64_t seed);
// Joins the layer's neighbours as if its activation were straight. Its bends are lost.
Network withoutLayer(const Network& network, int layer);

// Reaches the given hidden layers by adding and removing last layers and last units. A new unit listens
// through random weights and speaks through zero ones, so the outputs stay as they were until it learns.
Network withHidden(const Network& network, const std::vector<int>& hidden, std::uint64_t seed);

}  // namespace lab
