// The ops of `tensor`, `quant` and `linalg` that front ends leave beside TOSA.

#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace tosa_rewrite::check {

using Call = const Invocation &;

static Extents resolve(Call op, ArrayRef<OpFoldResult> mixed) {
  Extents numbers;
  for (OpFoldResult each : mixed)
    if (auto value = dyn_cast<Value>(each))
      numbers.append(op.numbers(llvm::find(op.op->getOperands(), value) -
                                op.op->operand_begin()));
    else
      numbers.push_back(cast<IntegerAttr>(cast<Attribute>(each)).getInt());
  return numbers;
}

static Tensor windowOf(Call op, const Tensor &source) {
  auto slice = cast<OffsetSizeAndStrideOpInterface>(op.op);
  SmallVector<Offsets> axes;
  for (auto [start, size, step, extent, stride] :
       llvm::zip(resolve(op, slice.getMixedOffsets()),
                 resolve(op, slice.getMixedSizes()),
                 resolve(op, slice.getMixedStrides()), source.shape,
                 rowMajorStrides(source.shape))) {
    int64_t last = start + (size - 1) * step;
    op.on.expect(std::min(start, last) >= 0 && std::max(start, last) < extent,
                 "reaches past its input");
    axes.push_back(stepping(size, step * stride, start * stride));
  }
  return op.on.pick(source, axes);
}

static Tensor extractSlice(Call op) {
  Tensor window = windowOf(op, op[0]);
  llvm::SmallBitVector dropped =
      cast<tensor::ExtractSliceOp>(op.op).getDroppedDims();
  Extents shape;
  for (auto [axis, extent] : llvm::enumerate(window.shape))
    if (axis >= dropped.size() || !dropped[axis])
      shape.push_back(extent);
  return op.on.reshape(window, shape);
}

/// `whole`, with the elements of `part` at `positions`.
static Tensor overwrite(Executor &on, const Tensor &whole,
                        ArrayRef<Scalar> positions, const Tensor &part) {
  Offsets sources = stepping(whole.size(), 1);
  for (auto [index, position] : llvm::enumerate(positions))
    sources[position] = whole.size() + static_cast<int64_t>(index);
  Tensor both =
      on.concat({on.reshape(whole, whole.size()),
                 on.reshape(part, static_cast<int64_t>(positions.size()))},
                0);
  return on.reshape(on.pick(both, sources), whole.shape);
}

static Tensor insertSlice(Call op) {
  Tensor positions = windowOf(
      op, Tensor::of(op.on.wide, op[1].shape, stepping(op[1].size(), 1)));
  return overwrite(op.on, op[1], positions.scalars(), op[0]);
}

static int64_t positionOf(Executor &on, const Tensor &source,
                          ArrayRef<int64_t> indices) {
  int64_t position = 0;
  for (auto [index, extent] : llvm::zip(indices, source.shape)) {
    on.requireWithin(on.integer(index), 0, extent - 1);
    position = position * extent + index;
  }
  return on.stop == Stop::None ? position : 0;
}

static Tensor elementAt(Executor &on, const Tensor &source,
                        ArrayRef<int64_t> indices) {
  return on.reshape(on.pick(source, Offsets{positionOf(on, source, indices)}),
                    {});
}

static Tensor collapseShape(Call op) {
  Extents shape;
  for (const ReassociationIndices &group :
       cast<tensor::CollapseShapeOp>(op.op).getReassociationIndices())
    shape.push_back(
        countOf(ArrayRef(op[0].shape).slice(group.front(), group.size())));
  return op.on.reshape(op[0], shape);
}

/// Runs the body once for each point, so it suits only small tensors.
static Tensors runStructured(Call op) {
  Executor &on = op.on;
  auto structured = cast<linalg::LinalgOp>(op.op);
  Extents extents;
  for (const Tensor &operand : op.operands)
    extents.append(operand.shape);
  SmallVector<int64_t> loops =
      structured.getShapesToLoopsMap().compose(extents);
  SmallVector<AffineMap> maps = structured.getIndexingMapsArray();
  Tensors operands = op.operands;
  size_t inputs = structured.getNumDpsInputs();
  for (int64_t step = 0; step != countOf(loops) && on.stop == Stop::None;
       ++step) {
    SmallVector<int64_t> point = delinearize(step, computeStrides(loops));
    Tensors elements;
    for (auto [operand, map] : llvm::zip(operands, maps))
      elements.push_back(elementAt(on, operand, map.compose(point)));
    for (auto [index, element] :
         llvm::enumerate(on.run(op.op->getRegion(0), elements))) {
      Tensor &result = operands[inputs + index];
      result = overwrite(
          on, result,
          positionOf(on, result, maps[inputs + index].compose(point)), element);
    }
  }
  return Tensors(ArrayRef(operands).drop_front(inputs));
}

template <typename... Ops> static void addStructuredOps(Meanings &meanings) {
  for (StringRef name : {Ops::getOperationName()...})
    meanings.addGeneral(name, runStructured);
}

void addTensorOps(Meanings &meanings) {
  for (StringRef name : {"tensor.cast", "quant.scast"})
    meanings.add(name, [](Call op) {
      return formatOf(op.element())
                 ? op[0]
                 : op.on.extend(op[0], isUnsigned(op.element()));
    });
  addStructuredOps<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >(meanings);
  meanings.add("tensor.extract_slice", extractSlice);
  meanings.add("tensor.insert_slice", insertSlice);
  meanings.add("tensor.collapse_shape", collapseShape);
  meanings.add("tensor.expand_shape", [](Call op) {
    return op.on.reshape(
        op[0],
        resolve(op, cast<tensor::ExpandShapeOp>(op.op).getMixedOutputShape()));
  });
  meanings.add("tensor.reshape",
               [](Call op) { return op.on.reshape(op[0], op.numbers(1)); });
  meanings.add("tensor.concat", [](Call op) {
    return op.on.concat(op.operands, op.integer("dim"));
  });
  meanings.add("tensor.empty", [](Call op) {
    return op.on.broadcast(
        op.on.number(op.element(), 0),
        resolve(op, cast<tensor::EmptyOp>(op.op).getMixedSizes()));
  });
  meanings.add("tensor.splat", [](Call op) {
    auto splat = cast<tensor::SplatOp>(op.op);
    return op.on.broadcast(
        op[0], resolve(op, getMixedValues(splat.getType().getShape(),
                                          splat.getDynamicSizes(),
                                          splat.getContext())));
  });
  meanings.add("tensor.dim", [](Call op) {
    Tensor shape = Tensor::of(op.on.wide, op[0].rank(),
                              Scalars(op[0].shape.begin(), op[0].shape.end()));
    return elementAt(op.on, shape, op.numbers(1));
  });
  meanings.add("tensor.extract", [](Call op) {
    return elementAt(
        op.on, op[0],
        resolve(op, getAsOpFoldResult(op.op->getOperands().drop_front())));
  });
  meanings.add("tensor.from_elements", [](Call op) {
    auto rows = llvm::map_to_vector(op.operands, [&](const Tensor &each) {
      return op.on.reshape(each, 1);
    });
    return op.on.reshape(
        op.on.concat(rows, 0),
        cast<ShapedType>(op.op->getResult(0).getType()).getShape());
  });
}

} // namespace tosa_rewrite::check
