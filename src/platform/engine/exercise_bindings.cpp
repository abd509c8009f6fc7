// Exercises as JavaScript sees them. web/engine/native/bindings.ts has the types.
#include "course/exercises/exercise.hpp"
#include "platform/engine/javascript.hpp"

namespace lab {
namespace {

Value factsToValue(const Settings& facts) {
  Value::Object object;
  for (const auto& [key, value] : facts) object.push_back({key, value});
  return object;
}

Value showingToValue(const Showing& showing) {
  return Value::Object{{"link", showing.link}, {"steps", showing.steps}, {"weights", showing.weights}};
}

// An unknown key gives its message in place of the result.
val with(const std::string& key, double seed, const std::function<Value(const Exercise&)>& use) {
  const auto exercise = makeExercise(key, static_cast<std::uint64_t>(seed));
  return exercise ? toJs(use(*exercise)) : val(exercise.error());
}

val question(const std::string& key, double seed) {
  return with(key, seed, [](const Exercise& exercise) {
    Value::Array blanks;
    for (const Blank& blank : exercise.blanks)
      blanks.emplace_back(Value::Object{{"key", blank.key}, {"options", blank.options}});
    return Value::Object{{"facts", factsToValue(exercise.facts)},
                         {"blanks", blanks},
                         {"scene", showingToValue(exercise.before)},
                         {"doneInScene", static_cast<bool>(exercise.answerIn)}};
  });
}

val solution(const std::string& key, double seed) {
  return with(key, seed, [](const Exercise& exercise) { return writeAnswer(exercise, exercise.solve()); });
}

Value markToValue(const Exercise& exercise, const Result<Answer>& answer) {
  if (!answer) return Value::Object{{"unreadable", answer.error()}};
  const Mark mark = exercise.judge(*answer);
  return Value::Object{{"correct", mark.slip.empty()},
                       {"slip", mark.slip},
                       {"facts", factsToValue(mark.facts)},
                       {"answer", writeAnswer(exercise, *answer)},
                       {"scene", exercise.after ? showingToValue(exercise.after(*answer)) : Value()}};
}

val markTyped(const std::string& key, double seed, const val& typed) {
  return with(key, seed, [&](const Exercise& exercise) {
    return markToValue(exercise, readAnswer(exercise, emscripten::vecFromJSArray<std::string>(typed)));
  });
}

val markScene(const std::string& key, double seed, const Workspace& workspace) {
  return with(key, seed, [&](const Exercise& exercise) {
    return markToValue(exercise, exercise.answerIn ? exercise.answerIn(workspace) : failure("scene"));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(exercises) {
  emscripten::function("exerciseKeys", +[] { return toJs(exerciseKeys()); });
  emscripten::function("exerciseQuestion", question);
  emscripten::function("exerciseSolution", solution);
  emscripten::function("markTyped", markTyped);
  emscripten::function("markScene", markScene);
}

}  // namespace lab
