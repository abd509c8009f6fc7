#include "ui/widgets/readouts/readouts.hpp"

#include "ui/widgets/controls/buttons.hpp"

namespace lab {
namespace {

void drawLines(Ui& ui, const Rect& rect, std::span<const std::string_view> lines, TextStyle style) {
  style.mostWidth = rect.width + 1;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const float x = rect.at(static_cast<float>(style.align) / 2, 0).x;
    ui.painter.text({x, rect.y + (i + 0.5F) * leading(style.font)}, lines[i], style);
  }
}

// Places pieces of the given widths in lines across the column. Returns the whole block, then each piece.
std::vector<Rect> flow(Ui& ui, std::span<const float> widths, float gap, float lineHeight, float indent) {
  const Vec2 corner = ui.newLine();
  std::vector<Rect> rects(1);
  Vec2 at = corner;
  for (const float width : widths) {
    if (at.x > corner.x && at.x + width > corner.x + ui.width()) at = {corner.x + indent, at.y + lineHeight};
    rects.emplace_back(at.x, at.y, std::min(width, corner.x + ui.width() - at.x), lineHeight);
    at.x += width + gap;
  }
  rects.front() = ui.take(at.y + lineHeight - corner.y);
  return rects;
}

std::string roundedToFit(const Ui& ui, double value, float width, Font font) {
  const auto fits = [&](int digits, Font tried) {
    return ui.painter.textWidth(rounded(value, digits), tried) <= width;
  };
  if (rounded(value, 10) == rounded(value, 12) && fits(10, Font::Small)) return rounded(value, 10);
  for (int digits = 6; digits > 3; --digits)
    if (fits(digits, font)) return rounded(value, digits);
  const double size = std::abs(value);
  if (fits(3, Font::Small) || size >= 0.1) return rounded(value, 3);
  if (size >= 0.01 || fits(2, Font::Small)) return rounded(value, 2);
  if (size >= 0.001 || (size >= 0.0001 && fits(1, Font::Small))) return rounded(value, 1);
  const double power = std::floor(std::log10(size / 0.95));
  return concat(rounded(value / std::pow(10.0, power), 1), "e", rounded(power));
}

}  // namespace

float leading(Font font) { return Typeface::lineHeight(font) + 3; }

TextStyle noteStyle(const Ui& ui, Align align, float mostWidth) {
  return {Font::Small, ui.theme.muted, align, mostWidth};
}

void paragraph(Ui& ui, std::string_view text, const TextStyle& style) {
  const auto lines = ui.painter.wrap(text, ui.width(), style.font);
  if (lines.empty()) return;
  const Rect rect = ui.take(lines.size() * leading(style.font));
  drawLines(ui, rect, lines, style);
  ui.add({.role = Role::Text, .label = std::string(text), .rect = rect});
}

void note(Ui& ui, std::string_view text) { paragraph(ui, text, noteStyle(ui)); }

void callout(Ui& ui, std::string_view text, Tone tone) {
  constexpr float padding = 10;
  const float indent = tone == Tone::Plain ? padding + 2 : padding + 22;
  const auto lines = ui.painter.wrap(text, ui.width() - indent - padding, Font::Body);
  const Rect rect = ui.take(lines.size() * leading(Font::Body) + 2 * padding);
  const Colour colour = tone == Tone::Good ? ui.theme.positive : ui.theme.negative;
  ui.painter.fill(rect, tone == Tone::Plain ? ui.theme.surface : mix(ui.theme.paper, colour, 0.1F),
                  controlRadius);
  if (tone != Tone::Plain) {
    ui.painter.text({rect.x + padding + 7, rect.y + padding + leading(Font::Body) / 2},
                    tone == Tone::Good ? "✓" : "✗",
                    {.font = Font::Strong, .colour = colour, .align = Align::Centre});
  }
  drawLines(ui, rect.inset(indent, padding, padding, padding), lines, {});
  ui.add({.role = Role::Text, .label = std::string(text), .rect = rect});
  ui.announce(text);
}

void bigNumber(Ui& ui, std::string_view name, std::string_view value, Colour colour) {
  // Widths go up in steps, so that a changing number does not keep moving its neighbours.
  constexpr float widthStep = 16;
  const float needed =
      std::max(ui.painter.textWidth(name, Font::Small), ui.painter.textWidth(value, Font::Large));
  const Rect rect = ui.takeInline({std::ceil(needed / widthStep + 0.6F) * widthStep, 44});
  ui.painter.text({rect.x, rect.y + 13}, value,
                  {.font = Font::Large, .colour = colour, .mostWidth = rect.width});
  ui.painter.text({rect.x, rect.y + 35}, name, noteStyle(ui, Align::Left, rect.width));
  ui.add({.role = Role::Text, .label = concat(name, ": ", value), .rect = rect});
}

