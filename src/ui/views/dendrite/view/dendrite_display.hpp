// What the dendrite view's panels share: the activity on show, each segment's colour, and the selection.
#pragma once

#include "scenes/dendrite/scene/dendrite_scene.hpp"
#include "ui/views/dendrite/panels/input_grid.hpp"
#include "ui/views/dendrite/tree/tree_shape.hpp"
#include "ui/widgets/all.hpp"
#include "ui/widgets/readouts/verdict_callout.hpp"

namespace lab {

// When each stage of one pattern's slow motion starts, as a share of the whole.
struct Stages {
  static constexpr float summing = 0.15F;
  static constexpr float jumping = 0.36F;
  static constexpr float gathering = 0.5F;
  static constexpr float returning = 0.7F;
};

class DendriteDisplay {
 public:
  explicit DendriteDisplay(const DendriteScene& scene) : scene(scene) {}

  // Call at the start of each frame.
  void update(Ui& ui);

  int segmentCount() const { return scene.neuron().config().segments; }
  // A model without its rows has no patterns to be tested on.
  bool knowsFiringRates() const { return scored && scene.hasPatterns(); }
  // Its number and what it has learned.
  std::string describe(int segment) const;

  const DendriteScene& scene;
  // During fast play these are renewed a few times a second.
  DendriteScores scores;
  // A large neuron's first scores take a while. Until then they are blank, and nothing may be said of them.
  bool scored = false;
  std::optional<Diagnosis> diagnosis;
  InputGrid grid;
  std::optional<TreeGrowth> growth;
  // Nothing until a tree with this many segments has grown.
  std::optional<TreeShape> tree;

  // The step being animated, or null. Without one `phase` is 1.
  const StepRecord* animated = nullptr;
  float phase = 1;
  // The pattern on show, and the answer to it.
  Bits inputs;
  Response response;
  // Patterns pass too fast to see, so the next three are running means. Otherwise they are of that pattern.
  bool smoothed = false;
  std::vector<float> inputLight, firing;
  float soma = 0;

  // By feature, then segment: the share of the segment's weight that lies on the feature, or less if it
  // has too little weight to fire.
  std::vector<float> shares;
  // For each segment its colour, and how clearly it has learned something, from 0 to 1.
  std::vector<Colour> hues;
  std::vector<float> tuning;

  int selected = 0;
  // Until the learner picks a segment, the one with the largest sum is selected, and is not marked.
  bool picked = false;

 private:
  void updateScores(const Ui& ui);
  void updateActivity(const Ui& ui);
  void updateShares(Ui& ui);
  void updateHues(const Theme& theme);

  std::uint64_t revision_ = 0;
  std::uint64_t scoredRun_ = 0;
  // The shares of a large neuron are renewed a few features in each frame, in turn.
  int nextFeature_ = 0;
  int staleFeatures_ = 0;
  ChangePacer scorePacer_;
  DendriteTask gridTask_;
};

// Neighbouring features get colours far apart, and keep them when more are added.
Colour featureColour(const Theme& theme, int feature);

// The panels.
void drawTree(Ui& ui, DendriteDisplay& display);
void drawTreeMarks(Ui& ui, const DendriteDisplay& display, const Rect& crown);
void drawInput(Ui& ui, const DendriteDisplay& display);
void drawFeatures(Ui& ui, const DendriteDisplay& display);
void drawGallery(Ui& ui, const DendriteDisplay& display);
void drawSegment(Ui& ui, const DendriteDisplay& display);
// Marks the selected segment's synapses on a picture of the inputs.
void drawSynapsesOn(Ui& ui, const DendriteDisplay& display, const Rect& picture);

}  // namespace lab
