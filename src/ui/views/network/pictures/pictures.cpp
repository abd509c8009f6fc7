#include "ui/views/network/pictures/pictures.hpp"

#include <limits>

#include "engine/network/kernels/tile.hpp"
#include "scenes/network/run/sliced_work.hpp"

namespace lab::network_view {
namespace {

constexpr double playingBudget = 1.2 * workPerMillisecond;
constexpr double pausedBudget = 8 * workPerMillisecond;
// Keeps the working memory small however many rows there are.
constexpr int mostAtOnce = 480;
constexpr int graphSteps = 360;
// A picture that changes a lot does so less than three times a second.
constexpr double leapSeconds = 0.36;

// The side of a grid that takes about this much work.
int sideFor(double work, const NetworkShape& shape, int least, int most) {
  return std::clamp(static_cast<int>(std::sqrt(work / forwardWork(shape))), least, most);
}

int thumbnailSideFor(const NetworkShape& shape, bool sharp) {
  int widest = 1;
  for (const int units : shape.hidden) widest = std::max(widest, units);
  const int useful = widest <= 4 ? 40 : widest <= 16 ? 24 : widest <= 48 ? 14 : 10;
  return sideFor(sharp ? pausedBudget : playingBudget / 4, shape, 7, useful);
}

}  // namespace

bool PictureMaker::refit(const NetworkScene& scene) {
  const bool samePlane = plane_.suits(scene);
  if (samePlane && shown_.network.shape() == scene.network().shape()) return false;
  if (!samePlane) plane_ = NetworkPlane(scene);
  begin(scene, false, {});
  work(scene.problem(), std::numeric_limits<double>::infinity());
  std::swap(shown_, next_);
  stage_ = Idle;
  return true;
}

void PictureMaker::advance(Ui& ui, const NetworkScene& scene, std::optional<UnitPlace> focus) {
  if (!plane_.coloured) focus.reset();
  const Pictures& newest = stage_ == Idle ? shown_ : next_;
  const bool outdated = newest.examplesSeen != scene.examplesSeen() || newest.network != scene.network() ||
                        newest.projection.upsideDown != scene.upsideDown() || newest.focus != focus;
  if (outdated && (stage_ == Idle || next_.sharp)) {
    begin(scene, false, focus);
  } else if (stage_ == Idle && !shown_.sharp && !ui.motion.fast) {
    begin(scene, true, focus);
  }
  if (stage_ == Idle) return;
  ui.animate();
  work(scene.problem(), ui.motion.playing ? playingBudget : pausedBudget);
  if (stage_ != Finished) return;
  stage_ = Idle;
  // Flat out, the points of the hidden space jump about even where the field stands still.
  const bool leaps = ui.motion.fast && (ui.workspace.figure().speed() == Speed::FlatOut || wouldFlash());
  if (!leaps || leaps_.due(ui, leapSeconds)) std::swap(shown_, next_);
}

bool PictureMaker::wouldFlash() const {
  const bool byCells = plane_.coloured && shown_.side == next_.side;
  const int classes = next_.network.shape().classes;
  const std::size_t count = byCells ? next_.shades.size() : next_.markResults.size();
  std::size_t leaps = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (!byCells) {
      leaps += classes > 0 && next_.markResults[i].answer != shown_.markResults[i].answer ? 1 : 0;
      continue;
    }
    const float now = next_.shades[i];
    const float before = shown_.shades[i];
    leaps += std::abs(now - before) > 0.2F || (now < 0) != (before < 0) ? 1 : 0;
  }
  return leaps > count / 10;
}

void PictureMaker::begin(const NetworkScene& scene, bool sharp, std::optional<UnitPlace> focus) {
  const NetworkShape& shape = scene.network().shape();
  next_.network = scene.network();
  next_.examplesSeen = scene.examplesSeen();
  next_.sharp = sharp;
  next_.focus = focus;
  next_.side = sharp ? sideFor(40 * pausedBudget, shape, 96, 200) : sideFor(playingBudget / 2, shape, 32, 80);
  next_.isGraph = scene.isGraph();
  if (next_.isGraph) next_.side = graphSteps;
  next_.thumbnailSide = thumbnailSideFor(shape, sharp);
  if (!plane_.coloured) next_.side = next_.thumbnailSide = 0;
  next_.shades.clear();
  next_.focusOutputs.clear();
  next_.markResults.clear();
  next_.projection.upsideDown = scene.upsideDown();
  hiddenOutputs_.clear();
  stage_ = Thumbnails;
  done_ = 0;
}

