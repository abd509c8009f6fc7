// Undo and redo for every scene, as whole snapshots within a fixed amount of memory.
#pragma once

#include <vector>

#include "workspace/owner/lab.hpp"

namespace lab {

class UndoHistory {
 public:
  explicit UndoHistory(Lab& lab) : lab_(lab) {}

  // Call before a change.
  void remember();
  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() { move(past_, future_); }
  void redo() { move(future_, past_); }

 private:
  void move(std::vector<Snapshot>& from, std::vector<Snapshot>& to);

  Lab& lab_;
  std::vector<Snapshot> past_;
  std::vector<Snapshot> future_;
};

}  // namespace lab
