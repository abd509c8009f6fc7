#include "ui/widgets/table.hpp"

#include "ui/widgets/buttons.hpp"

namespace lab {
namespace {

constexpr float rowHeight = 22;
constexpr float cellPadding = 12;
// Past this many columns, they come in pages too.
constexpr int columnsPerPage = 16;

struct Page {
  int first;
  int count;
  Remembered number;
};

// The headings, then the rows on show.
using Cells = std::vector<std::vector<std::string>>;

Page currentPage(Remembered number, int total, int perPage) {
  const int page = std::clamp(static_cast<int>(number), 0, std::max(0, total - 1) / perPage);
  number.set(static_cast<float>(page));
  return {page * perPage, std::min(perPage, total - page * perPage), number};
}

void drawPager(Ui& ui, std::string_view label, const char* noun, Page page, int total) {
  if (page.count == total) return;
  ImGui::PushID(noun);
  const auto turn = [&](const char* word, Icon icon, bool disabled) {
    return button(ui, concat(word, " ", noun, " of ", label),
                  {.icon = icon, .iconOnly = true, .disabled = disabled, .onlyLooks = true});
  };
  if (turn("Previous", Icon::Previous, page.first == 0)) page.number.set(page.number - 1);
  if (turn("Next", Icon::Next, page.first + page.count == total)) page.number.set(page.number + 1);
  const std::string text = concat(noun, " ", grouped(page.first + 1), " to ",
                                  grouped(page.first + page.count), " of ", grouped(total));
  const Rect rect = ui.takeInline({ui.painter.textWidth(text, Font::Small) + 10, controlHeight});
  ui.painter.text(rect.at(0, 0.5F) + Vec2{4, 0}, text, {.font = Font::Small, .colour = ui.theme.muted});
  ui.add({.role = Role::Text, .label = text, .rect = rect});
  ImGui::PopID();
}

// Returns the line under the pointer, where the headings are line 0.
int drawBlock(Ui& ui, const Cells& cells, std::span<const int> columns, std::span<const float> widths,
              int litLine) {
  float total = 0;
  for (const int column : columns) total += widths[column];
  const float stretch = std::min(ui.width(), std::max(560.0F, 1.5F * total)) / total;
  constexpr ImGuiTableFlags flags = ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_NoClip |
                                    ImGuiTableFlags_NoKeepColumnsVisible | ImGuiTableFlags_NoSavedSettings;
  const Vec2 corner = ui.newLine();
  // The blocks of a table differ in their last column.
  const std::string name = concat(columns.back());
  if (!ImGui::BeginTable(name.c_str(), static_cast<int>(columns.size()), flags, {total * stretch, 0}))
    return 0;
  for (const int column : columns)
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, widths[column]);
  int pointedAt = 0;
  for (int line = 0; line < std::ssize(cells); ++line) {
    ImGui::TableNextRow(line == 0 ? ImGuiTableRowFlags_Headers : 0, rowHeight);
    if (line == litLine)
      ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, packed(ui.theme.spike.faded(0.25F)));
    for (const int column : columns) {
      ImGui::TableNextColumn();
      const Vec2 at = ui.newLine();
      const Rect cell{at.x, at.y, ImGui::GetContentRegionAvail().x, rowHeight};
      if (ui.hovered({corner.x, at.y, total * stretch, rowHeight})) pointedAt = line;
      ui.painter.text(cell.inset(4, 0, 4, 0).at(column == 0 ? 0 : 1, 0.5F), cells[line][column],
                      {.font = line == 0 ? Font::SmallStrong : Font::Small,
                       .align = column == 0 ? Align::Left : Align::Right,
                       .mostWidth = cell.width - 6});
    }
  }
  ImGui::EndTable();
  return pointedAt;
}

}  // namespace

std::optional<int> table(Ui& ui, std::string_view label, const Table& table, Site site) {
  if (table.headings.empty()) return {};
  ImGui::PushID(static_cast<int>(ui.idAt(site, Role::Table)));
  const int valueColumns = static_cast<int>(table.headings.size()) - 1;
  const Page rows = currentPage(ui.remembered("row page"), table.rowCount, table.rowsPerPage);
  const Page columns = currentPage(ui.remembered("column page"), valueColumns, columnsPerPage);

  Cells cells;
  Node node{.role = Role::Table, .label = std::string(label), .high = columns.count + 1.0};
  std::vector<float> widths(columns.count + 1);
  for (int line = 0; line <= rows.count; ++line) {
    std::vector<std::string> row = line == 0 ? table.headings : table.row(rows.first + line - 1);
    row.resize(table.headings.size());
    row.erase(row.begin() + 1, row.begin() + 1 + columns.first);
    row.resize(widths.size());
    for (std::size_t i = 0; i < row.size(); ++i) {
      const float width =
          ui.painter.textWidth(row[i], line == 0 ? Font::SmallStrong : Font::Small) + cellPadding;
      widths[i] = std::max(widths[i], std::min(width, ui.width() * 0.6F));
    }
    node.items.append_range(row);
    cells.push_back(std::move(row));
  }

  const Vec2 corner = ui.newLine();
  const int litLine = table.litRow && *table.litRow >= rows.first ? *table.litRow - rows.first + 1 : -1;
  int pointedAt = 0;
  int next = 1;
  do {
    std::vector<int> block{0};
    for (float used = widths[0];
         next < std::ssize(widths) && (block.size() == 1 || used + widths[next] <= ui.width());) {
      used += widths[next];
      block.push_back(next++);
    }
    pointedAt = std::max(pointedAt, drawBlock(ui, cells, block, widths, litLine));
  } while (next < std::ssize(widths));
  node.rect = {corner.x, corner.y, ui.width(), ui.newLine().y - corner.y - Ui::spacing};
  ui.add(std::move(node));

  drawPager(ui, label, "rows", rows, table.rowCount);
  drawPager(ui, label, "columns", columns, valueColumns);
  ImGui::PopID();
  return pointedAt > 0 ? std::optional(rows.first + pointedAt - 1) : std::nullopt;
}

}  // namespace lab
