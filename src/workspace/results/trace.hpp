// A few figures sampled along a run, for plotting. When it fills up it drops every other sample and
// samples half as often, so its size is bounded and depends only on the number of examples seen.
//
//   trace.run(seen, examples, [&](int count) { return train(count); }, [&] { trace.record({loss()}); });
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/archive.hpp"

namespace lab {

class Trace {
 public:
  Trace(int seriesCount, int firstInterval, int mostSamples = 200);

  // Calls `train` for `examples` in all, pausing for `sample` whenever one is due. `sample` must
  // call record. `train` returns false to stop early.
  void run(std::int64_t seen, int examples, const std::function<bool(int)>& train,
           const std::function<void()>& sample);
  // Adds the next sample. The first is of the untrained model.
  void record(const std::vector<float>& figures);
  // Replaces a sample, for figures that are costly and so are worked out later.
  void amend(int sample, const std::vector<float>& figures);

  int size() const { return static_cast<int>(series_.front().size()); }
  std::span<const float> series(int index) const { return series_[index]; }
  // Sample i was taken after i × interval() examples.
  std::int64_t interval() const { return interval_; }
  // The examples seen at each sample.
  std::vector<double> sampleTimes() const;

  void archive(Archive& archive);

 private:
  std::vector<std::vector<float>> series_;
  std::int64_t interval_;
  int mostSamples_;
};

}  // namespace lab
