// How to make the ops outside TOSA 1.0 that front ends leave in their graphs,
// and how to copy any other from a model.

#include "Verify/Explore/Maker.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Parser/Parser.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::explore {

static Value makeShapeOp(Maker &maker, StringRef kind, Locus locus,
                         RankedTensorType type) {
  OpBuilder &builder = maker.builder;
  OperationState state(builder.getUnknownLoc(), kind);
  size_t length = std::max<size_t>(type.getRank(), 1);
  if (kind == "tosa.dim") {
    state.addOperands(maker.makeArgument(type));
    state.addAttribute("axis",
                       builder.getI32IntegerAttr(static_cast<int32_t>(
                           maker.genes.below({locus, "axis"}, length))));
    length = 1;
  } else if (kind == "tosa.slice_shape") {
    state.addOperands(maker.makeShape(maker.genes.list(
        {locus, geneOfShape(0)}, length, {1, 0, 8, -8, 1 << 16, 8})));
    size_t start = maker.genes.below({locus, "start"}, length);
    length = 1 + maker.genes.below({locus, "size"}, length - start);
    for (size_t number : {start, length}) {
      auto contents = builder.getI32TensorAttr(static_cast<int32_t>(number));
      state.addOperands(ValueRange(tosa::ConstOp::create(
          builder, state.location, contents.getType(), contents)));
    }
  } else {
    for (size_t index : llvm::seq(kind.contains('2') ? 1 : 2))
      state.addOperands(maker.makeShape(maker.genes.list(
          {locus, geneOfShape(index)}, length, {1, 0, 8, -8, 1 << 16, 8})));
    length *= kind == "tosa.concat_shape" ? 2 : 1;
  }
  state.addTypes(
      tosa::shapeType::get(builder.getContext(), static_cast<int>(length)));
  return builder.create(state)->getResult(0);
}

static Value makeExtraction(Maker &maker, Locus locus, RankedTensorType type) {
  auto list = [&](StringRef name, const Range &range) {
    return maker.genes.list({locus, name.str()}, type.getRank(), range);
  };
  Integers offsets = list("static_offsets", {0, 0, 1}),
           strides = list("static_strides", {1, 1, 2}),
           shape = list("rest", {0, 0, 1});
  for (auto [extent, offset, size, stride] :
       llvm::zip(shape, offsets, type.getShape(), strides))
    extent += offset + (size - 1) * stride + 1;
  return tensor::ExtractSliceOp::create(
      maker.builder, maker.builder.getUnknownLoc(), type,
      maker.makeArgument(type.clone(shape)), {}, {}, {}, offsets,
      type.getShape(), strides);
}

Value makeForeignOp(Maker &maker, StringRef kind, const Place &place,
                    RankedTensorType type) {
  OpBuilder &builder = maker.builder;
  auto contents = [&](bool isSplat) {
    return chooseContents(maker, place.locus, type, isSplat, {});
  };
  if (kind == "tosa.dim" ||
      (kind.starts_with("tosa.") && kind.ends_with("_shape") &&
       kind != "tosa.const_shape"))
    return makeShapeOp(maker, kind, place.locus, type);
  if (kind == "tensor.extract_slice")
    return makeExtraction(maker, place.locus, type);
  if (kind == "tensor.cast")
    return tensor::CastOp::create(builder, builder.getUnknownLoc(), type,
                                  maker.makeArgument(type));
  if (kind == "arith.constant")
    return arith::ConstantOp::create(builder, builder.getUnknownLoc(),
                                     contents(false));
  if (kind == "tensor.splat")
    return tensor::SplatOp::create(
        builder, builder.getUnknownLoc(),
        arith::ConstantOp::create(builder, builder.getUnknownLoc(),
                                  contents(true).getSplatValue<TypedAttr>()),
        type);
  return {};
}

Value makeCopy(Maker &maker, const Place &place) {
  const Sketch::Node &node = *maker.nodeAt(place);
  auto module =
      parseSourceString<ModuleOp>(node.original, maker.builder.getContext());
  if (!module)
    return {};
  auto function = cast<func::FuncOp>(module->getBody()->front());
  IRMapping operands;
  for (BlockArgument argument : function.getArguments()) {
    auto listed = node.operands.find(argument.getArgNumber());
    Value value = listed == node.operands.end()
                      ? maker.makeArgument(argument.getType())
                      : maker.make(maker.placeOf(listed->second),
                                   hintFor(argument), Prior::data());
    if (!value || value.getType() != argument.getType())
      return {};
    operands.map(argument, value);
  }
  return maker.builder.clone(function.front().front(), operands)->getResult(0);
}

void loadMakeableDialects(MLIRContext &context) {
  context.loadDialect<arith::ArithDialect, func::FuncDialect,
                      quant::QuantDialect, tensor::TensorDialect>();
}

} // namespace tosa_rewrite::explore
