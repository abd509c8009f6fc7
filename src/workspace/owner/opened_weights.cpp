// A weights file that arrives from outside: which scene it is for, and on which data it is shown.
#include "workspace/open_scene/carried_model.hpp"
#include "workspace/owner/workspace.hpp"

namespace lab {
namespace {

// The open scene comes first, as two scenes may take the same form.
Result<const SceneInfo*> sceneFor(Catalogue catalogue, const SceneInfo& open, const Value& weights) {
  if (open.create()->recognises(weights)) return &open;
  for (const SceneInfo& info : catalogue) {
    if (info.create()->recognises(weights)) return &info;
  }
  return failure(
      "This is neither a table nor weights that the lab knows. A network's weights need a list “layers”, "
      "each with its “weights” and “biases”.");
}

Result<> heldModelFits(Catalogue catalogue, const OpenScene& open, const Dataset& table) {
  if (!open.holdsModel() || open.tableInUse()->hasSameNames(table)) return {};
  if (!carriesModelTo(table, open)) return failure("It was made for other columns.");
  const Settings pairs{{"scene", open.info().key}, {open.scene().dataChoice()->spec().key, tableKey}};
  return OpenScene::open(catalogue, {pairs}, std::make_shared<const Dataset>(table.withoutRows()))
      .and_then([&](OpenScene trial) { return trial.setWeights(open.scene().weights()); });
}

}  // namespace

Result<> Workspace::openWeights(const Value& weights, bool alone) {
  const std::string from = info().key;
  return sceneFor(catalogue_, info(), weights).and_then([&](const SceneInfo* found) {
    return asOneEdit([&] {
      auto opened = visit(found->key).and_then([&] { return changed(open_.openWeights(weights, alone)); });
      ++jumps_;
      if (!opened) std::ignore = visit(from);
      return opened;
    });
  });
}

Result<> Workspace::modelFits(const Dataset& table) const {
  if (!open_.shelvesModel()) return heldModelFits(catalogue_, open_, table);
  return OpenScene::reopen(info(), open_.save(), nullptr).and_then([&](OpenScene copy) {
    return copy.unshelveModel().and_then([&] { return heldModelFits(catalogue_, copy, table); });
  });
}

}  // namespace lab
