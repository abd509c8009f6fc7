#include "data/table/columns/column.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "data/table/cells/words.hpp"
#include "data/table/columns/layout.hpp"

namespace lab::tables {
namespace {

using enum Column::Kind;

constexpr std::size_t mostSpellings = 3 * Column::mostValues;
// More values than this make too many inputs to take without being asked.
constexpr std::size_t fewValues = 20;
constexpr std::size_t mostCodes = 10;

// One value, under its commonest spelling.
struct Spelled {
  double number;
  std::string key;
  std::string_view spelling;
  int cells;

  bool isSameValue(const Spelled& other) const { return number == other.number && key == other.key; }
  bool comesBefore(const Spelled& other) const {
    return number != other.number ? number < other.number : key < other.key;
  }
  bool isPreferredTo(const Spelled& other) const {
    if ((spelling.size() == 1) != (other.spelling.size() == 1) && key.size() > 1) return spelling.size() > 1;
    if (cells != other.cells) return cells > other.cells;
    return spelling.size() != other.spelling.size() ? spelling.size() < other.spelling.size()
                                                    : spelling > other.spelling;
  }
};

// Puts what denies before what affirms, so that the second of two classes is the one to fire.
// Among many values, as in the alphabet, a lone F or N denies nothing.
double rankOf(std::string_view key, bool isAmongMany) {
  if (isAmongMany && key.size() == 1 && key != "-") return 0;
  const bool denies = key.starts_with("not ") || key.starts_with("non-") || key.starts_with("no ");
  return denies || key == "-" || truthOf(key) == false ? -1 : 0;
}

// Y is yes only where the column also spells such a word out: alone, it could stand for yellow.
std::string inFull(std::string key, bool saysYes, bool saysTrue) {
  if (saysTrue && isOneOf(key, "t|f")) key = key == "t" ? "true" : "false";
  if (saysYes && isOneOf(key, "y|true")) return "yes";
  if (saysYes && isOneOf(key, "n|false")) return "no";
  return key;
}

// Such as “aa” or “aabb”.
bool isGenotype(std::string_view key) {
  for (std::size_t i = 0; i < key.size(); i += 2)
    if (i + 1 == key.size() || key[i] != key[i + 1] || key[i] < 'a' || key[i] > 'z') return false;
  return true;
}

bool startsOrEndsWith(const std::vector<std::string>& words, std::string_view list) {
  return !words.empty() && (isOneOf(words.front(), list) || isOneOf(words.back(), list));
}

}  // namespace

std::string cellAt(int rowNumber, const Column& column, std::string_view cell) {
  return concat("Row ", rowNumber, ", column ", inQuotes(column.name), ": ", inQuotes(nameFrom(cell)));
}

void ColumnTally::Count::add(std::string_view cell, int rowNumber) {
  if (cells++ > 0) return;
  first = cell;
  firstRow = rowNumber;
}

std::string ColumnTally::Count::quoted(const Column& column) const { return cellAt(firstRow, column, first); }

void ColumnTally::add(std::string_view cell, int rowNumber, bool naIsWord) {
  ++rows_;
  if (const auto numeral = numeralIn(cell)) {
    addNumber(*numeral, cell, rowNumber);
  } else if (isMissing(cell)) {
    const bool isNA = cell == "NA" || cell == "Na" || cell == "na";
    holdsNA_ |= isNA;
    if (!isNA || !naIsWord) {
      ++missing_;
      return;
    }
    ++missingNumbers_;
  } else if (isMissingNumber(cell)) {
    ++missingNumbers_;
  } else {
    words_.add(cell, rowNumber);
    if (isDate(cell)) ++dates_;
  }
  addSpelling(cell);
}

void ColumnTally::addNumber(const Numeral& numeral, std::string_view cell, int rowNumber) {
  if (numbers_.cells == 0) unit_ = numeral.unit;
  numbers_.add(cell, rowNumber);
  if (numeral.unit != unit_) inOtherUnit_.add(cell, rowNumber);
  if (!numeral.fitsComma) withPoint_.add(cell, rowNumber);
  if (!numeral.fitsPoint) withComma_.add(cell, rowNumber);
  if (numeral.isAmbiguous()) ambiguous_.add(cell, rowNumber);
  if (counter_.isWhole())
    counter_.add(numeral.value(numeral.fitsPoint ? DecimalMark::Point : DecimalMark::Comma));
}

void ColumnTally::addSpelling(std::string_view cell) {
  if (manySpellings_) return;
  if (cell != above_) ++runs_;
  above_ = cell;
  ++spellings_[cell];
  manySpellings_ = spellings_.size() > mostSpellings;
  if (manySpellings_) spellings_.clear();
}

// A few words among numbers are mistakes. Words that recur among a few numbers, as in 1, 2, 3+, are not.
bool ColumnTally::holdsNumbers() const {
  if (numbers_.cells <= words_.cells) return false;
  if (words_.cells <= 2) return true;
  const bool hasFewValues = !manySpellings_ && spellings_.size() <= mostCodes;
  return !hasFewValues && 10 * words_.cells <= numbers_.cells;
}

void ColumnTally::addTo(MarkEvidence& evidence) const {
  if (!holdsNumbers()) return;
  evidence.points |= withPoint_.cells > 0;
  evidence.commas |= withComma_.cells > 0;
}

void ColumnTally::chooseMark(Column& column, const MarkEvidence& evidence) const {
  using enum DecimalMark;
  if (withPoint_.cells > 0 || withComma_.cells > 0) {
    const bool commas = withComma_.cells > withPoint_.cells;
    column.mark = commas ? Comma : Point;
    const Count& odd = commas ? withPoint_ : withComma_;
    if (odd.cells == 0) return;
    column.fault = concat(odd.quoted(column), " does not fit the decimal ", commas ? "commas" : "points",
                          " in the rest of the column. Correct it, or leave the column out.");
  } else if (evidence.chosen) {
    column.mark = *evidence.chosen;
  } else if (evidence.points != evidence.commas) {
    column.mark = evidence.commas ? Comma : Point;
  } else if (ambiguous_.cells > 0 && (!evidence.commasBetweenCells || ambiguous_.first.contains(','))) {
    const Numeral numeral = numeralIn(ambiguous_.first).value_or(Numeral{});
    column.needsMark = true;
    column.fault = concat(ambiguous_.quoted(column), " is ", exact(numeral.value(Point)),
                          " if the decimal mark is a point, and ", exact(numeral.value(Comma)),
                          " if it is a comma. Set “Decimal mark” to say which.");
  }
}

void ColumnTally::listValues(Column& column) const {
  std::set<std::string> keys;
  if (column.kind != Numbers) {
    for (const auto& each : spellings_) keys.insert(keyFrom(each.first));
  }
  const auto says = [&](std::string_view list) {
    return std::ranges::any_of(keys, [&](const std::string& key) { return isOneOf(key, list); });
  };
  const bool saysYes = says("yes") || (says("no") && says("y"));
  const bool saysTrue = says("true|false");
  const bool isAmongMany = keys.size() > 3;
  const bool isOneShortCode = keys.size() == 1 && keys.begin()->size() <= 2 && !truthOf(*keys.begin());
  // Nothing but case would tell the genotypes AA, Aa and aa apart. A word such as “unknown” may be among
  // them.
  const auto genotypes =
      std::ranges::count_if(spellings_, [](const auto& each) { return isGenotype(keyFrom(each.first)); });
  const bool holdsGenotypes = genotypes > std::ranges::count_if(keys, std::not_fn(isGenotype));
  std::vector<Spelled> all;
  for (const auto& [spelling, cells] : spellings_) {
    Spelled spelled{0, "", spelling, cells};
    if (column.kind == Numbers) {
      const auto numeral = numeralIn(spelling);
      if (!numeral) continue;
      spelled.number = numeral->value(column.mark);
    } else {
      const std::string key = keyFrom(spelling);
      const bool caseMatters = isOneShortCode || (holdsGenotypes && isGenotype(key));
      spelled.key = caseMatters ? nameFrom(spelling) : inFull(key, saysYes, saysTrue);
      spelled.number = rankOf(spelled.key, isAmongMany);
    }
    const auto later = std::ranges::find_if(all, [&](const Spelled& other) {
      return spelled.isSameValue(other) ? spelled.isPreferredTo(other) : spelled.comesBefore(other);
    });
    all.insert(later, std::move(spelled));
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i == 0 || !all[i].isSameValue(all[i - 1])) {
      column.values.push_back(column.kind == Numbers ? exact(all[i].number) : nameFrom(all[i].spelling));
    } else if (column.kind != Numbers && column.merged.empty()) {
      column.merged = concat("In ", inQuotes(column.name), ", ", inQuotes(nameFrom(all[i].spelling)),
                             " is read as ", inQuotes(column.values.back()), ".");
    }
    column.valueOf[all[i].spelling] = static_cast<int>(column.values.size()) - 1;
  }
  if (column.values.size() > Column::mostValues) column.values.clear();
}

