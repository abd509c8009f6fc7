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
  const SharedTable madeFor = holdsModel() ? open_.tableInUse() : open_.shelvedModelsTable();
  if (!madeFor || madeFor->hasSameNames(table)) return {};
  if (!carriesModelTo(table, open_)) return failure("It was made for other columns.");
  const Settings pairs{{"scene", info().key}, {scene().dataChoice()->spec().key, tableKey}};
  return OpenScene::open(catalogue_, {pairs}, std::make_shared<const Dataset>(table.withoutRows()))
      .and_then([&](OpenScene trial) { return trial.setWeights(scene().weights()); });
}

}  // namespace lab
