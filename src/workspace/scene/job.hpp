// Long work that belongs to a scene, such as scoring every row or training fifty seeds. It is done in
// slices, so that the page stays live, and its result never depends on how it was sliced.
//
//   while (job.progress()) job.work(4 * workPerMillisecond);
//
// The scene drops a job's work when the set-up that it was for changes.
#pragma once

#include <optional>

namespace lab {

// Work is counted in multiplications, never in time. This is about a millisecond on a laptop.
constexpr double workPerMillisecond = 5e6;

class Job {
 public:
  enum class Kind {
    // Works out figures that follow from the scene as it stands. It starts by itself, and stores nothing.
    Measuring,
    // The same, but its work comes to an end even while the scene is playing, so it is not held back then.
    Judging,
    // Runs beside the scene's own training when asked. Its results are part of the scene's state.
    Trying,
    // Trains the scene's own model, so playing waits for it.
    Training
  };

  Job(const char* key, Kind kind) : key_(key), kind_(kind) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  const char* key() const { return key_; }
  Kind kind() const { return kind_; }

  // The share that is done, or nothing if no work is waiting.
  virtual std::optional<double> progress() const = 0;
  // Does about this much of the waiting work, and always some. The amount may be infinite.
  virtual void work(double amount) = 0;

  // For a job that runs only when asked.
  virtual void start() {}
  virtual void stop() {}

 protected:
  ~Job() = default;

 private:
  const char* key_;
  Kind kind_;
};

}  // namespace lab