std::string numberToFit(const Ui& ui, double value, float width, Font font) {
  std::string text = roundedToFit(ui, value, width, font);
  // Rounding makes 0.49999 look like 0.5, which may be the threshold that it is below.
  const bool looksSimpler = (text == rounded(value, 1) && text == rounded(value, 3)) ||
                            (text == rounded(value, 2) && text == rounded(value, 4));
  const bool isExact = static_cast<float>(parseNumber(text).value_or(value)) == static_cast<float>(value);
  return looksSimpler && !isExact ? concat("≈", text) : text;
}

void picture(Ui& ui, const Rect& rect, std::string_view label, std::string description) {
  ui.add({.role = Role::Picture, .label = std::string(label), .rect = rect, .value = std::move(description)});
}

void tooltip(Ui& ui, Vec2 at, std::string_view text) {
  if (text.empty()) return;
  constexpr float padding = 7;
  const float room = ui.surroundings.width - 2 * padding;
  const auto lines = ui.painter.wrap(text, std::min(room, 280.0F), Font::Small);
  Vec2 size{0, lines.size() * leading(Font::Small)};
  for (const auto line : lines)
    size.x = std::max(size.x, std::min(room, ui.painter.textWidth(line, Font::Small)));
  const float x = at.x + 20 + size.x < room ? at.x + 20 : std::max(padding, at.x - 20 - size.x);
  const Rect rect{std::round(x), std::round(std::max(padding, at.y - size.y - 12)), std::ceil(size.x),
                  size.y};
  const Rect plate = rect.inset(-padding, -4, -padding, -4);

  ImGui::SetNextWindowPos(toImGui(plate.at(0, 0)));
  ImGui::SetNextWindowSize(toImGui(plate.size()));
  ImGui::PushStyleColor(ImGuiCol_PopupBg, packed(ui.theme.ink));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 6);
  ImGui::PushStyleVar(ImGuiStyleVar_PopupBorderSize, 0);
  if (ImGui::BeginTooltip()) {
    // ImGui hides a tooltip in its first frame.
    if (ImGui::IsWindowAppearing()) ui.animate();
    ui.painter.withWindow(Painter::everywhere(), [&] {
      drawLines(ui, rect, lines, {.font = Font::Small, .colour = ui.theme.paper});
    });
    ImGui::EndTooltip();
  }
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
}

Term strongTerm(std::string text) { return {.text = std::move(text), .strong = true}; }

Term resultTerm(std::string_view value) { return strongTerm(concat("= ", value)); }

void formula(Ui& ui, const std::vector<Term>& terms) {
  const auto fontOf = [](const Term& term) { return term.strong ? Font::Strong : Font::Body; };
  std::vector<float> widths;
  std::vector<std::string> texts;
  for (const Term& term : terms) {
    widths.push_back(ui.painter.textWidth(term.text, fontOf(term)));
    texts.push_back(term.text);
  }
  const auto rects = flow(ui, widths, 5, 22, 14);
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const Term& term = terms[i];
    const Rect plate = rects[i + 1].inset(-2.5F, 0, -2.5F, 0);
    if (term.tag && ui.hovered(plate)) ui.pointAt(*term.tag);
    if (term.tag && ui.lit(*term.tag)) ui.painter.fill(plate, ui.theme.spike.faded(0.25F), 4);
    ui.painter.text(rects[i + 1].at(0, 0.5F), term.text,
                    {.font = fontOf(term), .colour = term.colour, .mostWidth = plate.width});
  }
  ui.add({.role = Role::Text, .label = joined(texts, " "), .rect = rects.front()});
}

void legend(Ui& ui, const std::vector<LegendEntry>& entries) {
  const auto markWidth = [](const LegendEntry& entry) { return entry.shape ? 15.0F : 25.0F; };
  std::vector<float> widths;
  std::vector<std::string> labels;
  for (const LegendEntry& entry : entries) {
    widths.push_back(markWidth(entry) + ui.painter.textWidth(entry.label, Font::Small));
    labels.push_back(entry.label);
  }
  const auto rects = flow(ui, widths, 14, 18, 0);
  std::vector<Dot> dots;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const LegendEntry& entry = entries[i];
    const Vec2 left = rects[i + 1].at(0, 0.5F);
    if (entry.shape) {
      dots.push_back({.at = left + Vec2{5, 0}, .radius = 4.5F, .fill = entry.colour, .shape = *entry.shape});
      if (entry.hollow) std::swap(dots.back().fill, dots.back().outline);
    } else if (entry.dashed) {
      ui.painter.dashed(left, left + Vec2{19, 0}, entry.colour, 2);
    } else {
      ui.painter.line(left, left + Vec2{19, 0}, entry.colour, 2);
    }
    ui.painter.text(left + Vec2{markWidth(entry), 0}, entry.label,
                    noteStyle(ui, Align::Left, rects[i + 1].width - markWidth(entry) + 1));
  }
  ui.painter.dots(dots);
  ui.add({.role = Role::Text, .label = concat("Key: ", joined(labels, "; ")), .rect = rects.front()});
}

}  // namespace lab
