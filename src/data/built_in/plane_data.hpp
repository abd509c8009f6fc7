// Generated points in the plane, with the inputs x and y. All but XOR's corners and the moons have
// the geometry, counts and noise of TensorFlow Playground's sets.
#pragma once

#include <cstdint>

#include "data/core/dataset.hpp"

namespace lab {

// Class 1 is Playground's positive, blue class. Plane and Hills have a quantity to predict, which
// Playground calls its plane and its Gaussian regression sets.
enum class PlaneData : std::uint8_t { Xor, Quadrants, Circle, Gaussians, Spiral, Moons, Plane, Hills };

// The sets are drawn for a view of ±planeReach, except XOR's corners, which are at 0 and 1.
constexpr double planeReach = 6;
// Playground's slider shows noise as 0 to 50.
constexpr double maxNoise = 0.5;

// 500 points in classes, or 1,200 with a quantity. XOR is always its four corners, without noise.
Dataset planeData(PlaneData kind, double noise, std::uint64_t seed);

}  // namespace lab
