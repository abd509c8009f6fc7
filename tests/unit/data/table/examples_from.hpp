// Every step from cells to examples, run to its end in one call.
#pragma once

#include "data/table/examples/examples.hpp"

namespace lab::tables {

template <class Step>
Result<> toTheEnd(Step step) {
  for (;;) {
    const Result<double> share = step();
    if (!share) return std::unexpected(share.error());
    if (*share == 1) return {};
  }
}

inline Result<Examples> examplesFrom(const Cells& cells, const TableFormat& format = {},
                                     const TableChoices& choices = {}) {
  auto table = Table::of(cells, format);
  if (!table) return std::unexpected(table.error());
  auto builder = toTheEnd([&] {
                   return table->survey();
                 }).and_then([&] {
                     return planFor(*table, choices);
                   }).and_then([&](Plan plan) { return ExampleBuilder::of(*table, std::move(plan)); });
  if (!builder) return std::unexpected(builder.error());
  return toTheEnd([&] { return builder->build(); }).transform([&] { return std::move(builder->examples()); });
}

}  // namespace lab::tables
