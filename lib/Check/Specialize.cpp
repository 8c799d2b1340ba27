#include "Check/Specialize.h"

#include "Natives/Numbers.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Transforms/Passes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxExtentsTried = 8;
constexpr int64_t maxRankTried = 4;

OwningOpRef<ModuleOp> extractFunction(func::FuncOp function) {
  SymbolTable symbols(function->getParentOp());
  llvm::SetVector<Operation *> needed;
  needed.insert(function);
  for (size_t i = 0; i < needed.size(); ++i)
    needed[i]->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](SymbolRefAttr reference) {
        if (Operation *symbol = symbols.lookup(reference.getRootReference()))
          needed.insert(symbol);
      });
    });
  OwningOpRef<ModuleOp> module = ModuleOp::create(function.getLoc());
  for (Operation *op : needed)
    module->push_back(op->clone());
  return module;
}

static bool isExecutable(Type type) {
  Type element = storageTypeOf(type);
  return (isa<TensorType>(type) || type == element) && element.isIntOrFloat() &&
         element.getIntOrFloatBitWidth() <= 64;
}

/// `extentOf` takes the number of an argument and of an axis.
static InputTypes choose(TypeRange types, int64_t unknownRank,
                         function_ref<int64_t(size_t, size_t)> extentOf) {
  InputTypes chosen;
  for (auto [argument, type] : llvm::enumerate(types)) {
    SmallVector<int64_t> shape;
    if (auto ranked = dyn_cast<RankedTensorType>(type))
      shape.assign(ranked.getShape());
    else if (isa<TensorType>(type))
      shape.assign(unknownRank, ShapedType::kDynamic);
    for (auto [axis, extent] : llvm::enumerate(shape))
      if (ShapedType::isDynamic(extent))
        extent = extentOf(argument, axis);
    chosen.push_back(RankedTensorType::get(shape, storageTypeOf(type)));
  }
  return chosen;
}

/// Small extents first, then those that the function mentions.
static llvm::SetVector<int64_t> extentsWorthTrying(func::FuncOp function) {
  llvm::SetVector<int64_t> extents;
  extents.insert_range(ArrayRef<int64_t>{3, 2, 4, 6});
  auto addExtents = [&](TypeRange types) {
    for (Type type : types)
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        for (int64_t extent : tensor.getShape())
          if (extent > 1 && extents.size() < 4 + maxExtentsTried)
            extents.insert(extent);
  };
  addExtents(function.getArgumentTypes());
  function.walk([&](Operation *op) { addExtents(op->getResultTypes()); });
  extents.insert_range(ArrayRef<int64_t>{8, 16, 32});
  return extents;
}

FailureOr<std::vector<std::vector<InputTypes>>>
proposeInputTypes(func::FuncOp function) {
  TypeRange types = function.getArgumentTypes();
  for (Type type : llvm::concat<const Type>(function.getArgumentTypes(),
                                            function.getResultTypes()))
    if (!isExecutable(type))
      return function.emitError()
             << "values of type " << type << " cannot be made or compared";
  // All ones; all larger; larger by axis; and each argument alone at one.
  std::vector<std::vector<InputTypes>> groups(3 + types.size());
  auto propose = [&](size_t group,
                     function_ref<int64_t(size_t, size_t)> extentOf) {
    for (int64_t rank = 1; rank <= maxRankTried; ++rank)
      if (InputTypes chosen = choose(types, rank, extentOf);
          !llvm::is_contained(groups[group], chosen))
        groups[group].push_back(std::move(chosen));
  };
  propose(0, [](size_t, size_t) { return 1; });
  for (int64_t extent : extentsWorthTrying(function)) {
    propose(1, [&](size_t, size_t) { return extent; });
    propose(2, [&](size_t, size_t axis) {
      return extent + 2 + static_cast<int64_t>(axis);
    });
    for (size_t narrow : llvm::seq(std::min(types.size(), maxExtentsTried)))
      propose(3 + narrow, [&](size_t argument, size_t) {
        return argument == narrow ? 1 : extent;
      });
  }
  return groups;
}