void ColumnTally::judgeNumbers(Column& column, const MarkEvidence& evidence) const {
  column.kind = Numbers;
  column.missing += missingNumbers_;
  chooseMark(column, evidence);
  if (inOtherUnit_.cells > 0) {
    column.fault = concat(inOtherUnit_.quoted(column), " is not in the same unit as ",
                          inQuotes(numbers_.first), " above it. Correct it, or leave the column out.");
  }
  if (words_.cells > 0) {
    column.fault = concat(words_.quoted(column), " is not a number. Correct it, or leave the column out.");
  }
  listValues(column);
  const std::size_t count = column.values.size();
  const auto isWhole = [](const std::string& value) { return !value.contains('.') && !value.contains('e'); };
  column.holdsCodes =
      count == 2 || (count > 0 && count <= mostCodes && std::ssize(column.values) * 2 <= numbers_.cells &&
                     std::ranges::all_of(column.values, isWhole));
  column.isGrouped = runs_ == std::ssize(column.values);
  column.looksLikeSerials = counter_.looksLikeSerials() && isVaried();
  if (column.declared.type == Declaration::Type::Quantity &&
      column.declared.role == Declaration::Role::Label) {
    column.holdsCodes = count == 2;
  }
  if (column.declared.type == Declaration::Type::Classes && count > 2) column.kind = Categories;
}

