#include "ui/draw/typeface.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>

namespace lab {
namespace {

struct Style {
  // ImGui measures from descender to ascender, in whole units.
  float height;
  bool bold;
};
constexpr std::array<Style, 5> styles{{{15, false}, {15, true}, {17, false}, {17, true}, {26, true}}};
constexpr float heightPerEm = 1.21F;
constexpr float ascentPerHeight = 0.801F;

// The files hold only the characters we use, so this can be generous.
constexpr std::array<ImWchar, 7> ranges{0x20, 0x3FF, 0x2000, 0x22FF, 0x2713, 0x2717, 0};

void forEachCharacter(std::string_view text, auto visit) {
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    unsigned character = static_cast<unsigned char>(*at);
    at += character < 0x80 ? 1 : ImTextCharFromUtf8(&character, at, end);
    visit(static_cast<ImWchar>(character));
  }
}

// ImGui rounds the ascent up, which sets text low. And at a fractional ratio the baseline would fall
// between pixels, and blur.
void snapBaseline(ImFont& font, float scale) {
  const float baseline = std::floor(font.FontSize * ascentPerHeight * scale) / scale;
  for (ImFontGlyph& glyph : font.Glyphs) {
    const float shift = std::round((glyph.Y0 - font.Ascent) * scale) / scale + baseline - glyph.Y0;
    glyph.Y0 += shift;
    glyph.Y1 += shift;
  }
}

}  // namespace

bool Typeface::rasterise(float scale) {
  if (scale == scale_) return false;
  scale_ = scale;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerDensity = scale;
  config.OversampleH = scale < 2.5F ? 2 : 1;
  for (std::size_t i = 0; i < styles.size(); ++i) {
    Bytes& file = styles[i].bold ? bold_ : regular_;
    fonts_[i] = atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), styles[i].height,
                                           &config, ranges.data());
  }
  atlas.Build();
  for (ImFont* font : fonts_) snapBaseline(*font, scale);
  ImGui::GetIO().FontDefault = imgui(Font::Body);
  return true;
}

float Typeface::lineHeight(Font font) { return styles[static_cast<int>(font)].height; }

float Typeface::emSize(Font font) { return lineHeight(font) / heightPerEm; }

float Typeface::width(std::string_view text, Font font) const {
  float total = 0;
  forEachCharacter(text, [&](ImWchar character) {
    const ImFontGlyph* glyph = imgui(font)->FindGlyphNoFallback(character);
    // The browser sets a character that we lack. Only East Asian ones and emoji are a full em wide.
    total += glyph != nullptr ? glyph->AdvanceX : emSize(font) * (character < 0x2E80 ? 0.65F : 1);
  });
  return total;
}

bool Typeface::covers(std::string_view text) const {
  bool covered = true;
  forEachCharacter(text, [&](ImWchar character) {
    covered = covered && imgui(Font::Body)->FindGlyphNoFallback(character) != nullptr;
  });
  return covered;
}

}  // namespace lab