static void storeQuantizedTypes(ModuleOp module) {
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [](quant::QuantizedType type) { return storageTypeOf(type); });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

static void retypeArguments(func::FuncOp entry, const InputTypes &types) {
  auto builder = OpBuilder::atBlockBegin(&entry.front());
  for (auto [argument, type] : llvm::zip(entry.getArguments(), types)) {
    Type declared = argument.getType();
    if (declared == type)
      continue;
    argument.setType(type);
    Operation *adapter =
        isa<TensorType>(declared)
            ? tensor::CastOp::create(builder, entry.getLoc(), declared,
                                     argument)
            : tensor::ExtractOp::create(builder, entry.getLoc(), argument,
                                        ValueRange());
    argument.replaceUsesWithIf(adapter->getResult(0), [&](OpOperand &use) {
      return use.getOwner() != adapter &&
             (!isa<TensorType>(declared) ||
              !isa<InferShapedTypeOpInterface>(use.getOwner()));
    });
  }
  entry.setType(builder.getFunctionType(entry.front().getArgumentTypes(),
                                        entry.getResultTypes()));
}

/// Returns tensors, with all that is known of their shapes.
static void retypeResults(func::FuncOp entry) {
  for (auto exit : entry.getOps<func::ReturnOp>()) {
    OpBuilder builder(exit);
    for (OpOperand &result : exit->getOpOperands()) {
      if (!isa<TensorType>(result.get().getType()))
        result.set(tensor::FromElementsOp::create(
            builder, exit.getLoc(),
            RankedTensorType::get({}, result.get().getType()), result.get()));
      while (entry.getBody().hasOneBlock() &&
             result.get().getDefiningOp<tensor::CastOp>())
        result.set(result.get().getDefiningOp()->getOperand(0));
    }
    entry.setType(builder.getFunctionType(entry.getArgumentTypes(),
                                          exit.getOperandTypes()));
  }
}

/// The verifier lets a slice reach past its input.
static WalkResult checkWindow(tosa::SliceOp slice) {
  auto input = dyn_cast<RankedTensorType>(slice.getInput1().getType());
  auto result = dyn_cast<RankedTensorType>(slice.getType());
  DenseIntElementsAttr starts;
  if (!input || !result || !input.hasStaticShape() ||
      !matchPattern(slice.getStart(), m_Constant(&starts)))
    return success();
  for (auto [start, size, extent] :
       llvm::zip(starts, result.getShape(), input.getShape()))
    if (start.getSExtValue() + std::max<int64_t>(size, 1) > extent)
      return slice.emitOpError("reaches past its input");
  return success();
}

/// The lowering cannot take a size of -1.
static void spellOutSize(tosa::SliceOp slice) {
  auto result = cast<ShapedType>(slice.getType());
  OpBuilder builder(slice);
  if (result.hasStaticShape())
    slice.getSizeMutable().assign(tosa::ConstShapeOp::create(
        builder, slice.getLoc(), slice.getSize().getType(),
        builder.getIndexTensorAttr(result.getShape())));
}

OwningOpRef<ModuleOp> specialize(ModuleOp module, StringRef function,
                                 const InputTypes &types) {
  module.getContext()->loadDialect<tensor::TensorDialect>();
  OwningOpRef<ModuleOp> copy = module.clone();
  storeQuantizedTypes(*copy);
  auto original = copy->lookupSymbol<func::FuncOp>(function);
  func::FuncOp entry = original.clone();
  entry.setName(entryName);
  entry.setPublic();
  copy->push_back(entry);
  if (SymbolTable::symbolKnownUseEmpty(original, *copy))
    original.erase();
  retypeArguments(entry, types);
  PassManager passes(module.getContext());
  passes.addNestedPass<func::FuncOp>(tosa::createTosaInferShapesPass());
  if (failed(verify(*copy)) || failed(passes.run(*copy)) ||
      copy->walk(checkWindow).wasInterrupted())
    return nullptr;
  copy->walk(spellOutSize);
  retypeResults(entry);
  return copy;
}

} // namespace tosa_rewrite
