// The TOSA ops that make or move elements.

#include "Tosa/Inspection.h"
#include "Verify/Execute/Executor.h"

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;
using Call = const Invocation &;

namespace {
/// Runs an op's definition on the tensors that it has been given.
class Movement : public spec::Inspection {
public:
  Movement(Call call, spec::Validator &validator)
      : Inspection(call.op,
                   *spec::findOperator(call.op->getName().getStringRef()),
                   validator),
        call(call) {
    for (auto [shape, operand] : llvm::zip(shapes, call.operands))
      shape.emplace(ArrayRef(operand.shape));
  }

  Tensor gatherElements() {
    const Tensor &input = call[0];
    kind.inspect(*this);
    if (!resultShape)
      call.on.expect(false, violations.front().cause);
    if (!resultShape || !call.on.reserve(llvm::map_to_vector(
                            *resultShape, std::mem_fn(&SymInt::clamped))))
      return input;
    Extents strides = rowMajorStrides(input.shape);
    SmallVector<Offsets> axes;
    for (auto [map, extent] : llvm::zip(maps, *resultShape)) {
      int64_t axis = map.operandAxis.clamped();
      for (int64_t &offset : axes.emplace_back(stepping(extent.clamped(), 1))) {
        int64_t index = map.at(offset).clamped();
        offset = index >= 0 && index < input.shape[axis] ? index * strides[axis]
                                                         : outside;
      }
    }
    return call.on.pick(input, axes, fill ? &call[*fill] : nullptr);
  }

private:
  std::optional<SymList> entriesOf(size_t operand) override {
    return SymList(ArrayRef(call.numbers(operand)));
  }
  void reads(size_t, function_ref<spec::AxisMap(size_t)> mapOf) override {
    maps = llvm::map_to_vector(llvm::seq(resultShape->size()), mapOf);
  }

  Call call;
  SmallVector<spec::AxisMap> maps;
};
} // namespace

static Tensor move(Call op) {
  spec::Validator validator;
  return Movement(op, validator).gatherElements();
}

static Tensor reshape(Call op) {
  Extents shape = op.numbers(1);
  if (auto *open = llvm::find(shape, -1); open != shape.end()) {
    *open = 1;
    *open = op[0].size() / std::max<int64_t>(countOf(shape), 1);
  }
  return op.on.reshape(op[0], shape);
}

static Tensor gather(Call op) {
  Executor &on = op.on;
  if (!on.expect(op[0].rank() == 3 && op[1].rank() == 2,
                 "has operands of the wrong rank"))
    return op[0];
  int64_t batches = op[0].shape[0], rows = op[0].shape[1],
          channels = op[0].shape[2], count = op[1].shape[1];
  on.requireWithin(op[1], 0, rows - 1);
  Tensor columns =
      on.reshape(on.transpose(op[0], {0, 2, 1}), {batches * channels, rows});
  Tensor indices = on.broadcast(on.reshape(op[1], {batches, 1, count}),
                                {batches, channels, count});
  Tensor found =
      on.lookup(columns, on.reshape(indices, {batches * channels, count}));
  return on.transpose(on.reshape(found, {batches, channels, count}), {0, 2, 1});
}

static Tensor scatter(Call op) {
  Executor &on = op.on;
  Tensor result = op[0];
  if (!on.expect(op[0].rank() == 3 && op[1].rank() == 2 &&
                     op[2].shape == Extents{op[0].shape[0], op[1].shape[1],
                                            op[0].shape[2]} &&
                     op[1].shape[0] == op[0].shape[0],
                 "has operands whose extents do not fit"))
    return result;
  int64_t batches = op[0].shape[0], rows = op[0].shape[1],
          channels = op[0].shape[2], count = op[1].shape[1];
  on.requireWithin(op[1], 0, rows - 1);
  Tensor row = Tensor::of(on.wide, {rows, 1}, stepping(rows, 1)),
         writes = on.integer(0);
  for (int64_t index : llvm::seq(count)) {
    Tensor isTarget = on.isEqual(
        row, on.pick(op[1], {stepping(batches, count, index), {0}, {0}}));
    writes = on.apply(P::Add, {writes, isTarget});
    result = on.select(isTarget,
                       on.pick(op[2], {stepping(batches, count * channels),
                                       {index * channels},
                                       stepping(channels, 1)}),
                       result);
  }
  on.requireWithin(writes, 0, 1);
  return result;
}

void addMovementOps(Meanings &meanings) {
  for (StringRef name : {"tosa.const", "tosa.const_shape"})
    meanings.add(name, [](Call op) {
      Tensor contents = op.on.constant(op.op->getAttr("values"));
      return formatOf(op.element())
                 ? contents
                 : op.on.extend(contents, isUnsigned(op.element()));
    });
  meanings.add("tosa.identity", [](Call op) { return op[0]; });
  meanings.add("tosa.reshape", reshape);
  for (StringRef name : {"tosa.slice", "tosa.pad", "tosa.tile", "tosa.reverse",
                         "tosa.transpose"})
    meanings.add(name, move);
  meanings.add("tosa.gather", gather);
  meanings.add("tosa.scatter", scatter);
  meanings.add("tosa.concat", [](Call op) {
    return op.on.concat(op.operands, op.integer("axis"));
  });
}

} // namespace tosa_rewrite::check
