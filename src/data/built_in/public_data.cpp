#include "data/built_in/public_data.hpp"

#include <array>

#include "base/text.hpp"

namespace lab {
namespace {

#include "public_data.inc"

Dataset withRows(Dataset data, const auto& cells) {
  const int width = data.inputCount();
  for (auto row = cells.begin(); row != cells.end(); row += width + 1) {
    data.inputs.insert(data.inputs.end(), row, row + width);
    data.targets.push_back(row[width]);
  }
  return data;
}

Dataset emptyDigits() {
  Dataset data{.targetName = "digit"};
  for (int pixel = 1; pixel <= 64; ++pixel) data.inputNames.push_back(concat("pixel ", pixel));
  for (int digit = 0; digit < 10; ++digit) data.classNames.push_back(concat(digit));
  return data;
}

}  // namespace

const Dataset& iris() {
  static const Dataset data = withRows(
      {.inputNames = {"sepal length (cm)", "sepal width (cm)", "petal length (cm)", "petal width (cm)"},
       .targetName = "species",
       .classNames = {"setosa", "versicolor", "virginica"}},
      irisRows);
  return data;
}

const Dataset& penguins() {
  static const Dataset data =
      withRows({.inputNames = {"bill length (mm)", "bill depth (mm)", "flipper length (mm)", "body mass (g)"},
                .targetName = "species",
                .classNames = {"Adélie", "chinstrap", "gentoo"}},
               penguinRows);
  return data;
}

const Dataset& digits() {
  static const Dataset data = withRows(emptyDigits(), digitRows);
  return data;
}

}  // namespace lab