void PictureMaker::work(const Problem& problem, double budget) {
  const double perRow = forwardWork(next_.network.shape());
  while (stage_ != Finished && budget > 0) {
    // Whole tiles, so that no rows are wasted.
    const int most =
        Tile::height * (1 + static_cast<int>(std::fmin(budget / perRow, mostAtOnce)) / Tile::height);
    const bool whole = stage_ == Thumbnails || stage_ == Layout;
    const int rows = stage_ == Thumbnails ? computeThumbnails(problem)
                     : stage_ == Cells    ? computeCells(problem, most)
                     : stage_ == Marks    ? computeMarks(problem, most)
                                          : layOut();
    const int taken = whole ? rows : std::min(most, rows - done_);
    budget -= taken * perRow;
    done_ += taken;
    if (done_ < rows) continue;
    stage_ = static_cast<Stage>(stage_ + 1);
    done_ = 0;
  }
}

int PictureMaker::computeThumbnails(const Problem& problem) {
  const int cells = next_.thumbnailSide * next_.thumbnailSide;
  next_.thumbnailInputs.clear();
  if (cells > 0) plane_.encodeCells(problem, next_.thumbnailSide, 0, cells, next_.thumbnailInputs);
  next_.thumbnails.compute(next_.network, next_.thumbnailInputs, Predictions::Keep::EveryUnit);
  return cells;
}

int PictureMaker::computeCells(const Problem& problem, int most) {
  const int cells = next_.isGraph ? next_.side : next_.side * next_.side;
  if (cells == 0) return 0;
  inputs_.clear();
  plane_.encodeCells(problem, next_.side, done_, std::min(most, cells - done_), inputs_);
  predictions_.compute(next_.network, inputs_,
                       next_.focus ? Predictions::Keep::EveryUnit : Predictions::Keep::Outputs);
  plane_.appendShades(problem, predictions_, next_.shades);
  if (next_.focus) next_.focusOutputs.append_range(predictions_.unit(next_.focus->layer, next_.focus->unit));
  return cells;
}

int PictureMaker::computeMarks(const Problem& problem, int most) {
  const int count = static_cast<int>(plane_.marks.size());
  const auto marks = std::span(plane_.marks).subspan(done_, std::min(most, count - done_));
  inputs_.clear();
  for (const NetworkPlane::Mark& mark : marks)
    inputs_.append_range((mark.test         ? problem.test()
                          : mark.validation ? problem.validation()
                                            : problem.train())
                             .examples.row(mark.index));
  predictions_.compute(next_.network, inputs_, Predictions::Keep::EveryUnit);
  for (int i = 0; i < std::ssize(marks); ++i)
    next_.markResults.push_back({problem.answer(predictions_, i), true, {}});

  const std::vector<int>& hidden = next_.network.shape().hidden;
  const int units = hidden.empty() ? 0 : hidden.back();
  hiddenOutputs_.resize(next_.markResults.size() * units);
  for (int unit = 0; unit < units; ++unit) {
    std::size_t at = static_cast<std::size_t>(done_) * units + unit;
    for (const float output : predictions_.unit(static_cast<int>(hidden.size()) - 1, unit))
      hiddenOutputs_[std::exchange(at, at + units)] = output;
  }
  if (plane_.isWhole() || !plane_.coloured) return count;

  inputs_.clear();
  for (const NetworkPlane::Mark& mark : marks)
    problem.encode(plane_.rowAt(plane_.placeOf(problem.data().row(mark.row), 0)), inputs_);
  predictions_.compute(next_.network, inputs_);
  for (int i = 0; i < std::ssize(marks); ++i) {
    Pictures::MarkResult& result = next_.markResults[done_ + i];
    const double flattened = problem.answer(predictions_, i);
    result.onSlice = problem.data().classCount() > 0
                         ? flattened == result.answer
                         : std::abs(plane_.shadeOf(flattened) - plane_.shadeOf(result.answer)) < 0.1F;
  }
  return count;
}

int PictureMaker::layOut() {
  const std::vector<int>& hidden = next_.network.shape().hidden;
  if (hidden.empty()) return 0;
  const std::size_t units = hidden.back();
  next_.projection.fit(next_.network, hiddenOutputs_);
  for (std::size_t i = 0; i < next_.markResults.size(); ++i)
    next_.markResults[i].hiddenPlace =
        next_.projection.place(std::span(hiddenOutputs_).subspan(i * units, units));
  return 0;
}

}  // namespace lab::network_view
