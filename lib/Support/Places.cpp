#include "Support/Places.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace tosa_rewrite {

/// A position is the metadata of a location that holds no name and no line, so
/// saved choices do not depend on it.
constexpr StringLiteral positionKey = "tosa_rewrite.position";

static StringAttr positionIn(FusedLoc location) {
  auto fields = dyn_cast_if_present<DictionaryAttr>(location.getMetadata());
  return fields ? fields.getAs<StringAttr>(positionKey) : StringAttr();
}

std::string placeOf(Location location) {
  if (auto place = location->findInstanceOf<FileLineColLoc>())
    return llvm::formatv("{0}:{1}", place.getFilename().strref(),
                         place.getLine());
  auto fused = dyn_cast<FusedLoc>(location);
  if (fused && positionIn(fused))
    return positionIn(fused).str();
  if (fused && !fused.getMetadata() && !fused.getLocations().empty())
    return placeOf(fused.getLocations().front());
  return llvm::formatv("{0}", location);
}

PlacesByPosition::PlacesByPosition(Operation *model) : model(model) {
  Builder builder(model->getContext());
  model->walk([&](SymbolOpInterface function) {
    if (function->hasTrait<OpTrait::SymbolTable>())
      return;
    size_t position = 0;
    function->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (op == function.getOperation())
        return;
      ++position;
      if (!isa<UnknownLoc>(op->getLoc()))
        return;
      std::string text =
          llvm::formatv("@{0}, op {1}", function.getName(), position);
      if (op->getNumResults() != 0)
        text += llvm::formatv(", {0}", op->getResult(0).getType());
      op->setLoc(builder.getFusedLoc(
          {}, builder.getDictionaryAttr(builder.getNamedAttr(
                  positionKey, builder.getStringAttr(text)))));
      hasPlaced = true;
    });
  });
}

PlacesByPosition::~PlacesByPosition() {
  if (!hasPlaced)
    return;
  AttrTypeReplacer replacer;
  replacer.addReplacement([](FusedLoc fused) -> std::optional<Attribute> {
    if (positionIn(fused))
      return UnknownLoc::get(fused.getContext());
    auto others =
        llvm::filter_to_vector(fused.getLocations(), [](Location each) {
          return !isa<FusedLoc>(each) || !positionIn(cast<FusedLoc>(each));
        });
    return LocationAttr(
        FusedLoc::get(others, fused.getMetadata(), fused.getContext()));
  });
  replacer.recursivelyReplaceElementsIn(model, /*replaceAttrs=*/false,
                                        /*replaceLocs=*/true);
}

} // namespace tosa_rewrite
