#include "ui/views/vote/vote_pictures.hpp"
#include "ui/widgets/all.hpp"

namespace lab {
namespace {

// Enough that what is written can be checked by hand.
constexpr int digits = 12;

const char* comparison(const VoteScene& scene) { return comparisonFor(scene.output(), scene.tie()); }

std::string howToFlip(const VoteScene& scene) {
  const std::string distance = rounded(std::abs(scene.score()), digits);
  const std::string target = rounded(0 - scene.voteTotal(), digits);
  // Reaching a tie is enough only if ties go the other way.
  const bool tieFlips = scene.output() == (scene.tie() == Tie::Silent);
  const std::string amount = scene.score() == 0 ? "by any amount"
                             : tieFlips         ? concat("by ", distance, ", to ", target, ",")
                                                : concat("by more than ", distance, ", past ", target, ",");
  return concat("The score is ", rounded(scene.score(), digits), ", so the neuron ",
                verdictOf(scene.output()), ". ", scene.output() ? "Lower" : "Raise", " the bias ", amount,
                " to make it ", scene.output() ? "fall silent." : "fire.");
}

class VoteView final : public View {
 public:
  explicit VoteView(const VoteScene& scene) : scene_(scene) {}

  std::vector<Column> layout(Ui& ui) override {
    return {{540, {{"neuron", [&] { drawNeuron(ui); }, [&] { return termTable(); }}}},
            {400, {{"line", [&] { drawLine(ui); }, [&] { return termTable(); }}}},
            {540, {{"sum", [&] { drawSum(ui); }}}, true},
            {400, {{"truth", [&] { table(ui, "Output for every yes-or-no input", truthTable()); }}}}};
  }

  std::span<const Need> needs() const override {
    static constexpr auto needs = std::to_array<Need>(
        {{"neuron", 310, 70, 170}, {"line", 290, 104, 170}, {"sum", 300, 180}, {"truth", 160, 230}});
    return needs;
  }

 private:
  void drawNeuron(Ui& ui) const {
    drawVotingNeuron(ui, scene_);
    const int count = static_cast<int>(scene_.w().size());
    const bool locked = ui.workspace.figure().locks("w") || ui.workspace.figure().locks("x");
    if (button(ui, "Add an input",
               {.icon = Icon::Plus, .disabled = locked || count == VoteScene::mostInputs})) {
      resize(ui, count + 1);
    }
    if (button(ui, "Remove one", {.icon = Icon::Minus, .disabled = locked || count == 1}))
      resize(ui, count - 1);
  }

  void resize(Ui& ui, int count) const {
    ui.set({{"x", scene_.x.write(VoteScene::inputsResized(scene_.x(), count))},
            {"w", scene_.w.write(VoteScene::weightsResized(scene_.w(), count))}});
  }

  void drawLine(Ui& ui) const {
    drawNumberLine(ui, scene_);
    control(ui, scene_.form);
    control(ui, scene_.tie);
  }

  void drawSum(Ui& ui) const {
    const std::vector<double> weights = scene_.w();
    const std::vector<double> inputs = scene_.x();
    const std::vector<double> votes = scene_.votes();
    const int bias = static_cast<int>(votes.size());
    std::vector<Term> products{{.text = "votes =", .strong = true}};
    for (int i = 0; i < bias; ++i) {
      if (i > 0) products.push_back({"+"});
      products.push_back({concat(operand(weights[i], digits), " × ", operand(inputs[i], digits)),
                          ui.theme.ofSign(votes[i]), i});
    }
    const std::string total = rounded(scene_.voteTotal(), digits);
    products.push_back({.text = concat("= ", total), .strong = true});
    formula(ui, products);

    const Colour biasColour = ui.theme.ofSign(scene_.b());
    const Term outcome{.text = concat("→ output ", scene_.output() ? 1 : 0), .strong = true};
    formula(ui, {{.text = "With a bias:", .colour = ui.theme.muted},
                 {concat(total, " +")},
                 {operand(scene_.b(), digits), biasColour, bias},
                 {concat("= ", rounded(scene_.score(), digits), " ", comparison(scene_), " 0")},
                 outcome});
    formula(ui, {{.text = "With a threshold:", .colour = ui.theme.muted},
                 {concat(total, " ", comparison(scene_))},
                 {rounded(0 - scene_.b(), digits), biasColour, bias},
                 outcome});
    callout(ui, howToFlip(scene_));
  }

  Table termTable() const {
    const int inputs = static_cast<int>(scene_.w().size());
    return {.headings = {"Term", "Input", "Weight", "Vote"},
            .rowCount = inputs + 2,
            .row = [this, inputs](int row) -> std::vector<std::string> {
              if (row == inputs) return {"Bias", "", "", rounded(scene_.b(), digits)};
              if (row > inputs) return {"Score", "", "", rounded(scene_.score(), digits)};
              return {concat("Input ", row + 1), rounded(scene_.x()[row], digits),
                      rounded(scene_.w()[row], digits), rounded(scene_.votes()[row], digits)};
            },
            .rowsPerPage = VoteScene::mostInputs + 2};
  }

  Table truthTable() const {
    const std::vector<double> inputs = scene_.x();
    const int count = static_cast<int>(inputs.size());
    Table table{
        .headings = {"Inputs", "Score", "Output"}, .rowCount = 1 << count, .litRow = 0, .rowsPerPage = 8};
    for (const double input : inputs) {
      if (input != 0 && input != 1) table.litRow.reset();
      if (table.litRow) *table.litRow = 2 * *table.litRow + static_cast<int>(input);
    }
    table.row = [this, count](int row) -> std::vector<std::string> {
      std::vector<double> pattern;
      std::vector<std::string> bits;
      for (int bit = count - 1; bit >= 0; --bit) {
        pattern.push_back((row >> bit) & 1);
        bits.push_back(concat((row >> bit) & 1));
      }
      const double score = scoreByHand(scene_.w(), pattern, scene_.b());
      return {joined(bits, " "), rounded(score, 6), fires(score, scene_.tie()) ? "1" : "0"};
    };
    return table;
  }

  const VoteScene& scene_;
};

}  // namespace

std::unique_ptr<View> voteView(const Scene& scene) {
  return std::make_unique<VoteView>(static_cast<const VoteScene&>(scene));
}

}  // namespace lab