void ColumnTally::judgeWords(Column& column) const {
  column.kind = Text;
  column.holdsNA = holdsNA_;
  listValues(column);
  if (column.values.empty()) return;
  const auto truth = [&](std::size_t value) { return truthOf(keyFrom(column.values[value])); };
  // A lone "F" or "N" could stand for anything.
  const bool isYesOrNo = column.values.size() == 2
                             ? truth(0) == false && truth(1) == true
                             : column.values.size() == 1 && truth(0) && column.values[0].size() > 1;
  column.kind = isYesOrNo ? YesOrNo : Categories;
}

bool ColumnTally::isVaried() const {
  return manySpellings_ || 10 * std::ssize(spellings_) >= 9 * static_cast<std::ptrdiff_t>(numbers_.cells);
}

void Column::leaveOut(LeftOut reason, std::string label) {
  leftOut = reason;
  leftOutAs = std::move(label);
}

void ColumnTally::judgeUse(Column& column, int position, bool hasHeader) const {
  using Why = Column::LeftOut;
  const auto words = wordsOf(column.name);
  const int filled = rows_ - column.missing;
  if (column.kind == Empty) return column.leaveOut(Why::TellsNothing, "empty");
  if (column.declared.role == Declaration::Role::RowNames) return column.leaveOut(Why::RowNames, "row names");
  if (column.declared.role == Declaration::Role::Unused)
    return column.leaveOut(Why::Marked, "marked in the file as not an input");
  if (column.kind == Dates) return column.leaveOut(Why::Dates, "dates or times");
  if (column.kind != YesOrNo && startsOrEndsWith(words, "id|uuid|guid|identifier|zip|zipcode|postcode"))
    return column.leaveOutAsIdentifier();
  if (column.kind == Numbers) {
    if (startsOrEndsWith(words, "date|datetime|timestamp|datum"))
      return column.leaveOut(Why::Dates, "dates or times");
    CounterEvidence::Place place{words, position == 0, hasHeader, isVaried()};
    if (column.name == placeholderName(position)) place.words.clear();
    if (counter_.countsRows(place)) return column.leaveOut(Why::RowNumbers, "row numbers");
  } else if (column.kind == Text) {
    if (numbers_.cells <= words_.cells) return column.leaveOut(Why::FreeText, "names or free text");
    return column.leaveOut(Why::MixedWithText,
                           concat("numbers mixed with text, such as ", inQuotes(nameFrom(words_.first)),
                                  " in row ", words_.firstRow));
  } else if (column.kind == Categories) {
    if (column.values.size() == 1)
      return column.leaveOut(Why::TellsNothing, column.missing > 0 ? "one value wherever it is not missing"
                                                                   : "the same in every row");
    if (std::ssize(column.values) == filled && filled > 2)
      return column.leaveOut(Why::AllDifferent, "different in every row");
    if (column.values.size() > fewValues)
      return column.leaveOut(Why::ManyValues, concat("text with ", column.values.size(), " values"));
  }
  if (column.missing > filled) column.leaveOut(Why::TellsNothing, "mostly missing");
}

Column ColumnTally::verdict(const Layout& layout, int position, const MarkEvidence& evidence) const {
  Column column{
      .name = layout.names[position], .declared = layout.declarations[position], .missing = missing_};
  const bool declaresWords =
      column.declared.type == Declaration::Type::Classes && words_.cells + missingNumbers_ > 0;
  if (holdsNumbers() && !declaresWords) {
    judgeNumbers(column, evidence);
  } else if (2 * dates_ > numbers_.cells + words_.cells) {
    column.kind = Dates;
  } else if (rows_ > missing_) {
    judgeWords(column);
  }
  judgeUse(column, position, layout.hasHeader);
  return column;
}

}  // namespace lab::tables
