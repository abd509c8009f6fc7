#include "data/table/formats/orange.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "data/table/cells/words.hpp"

namespace lab::tables {
namespace {

bool isType(std::string_view cell) { return isOneOf(cell, "c|continuous|d|discrete|s|string|text|t|time"); }

std::optional<Declaration> declarationFrom(std::string_view type, std::string_view roles) {
  Declaration declaration;
  // In place of "discrete", a file may list the values.
  if (isOneOf(type, "d|discrete") || type.contains(' ')) {
    declaration.type = Declaration::Type::Classes;
  } else if (isOneOf(type, "c|continuous")) {
    declaration.type = Declaration::Type::Quantity;
  } else if (!type.empty() && !isType(type)) {
    return {};
  }
  for (const std::string_view role : split(roles, ' ')) {
    if (isOneOf(role, "class|c")) {
      declaration.role = Declaration::Role::Label;
    } else if (isOneOf(role, "meta|m|ignore|i|weight|w")) {
      declaration.role = Declaration::Role::Unused;
    } else if (!roles.contains('=')) {
      return {};
    }
  }
  return declaration;
}

}  // namespace

std::optional<OrangeHeader> orangeHeaderOf(const Cells& cells) {
  if (cells.rowCount() < 3 || cells.rowNumber(1) != 2) return {};
  RowOfCells names;
  RowOfCells types;
  RowOfCells roles;
  cells.read(0, names);
  cells.read(1, types);
  OrangeHeader header{.rowCount = cells.rowNumber(2) == 3 ? 3 : 2};
  if (header.rowCount == 3) cells.read(2, roles);
  types.resize(reachOf(names));
  roles.resize(types.size());
  // Rows of data may hold single letters too, but hardly these.
  const bool namesRole = std::ranges::any_of(roles, [](auto role) { return isOneOf(role, "class|meta"); });
  const bool hasPlainColumn = std::ranges::contains(roles, std::string_view());
  if (!namesRole && !(hasPlainColumn && std::ranges::all_of(types, isType))) return {};
  for (std::size_t column = 0; column < types.size(); ++column) {
    const auto declaration = declarationFrom(types[column], roles[column]);
    if (!declaration) return {};
    header.declarations.push_back(*declaration);
  }
  return header;
}

}  // namespace lab::tables
