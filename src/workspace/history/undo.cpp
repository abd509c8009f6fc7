#include "workspace/history/undo.hpp"

namespace lab {
namespace {

constexpr std::size_t mostSteps = 100;
constexpr std::size_t mostBytes = 6 << 20;

// The newest step is kept whatever its size. An older table counts, as only its steps hold it.
void push(std::vector<Snapshot>& steps, Snapshot snapshot) {
  if (steps.empty() || steps.back() != snapshot) steps.push_back(std::move(snapshot));
  std::size_t bytes = 0;
  for (std::size_t kept = 1; kept < steps.size(); ++kept) {
    const Snapshot& newer = steps[steps.size() - kept];
    const Snapshot& older = steps[steps.size() - kept - 1];
    bytes += older.bytes.size();
    if (older.table && older.table != newer.table) bytes += older.table->inputs.size() * sizeof(double);
    if (bytes > mostBytes || kept == mostSteps) steps.erase(steps.begin(), steps.end() - kept);
  }
}

}  // namespace

void UndoHistory::remember() {
  push(past_, lab_.snapshot());
  future_.clear();
}

void UndoHistory::move(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
  Snapshot now = lab_.snapshot();
  // A change that was refused left a step that would undo nothing.
  if (!from.empty() && from.back() == now) from.pop_back();
  if (from.empty()) return;
  lab_.restore(from.back());
  from.pop_back();
  push(to, std::move(now));
}

}  // namespace lab
