#include "data/table/formats/arff.hpp"

#include "base/text.hpp"
#include "data/table/cells/words.hpp"

namespace lab::tables {
namespace {

constexpr std::string_view gaps = " \t,";
constexpr std::string_view betweenCells(&Cells::betweenCells, 1);

// Takes the text up to the closing quote, if there is one.
std::optional<std::string> takeQuoted(std::string_view& line) {
  std::string word;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == line.front()) {
      line.remove_prefix(at + 1);
      return word;
    }
    const bool isEscaped = line[at] == '\\' && at + 1 < line.size();
    if (isEscaped) ++at;
    word += isEscaped && std::string_view("nrt").contains(line[at]) ? ' ' : line[at];
  }
  return {};
}

// Up to any comment, or to an opening brace, which is then the last word. Nothing if a quote is left open.
std::optional<std::vector<std::string>> wordsIn(std::string_view line) {
  std::vector<std::string> words;
  for (;;) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(gaps)));
    if (line.empty() || line.front() == '%') return words;
    if (line.front() == '{') {
      words.emplace_back("{");
      return words;
    }
    if (line.front() == '\'' || line.front() == '"') {
      auto word = takeQuoted(line);
      if (!word) return {};
      words.push_back(std::move(*word));
    } else {
      words.emplace_back(line.substr(0, line.find_first_of(" \t,{%")));
      line.remove_prefix(words.back().size());
    }
  }
}

}  // namespace

Result<> ArffReader::declare(const std::vector<std::string>& words) {
  if (words.size() < 3) return failure("Row ", lineNumber_, " must give an attribute's name and its type.");
  if (std::ssize(names_) == Cells::mostColumns) {
    return failure("This table has more than ", grouped(Cells::mostColumns), " columns, which is the limit.");
  }
  const std::string type = lowerCase(words[2]);
  if (type == "relational") {
    return failure("This is a multi-instance ARFF file, with a table inside each row. Save it as CSV.");
  }
  Declaration declaration;
  if (type == "{") declaration.type = Declaration::Type::Classes;
  if (isOneOf(type, "real|numeric")) declaration.type = Declaration::Type::Quantity;
  names_.push_back(words[1]);
  declarations_.push_back(declaration);
  return {};
}

Result<std::string> ArffReader::rowFrom(std::string_view line) {
  auto words = wordsIn(line);
  if (!words) return failure("Row ", lineNumber_, " has a quotation mark that is not closed.");
  if (words->empty()) return "";
  if (inData_) {
    if (words->front() == "{") {
      return failure(
          "This is a sparse ARFF file, which lists only the cells that are not 0. Save it as CSV.");
    }
    // A row may end with its weight in braces.
    if (words->back() == "{") words->pop_back();
    if (words->size() == names_.size()) return joined(*words, betweenCells);
    return failure("Row ", lineNumber_, " has ", counted(std::ssize(*words), "value"),
                   ", but the file declares ", counted(std::ssize(names_), "attribute"),
                   ". Write ? for a missing value.");
  }
  const std::string keyword = lowerCase(words->front());
  inData_ = keyword == "@data";
  if (inData_) return joined(names_, betweenCells);
  if (keyword == "@attribute") return declare(*words).transform([] { return std::string(); });
  if (keyword.starts_with('@')) return "";
  return failure("Row ", lineNumber_,
                 " of this ARFF file is not an attribute, and no @data line is above it.");
}

Result<> ArffReader::append(std::string_view lines, Cells& cells) {
  std::string block;
  for (std::size_t from = 0; from <= lines.size();) {
    const std::size_t end = std::min(lines.size(), lines.find('\n', from));
    ++lineNumber_;
    const auto row = rowFrom(lines.substr(from, end - from));
    if (!row) return std::unexpected(row.error());
    if (from > 0) block += Cells::betweenRows;
    block += *row;
    from = end + 1;
  }
  return cells.append(block);
}

}  // namespace lab::tables
