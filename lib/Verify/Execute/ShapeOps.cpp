// Arithmetic on `!tosa.shape` values.

#include "Verify/Execute/Executor.h"

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;
using Call = const Invocation &;

static Tensor divideShapes(Call op, bool roundsUp) {
  Executor &on = op.on;
  on.requireWithin(op[0], 0, INT64_MAX - 1);
  on.requireWithin(op[1], 1, INT64_MAX - 1);
  Tensor slack =
      roundsUp ? on.apply(P::Sub, {op[1], on.integer(1)}) : on.integer(0);
  return on.divide(on.apply(P::Add, {op[0], slack}), op[1]);
}

static Tensor logarithm(Call op, bool roundsUp) {
  Executor &on = op.on;
  on.requireWithin(op[0], 1, INT64_MAX - 1);
  Tensor rest = roundsUp ? on.apply(P::Sub, {op[0], on.integer(1)})
                         : on.apply(P::ShiftRight, {op[0], on.integer(1)}),
         digits = on.integer(0);
  for (int64_t place : llvm::seq(63))
    digits = on.apply(
        P::Add,
        {digits,
         on.apply(P::Min, {on.apply(P::ShiftRight, {rest, on.integer(place)}),
                           on.integer(1)})});
  return digits;
}

static Tensor sliceShape(Call op) {
  int64_t start = op.numbers(1).front(), size = op.numbers(2).front();
  return op.on.expect(start >= 0 && size > 0 && start + size <= op[0].shape[0],
                      "takes entries that the shape lacks")
             ? op.on.pick(op[0], stepping(size, 1, start))
             : op[0];
}

void addShapeOps(Meanings &meanings) {
  meanings.add("tosa.concat_shape",
               [](Call op) { return op.on.concat(op.operands, 0); });
  meanings.add("tosa.add_shape",
               [](Call op) { return op.on.apply(P::Add, op.operands); });
  meanings.add("tosa.sub_shape",
               [](Call op) { return op.on.apply(P::Sub, op.operands); });
  meanings.add("tosa.mul_shape",
               [](Call op) { return op.on.apply(P::Mul, op.operands); });
  meanings.add("tosa.div_floor_shape",
               [](Call op) { return divideShapes(op, false); });
  meanings.add("tosa.div_ceil_shape",
               [](Call op) { return divideShapes(op, true); });
  meanings.add("tosa.dim", [](Call op) {
    return op.on.pick(
        Tensor::of(op.on.wide, op[0].rank(),
                   Scalars(op[0].shape.begin(), op[0].shape.end())),
        Offsets{op.integer("axis")});
  });
  meanings.add("tosa.max_shape",
               [](Call op) { return op.on.apply(P::Max, op.operands); });
  meanings.add("tosa.min_shape",
               [](Call op) { return op.on.apply(P::Min, op.operands); });
  meanings.add("tosa.mod_shape", [](Call op) {
    return op.on.apply(
        P::Sub, {op[0], op.on.apply(P::Mul, {divideShapes(op, false), op[1]})});
  });
  meanings.add("tosa.exp2_shape", [](Call op) {
    op.on.requireWithin(op[0], 0, 62);
    return op.on.apply(P::ShiftLeft, {op.on.integer(1), op[0]});
  });
  meanings.add("tosa.log2_floor_shape",
               [](Call op) { return logarithm(op, false); });
  meanings.add("tosa.log2_ceil_shape",
               [](Call op) { return logarithm(op, true); });
  meanings.add("tosa.slice_shape", sliceShape);
}

} // namespace tosa_rewrite::check
