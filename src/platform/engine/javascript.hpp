// Values crossing between C++ and JavaScript.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "base/archive.hpp"
#include "base/value.hpp"
#include "workspace/parameters/parameter_set.hpp"

namespace lab {

using emscripten::val;

val toJs(const Value& value);
// Anything that JSON cannot hold, or that is nested too deeply, becomes null.
Value fromJs(const val& value);

val toJs(const Settings& settings);
Settings settingsFromJs(const val& pairs);
val describe(const ParameterSet& set);

val bytesToJs(const Bytes& bytes);
Bytes bytesFromJs(const val& array);

// A failure crosses as its message, and success as undefined: see `orThrow` in web/engine/native/bindings.ts.
val toJs(const Result<>& result);

}  // namespace lab
