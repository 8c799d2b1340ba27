#include "Ends/InputShapes.h"

#include "Tosa/Refine.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace mlir;

namespace tosa_rewrite {

static bool hasDynamicBatch(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && tensor.getRank() != 0 && tensor.isDynamicDim(0);
}

static Type withBatch(TensorType type, int64_t batch) {
  SmallVector<int64_t> extents(type.getShape());
  extents.front() = batch;
  return type.clone(extents);
}

static bool answersTo(const End &input, StringRef key) {
  key.consume_front("%");
  return key == input.name || key == std::to_string(input.position) ||
         key == "arg" + std::to_string(input.position);
}

/// Null after an error.
static Type withShape(const End &input, Type type, StringRef shape) {
  auto refuse = [&] {
    return emitError(input.function->getLoc())
           << "the shape " << shape << " does not fit " << input.title()
           << ", of type " << type << ": ";
  };
  SmallVector<int64_t> extents =
      parseExtents(shape).value_or(SmallVector<int64_t>());
  auto tensor = dyn_cast<TensorType>(type);
  if (!tensor) {
    refuse() << "it is not a tensor";
    return {};
  }
  if (!tensor.hasRank())
    return tensor.clone(extents);
  if (tensor.getShape().size() != extents.size()) {
    refuse() << "its rank is " << tensor.getRank() << ", and not "
             << extents.size();
    return {};
  }
  for (auto [axis, extent, own] : llvm::enumerate(extents, tensor.getShape())) {
    if (ShapedType::isDynamic(own))
      continue;
    if (ShapedType::isStatic(extent) && extent != own) {
      refuse() << "its extent along axis " << axis << " is " << own
               << ", and not " << extent;
      return {};
    }
    extent = own;
  }
  return tensor.clone(extents);
}

static LogicalResult refuseUnknown(ModuleOp module, ArrayRef<End> ends,
                                   StringRef key) {
  constexpr size_t maxListed = 16;
  SmallVector<std::string> titles;
  for (const End &end : ends)
    if (!end.isOutput && titles.size() < maxListed)
      titles.push_back(end.title());
  return emitError(module.getLoc())
         << "a shape is given for the input '" << key
         << "', but no input has that position or name; there "
         << (titles.size() > 1 ? "are " : "is ")
         << (titles.empty() ? "none" : llvm::join(titles, ", "));
}

LogicalResult fixInputShapes(ModuleOp module, ArrayRef<End> ends,
                             const EndRequest &request) {
  DenseMap<Operation *, SmallVector<Type>> arguments;
  std::set<StringRef> used;
  for (const End &end : ends) {
    if (end.isOutput)
      continue;
    Type type = end.type();
    for (const auto &[key, shape] : request.inputShapes) {
      if (!answersTo(end, key))
        continue;
      used.insert(key);
      type = withShape(end, end.type(), shape);
      if (!type)
        return failure();
    }
    if (request.batch && hasDynamicBatch(type))
      type = withBatch(cast<TensorType>(type), *request.batch);
    if (auto tensor = dyn_cast<RankedTensorType>(type);
        type != end.type() && !isWithinLimit(tensor.getShape()))
      return emitError(end.function->getLoc())
             << end.title() << " would be a " << type
             << ", which has 2^31 elements or more";
    arguments[end.function].push_back(type);
  }
  for (const std::string &key : llvm::make_first_range(request.inputShapes))
    if (used.count(key) == 0)
      return refuseUnknown(module, ends, key);
  for (func::FuncOp function : functionsOf(ends))
    if (failed(refineSignature(function, arguments.lookup(function))))
      return failure();
  return success();
}

} // namespace tosa_rewrite
