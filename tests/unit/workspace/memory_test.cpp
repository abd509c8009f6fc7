// The history's budget, measured by the allocator, with the largest models and tables.
#ifdef __EMSCRIPTEN__
#include <doctest/doctest.h>
#include <malloc.h>

#include "data/table/examples/examples.hpp"
#include "support/test_workspace.hpp"

using namespace lab;

namespace {

// What a step holds besides the bytes that the budget counts: its maps, keys and pointers.
constexpr std::size_t bookkeeping = 1 << 20;

std::size_t bytesFreedByForgetting(Workspace& workspace) {
  const std::size_t held = mallinfo().uordblks;
  workspace.forgetHistory();
  return held - mallinfo().uordblks;
}

Dataset largestTable(int mark) {
  constexpr int inputs = tables::ExampleBuilder::mostNumbers / Dataset::mostRows;
  Dataset table{.inputNames = std::vector<std::string>(inputs, "x"), .classNames = {"no", "yes"}};
  table.inputs.assign(tables::ExampleBuilder::mostNumbers, mark);
  table.targets.assign(Dataset::mostRows, 0);
  table.rowNumbers.assign(Dataset::mostRows, 1);
  return table;
}

}  // namespace

TEST_SUITE("statistical") {
  TEST_CASE("with the largest models the history keeps within its budget, and keeps its newest steps") {
    for (const char* pairs :
         {"scene=network&data=digits&hidden=128,128,128,128,128,128,128,128",
          "scene=dendrite&task=features&segments=1000&synapses=256&experiment=untrained"}) {
      constexpr int edits = 40;
      TestWorkspace workspace;
      REQUIRE(workspace.openPairs(pairs));
      for (int edit = 1; edit <= edits; ++edit) {
        workspace.step(10);
        REQUIRE(workspace.set({{"rate", exact(edit / 1000.0)}}));
      }
      int undone = 0;
      for (; workspace.canUndo(); ++undone) {
        CHECK(workspace.valueOf("rate") == exact((edits - undone) / 1000.0));
        REQUIRE(workspace.undo());
      }
      CHECK(undone >= 8);
      CHECK(undone < edits);
      while (workspace.canRedo()) REQUIRE(workspace.redo());
      CHECK(workspace.valueOf("rate") == exact(edits / 1000.0));
      const std::size_t freed = bytesFreedByForgetting(workspace);
      CHECK(freed <= History::mostSceneBytes + bookkeeping);
      CHECK(freed > History::mostSceneBytes / 2);
    }
  }

  TEST_CASE("the largest table is one Undo away, and only one of them is kept") {
    TestWorkspace workspace;
    REQUIRE(workspace.visit("network"));
    for (const int mark : {1, 2, 3})
      REQUIRE(workspace.useTable(largestTable(mark), TableFile{.content = Bytes(50'000'000)}));
    REQUIRE(workspace.undo());
    CHECK(workspace.table().data->inputs.front() == 2);
    CHECK_FALSE(workspace.canUndo());
    CHECK(bytesFreedByForgetting(workspace) <= History::mostTableBytes + bookkeeping);
  }
}
#endif
