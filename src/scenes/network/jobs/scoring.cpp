#include "scenes/network/jobs/scoring.hpp"

#include <cmath>

#include "scenes/network/run/sliced_work.hpp"

namespace lab {
namespace {

// A pass that is longer than this would be out of date before it ended.
constexpr double longPass = 20 * workPerMillisecond;

}  // namespace

bool NetworkScoring::isLong() const {
  return problem_.isSampled() && problem_.data().rowCount() * forwardWork(run_.network().shape()) > longPass;
}

std::optional<double> NetworkScoring::progress() const {
  if (latest_ && !latest_->sampled && isPresent(*latest_)) return {};
  if (!pass_ || pass_->scored.sampled) return 0;
  return (pass_->train.result().rowCount + pass_->test.result().rowCount +
          pass_->validation.result().rowCount) /
         std::max(1.0, 1.0 * problem_.data().rowCount());
}

void NetworkScoring::work(double amount) {
  const bool hasMovedOn = pass_ && !pass_->scored.sampled && isLong() && !isPresent(pass_->scored);
  if (!pass_ || hasMovedOn) begin(isLong() && !(latest_ && isPresent(*latest_)));
  advance(amount);
}

void NetworkScoring::begin(bool sampled) {
  pass_ = Pass{{run_.network(), run_.trainer().examplesSeen(), sampled}};
}

void NetworkScoring::advance(double amount) {
  auto& [scored, train, test, validation] = *pass_;
  for (const auto& [evaluation, portion] :
       {std::pair{&train, &problem_.train()}, std::pair{&test, &problem_.test()},
        std::pair{&validation, &problem_.validation()}}) {
    const Examples& rows = scored.sampled ? portion->sample : portion->examples;
    amount = evaluation->advance(scored.network, rows, amount);
    if (!evaluation->covers(rows)) return;
  }
  scored.scores = {train.result(), problem_.hasTest() ? test.result() : train.result(), validation.result()};
  latest_ = std::move(scored);
  pass_.reset();
  ++version_;
}

void NetworkScoring::forget() {
  pass_.reset();
  latest_.reset();
}

const Scores& NetworkScoring::whole() {
  if (progress()) {
    begin(false);
    advance(INFINITY);
  }
  return latest_->scores;
}

const NetworkScoring::Scored& NetworkScoring::latest() {
  if (!latest_) {
    begin(isLong());
    advance(INFINITY);
  }
  return *latest_;
}

}  // namespace lab
