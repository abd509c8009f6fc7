// One segment's sum and last update, written out.
#include <numeric>
#include <ranges>

#include "ui/views/layer/view/layer_display.hpp"

namespace lab {
namespace {

using Input = DendriticLayer::Input;

constexpr int termsShown = 3;

struct CaptionedPicture {
  const char* caption;
  Input values;
  Colour colour;
  // Written between it and the next.
  const char* sign = "";
};

void drawPictures(Ui& ui, const char* label, std::initializer_list<CaptionedPicture> pictures) {
  const float pitch = std::min(ui.width() / 3, 104.0F);
  const float side = std::min(56.0F, pitch - 22);
  const Rect row = ui.take(side + 22);
  std::vector<std::string> captions;
  for (const CaptionedPicture& each : pictures) {
    const Vec2 middle{row.x + (captions.size() + 0.5F) * pitch, row.y + 2 + side / 2};
    drawPixels(ui, Rect::around(middle, {side, side}), each.values, each.colour);
    ui.painter.text(middle + Vec2{pitch / 2, 0}, each.sign, {.align = Align::Centre});
    ui.painter.text(middle + Vec2{0, side / 2 + 12}, each.caption, noteStyle(ui, Align::Centre, pitch));
    captions.emplace_back(each.caption);
  }
  picture(ui, row, label, concat("Three pictures: ", joined(captions, ", "), "."));
}

std::string pixelName(int pixel) {
  return concat("row ", pixel / DendriticLayer::side + 1, ", column ", pixel % DendriticLayer::side + 1);
}

void drawSum(Ui& ui, const LayerDisplay& display, SegmentPlace place, const Input& input) {
  const Input& weights = display.segmentAt(place).weights;
  const Colour hue = neuronColour(ui.theme, place.neuron);
  Input products;
  std::ranges::transform(weights, input, products.begin(), std::multiplies());
  drawPictures(
      ui, "The sum",
      {{"weights", weights, hue, "×"}, {"input", input, ui.theme.ink, "="}, {"products", products, hue}});

  std::array<int, DendriticLayer::inputCount> largest;
  std::iota(largest.begin(), largest.end(), 0);
  std::ranges::stable_sort(largest, std::greater(), [&](int pixel) { return products[pixel]; });
  const double match = std::accumulate(products.begin(), products.end(), 0.0);
  double rest = match;
  std::vector<Term> terms{{"match ="}};
  for (const int pixel : std::span(largest).first(termsShown)) {
    terms.push_back({concat(fixed(weights[pixel], 3), " × ", fixed(input[pixel], 3), " +")});
    rest -= products[pixel];
  }
  terms.push_back({concat(fixed(rest, 3), " from the other ", largest.size() - termsShown)});
  terms.push_back(resultTerm(fixed(match, 5)));
  formula(ui, terms);
  const int power = display.scene.power();
  formula(ui, {{concat("output = ", fixed(match, 5), " to the power ", power)},
               resultTerm(outputText(raisedMatch(match, power)))});
  note(ui, concat("The soma adds the outputs of its ",
                  counted(std::ssize(display.scene.layer().neuron(place.neuron)), "segment"), ", and gets ",
                  outputText(display.response.somas[place.neuron]),
                  ". The neuron with the largest total gives the answer."));
}

void drawLastUpdate(Ui& ui, const LayerDisplay& display, SegmentPlace place) {
  const DendriticLayer::Segment& segment = display.segmentAt(place);
  paragraph(ui, "Its last update", {.font = Font::SmallStrong});
  const auto example = display.scene.lastExampleOf(segment);
  if (!example) return note(ui, "Its weights were loaded from a file, and it has not learned since.");
  const Input input = unitInput(example->pixels);
  const Input before = segment.weightsBefore(input);
  const Colour hue = neuronColour(ui.theme, place.neuron);
  drawPictures(
      ui, "The last update",
      {{"before", before, hue, "+"}, {"example", input, ui.theme.ink, "→"}, {"after", segment.weights, hue}});
  if (segment.examples == 1) {
    return note(ui, place.segment == 0
                        ? "This was the neuron's first example, so its first segment copied it."
                        : concat("The neuron's best match was ", fixed(segment.lastMatch, 3),
                                 ". It took this unused segment, which copied the example."));
  }
  const int pixel = std::ranges::max(std::views::iota(0, DendriticLayer::inputCount), {},
                                     [&](int each) { return std::abs(input[each] - before[each]); });
  note(ui,
       concat("It was the neuron's best match, at ", fixed(segment.lastMatch, 3), ", for its example number ",
              grouped(segment.examples), ". The learning rate is 1 ÷ ", grouped(segment.examples),
              ", but never below 0.02. The weight that changed most is at ", pixelName(pixel), ":"));
  formula(ui, {{concat(fixed(before[pixel], 4), " + ", rounded(segment.lastRate(), 3), " ×")},
               {concat("(", fixed(input[pixel], 4), " − ", fixed(before[pixel], 4), ")")},
               {concat("= ", fixed(segment.weights[pixel] * segment.lastLength, 4), ",")},
               {concat("÷ length ", fixed(segment.lastLength, 4))},
               resultTerm(fixed(segment.weights[pixel], 4))});
}

}  // namespace

void drawSegmentSum(Ui& ui, const LayerDisplay& display) {
  if (display.scene.layer().segmentsUsed() == 0)
    return note(ui, "Once a segment has learned an example, its sum and its last update appear here.");
  const auto place = display.selected();
  if (!place) return note(ui, "Select a picture on a tree to see its segment's sum and last update.");
  paragraph(ui, concat("Neuron ", display.scene.nameOf(place->neuron), ", segment ", place->segment + 1),
            {.font = Font::Strong});
  if (ui.motion.fast) return note(ui, "Pause to read its sum and its last update.");
  if (display.example) drawSum(ui, display, *place, display.input());
  drawLastUpdate(ui, display, *place);
}

Table synapseTable(const LayerDisplay& display) {
  const auto place = display.selected();
  const Input weights = place ? display.segmentAt(*place).weights : Input{};
  const Input input = display.input();
  return {{"Pixel", "Weight", "Input", "Product"},
          place ? DendriticLayer::inputCount : 0,
          [weights, input](int pixel) -> std::vector<std::string> {
            return {pixelName(pixel), fixed(weights[pixel], 4), fixed(input[pixel], 4),
                    fixed(weights[pixel] * input[pixel], 4)};
          }};
}

}  // namespace lab
