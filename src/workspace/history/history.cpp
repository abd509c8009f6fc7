#include "workspace/history/history.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace lab {
namespace {

// Adds up what shared pointers hold, each thing once.
class Tally {
 public:
  void leaveOut(const void* thing) { seen_.insert(thing); }
  void add(const void* thing, std::size_t bytes) { total += seen_.insert(thing).second ? bytes : 0; }

  std::size_t total = 0;

 private:
  std::unordered_set<const void*> seen_;
};

void count(const SavedScene& saved, Tally& tally) {
  tally.total += saved.jobs.size() + sizeOf(saved.queries) + sizeOf(saved.looks) + sizeOf(saved.figure);
  tally.add(saved.run.get(), saved.run->size());
  for (const auto& mark : saved.timeline.marks()) tally.add(mark.get(), mark->size());
  for (const auto& entry : saved.shelf.entries())
    tally.add(entry.get(), entry->edits.size() + entry->model.run.size() + sizeOf(entry->settings));
  for (const auto& run : saved.keptRuns.runs()) tally.add(run.get(), sizeOf(*run));
}

void count(const UserTable& table, Tally& tally) {
  if (table.data) tally.add(table.data.get(), table.data->size());
  if (table.file) tally.add(table.file.get(), table.file->size());
}

}  // namespace

History::Step History::Step::between(const Desk& from, const Desk& to) {
  Step step{.sceneToOpen = to.openScene, .sceneLeft = from.openScene};
  if (from.table.serial != to.table.serial) step.table = to.table;
  for (const auto& [key, saved] : from.scenes) {
    if (!to.scenes.contains(key)) step.scenes[key] = {.withFigure = true};
  }
  for (const auto& [key, saved] : to.scenes) {
    const auto other = from.scenes.find(key);
    if (other == from.scenes.end()) {
      step.scenes[key] = {saved, true};
    } else if (other->second != saved) {
      step.scenes[key] = {saved, other->second.figure != saved.figure};
    }
  }
  return step;
}

void History::Step::swapWith(Desk& desk) {
  desk.openScene = sceneToOpen;
  std::swap(sceneToOpen, sceneLeft);
  if (table) std::swap(*table, desk.table);
  for (auto& [key, change] : scenes) {
    std::optional<SavedScene> left;
    if (auto node = desk.scenes.extract(key)) left = std::move(node.mapped());
    if (left && change.saved && !change.withFigure) change.saved->figure = left->figure;
    if (change.saved) desk.scenes.emplace(key, std::move(*change.saved));
    change.saved = std::move(left);
  }
}

void History::Step::absorb(Step earlier) {
  sceneLeft = earlier.sceneLeft;
  if (!table) table = earlier.table;
  for (auto& [key, change] : earlier.scenes) {
    const bool withFigure = change.withFigure;
    scenes.try_emplace(key, std::move(change)).first->second.withFigure |= withFigure;
  }
}

bool History::Step::isPrecious(const Desk& desk) const {
  return table || std::ranges::any_of(scenes, [&](const auto& keyed) {
           const auto& [key, change] = keyed;
           const auto present = desk.scenes.find(key);
           if (!change.saved) return false;
           const bool isThere = present != desk.scenes.end();
           if (!(isThere ? present->second.keptRuns : KeptRuns()).includes(change.saved->keptRuns))
             return true;
           const std::int64_t training = change.saved->training();
           return training > 0 && (!isThere || present->second.training() != training);
         });
}

void History::goTo(std::string_view place) {
  const auto found = std::ranges::find(places_, place, &Place::name);
  if (found == places_.end()) {
    places_.push_back({std::string(place)});
  } else {
    std::rotate(found, found + 1, places_.end());
  }
}

void History::forget(std::string_view place) {
  const std::string present = places_.back().name;
  std::erase_if(places_, [&](const Place& each) { return each.name == place; });
  goTo(present);
}

void History::record(const Desk& before, const Desk& after, bool goesOn) {
  std::vector<Step>& past = places_.back().past;
  Step back = Step::between(after, before);
  if (goesOn && !past.empty()) return past.back().absorb(std::move(back));
  keepPreciousFuture(before);
  past.push_back(std::move(back));
  trim(after);
}

// An edit ends Redo. What only Redo could have brought back joins the past, as a detour from the
// present and back to it, so that Undo still reaches it.
void History::keepPreciousFuture(const Desk& now) {
  Place& place = places_.back();
  Desk ahead = now;
  std::optional<Desk> visited;
  for (Step& step : std::views::reverse(place.future)) {
    const bool precious = step.isPrecious(ahead);
    step.swapWith(ahead);
    if (!precious) continue;
    place.past.push_back(Step::between(ahead, visited.value_or(now)));
    visited = ahead;
  }
  if (visited) place.past.push_back(Step::between(now, *visited));
  place.future.clear();
}

void History::undo(Desk& desk) {
  Place& place = places_.back();
  place.future.push_back(std::move(place.past.back()));
  place.past.pop_back();
  place.future.back().swapWith(desk);
  trim(desk);
}

void History::redo(Desk& desk) {
  Place& place = places_.back();
  place.past.push_back(std::move(place.future.back()));
  place.future.pop_back();
  place.past.back().swapWith(desk);
  trim(desk);
}

bool History::isOverBudget(const Desk& now) const {
  Tally scenes;
  Tally tables;
  tables.leaveOut(now.table.data.get());
  tables.leaveOut(now.table.file.get());
  for (const Place& place : places_) {
    for (const auto* steps : {&place.past, &place.future}) {
      for (const Step& step : *steps) {
        if (step.table) count(*step.table, tables);
        for (const auto& [key, change] : step.scenes) {
          if (!change.saved) continue;
          count(*change.saved, scenes);
          count(UserTable{change.saved->table}, tables);
        }
      }
    }
  }
  return scenes.total > mostSceneBytes || tables.total > mostTableBytes;
}

void History::trim(const Desk& now) {
  std::vector<Step>& past = places_.back().past;
  if (past.size() > mostSteps) past.erase(past.begin(), past.end() - mostSteps);
  while (isOverBudget(now) && dropOldest()) {
  }
}

// The steps to redo are newer than those to undo, and the furthest of them is the newest.
bool History::dropOldest() {
  for (Place& place : places_) {
    const std::size_t kept = &place == &places_.back() ? 1 : 0;
    if (place.past.size() + place.future.size() <= kept) continue;
    if (!place.past.empty()) {
      place.past.erase(place.past.begin());
      return true;
    }
    Step next = std::move(place.future.back());
    place.future.pop_back();
    if (!place.future.empty()) place.future.back().absorb(std::move(next));
    return true;
  }
  return false;
}

}  // namespace lab
