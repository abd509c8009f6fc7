#include "workspace/results/trace.hpp"

#include <algorithm>

namespace lab {

Trace::Trace(int seriesCount, int firstInterval, int mostSamples)
    : series_(seriesCount), interval_(std::max(1, firstInterval)), mostSamples_(mostSamples / 2 * 2) {}

void Trace::run(std::int64_t seen, int examples, const std::function<bool(int)>& train,
                const std::function<void()>& sample) {
  if (size() == 0) sample();
  while (examples > 0) {
    const std::int64_t untilDue = interval_ - seen % interval_;
    const int count = static_cast<int>(std::min<std::int64_t>(examples, untilDue));
    if (!train(count)) return;
    seen += count;
    examples -= count;
    if (count == untilDue) sample();
  }
}

void Trace::record(const std::vector<float>& figures) {
  for (std::size_t i = 0; i < series_.size(); ++i) series_[i].push_back(figures[i]);
  if (size() <= mostSamples_) return;
  for (auto& values : series_) {
    for (std::size_t i = 0; 2 * i < values.size(); ++i) values[i] = values[2 * i];
    values.resize(mostSamples_ / 2 + 1);
  }
  interval_ *= 2;
}

void Trace::amend(int sample, const std::vector<float>& figures) {
  for (std::size_t i = 0; i < series_.size(); ++i) series_[i][sample] = figures[i];
}

std::vector<double> Trace::sampleTimes() const {
  std::vector<double> times(size());
  for (int i = 0; i < size(); ++i) times[i] = static_cast<double>(i * interval_);
  return times;
}

void Trace::archive(Archive& archive) {
  archive.value("interval", interval_, 1, std::int64_t{1} << 48);
  for (std::size_t i = 0; i < series_.size(); ++i) {
    // A series that was added in a later release.
    if (i > 0 && archive.loading() && !archive.has(concat(i))) {
      series_[i].assign(size(), 0);
      continue;
    }
    archive.list(concat(i), series_[i], mostSamples_);
    archive.require(series_[i].size() == series_.front().size(), "samples");
  }
}

}  // namespace lab
