// The TOSA ops that combine all the elements along an axis.

#include "Verify/Execute/Executor.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;
using Call = const Invocation &;

namespace {
/// The input as [outer, length, inner], and the shape of the result.
struct Lanes {
  explicit Lanes(Call op)
      : op(op), shape(op[0].shape), axis(op.integer("axis")) {
    if (!op.on.expect(axis >= 0 && axis < op[0].rank(), "has no such axis"))
      return;
    length = std::exchange(shape[axis], 1);
    outer = countOf(ArrayRef(shape).take_front(axis));
    inner = countOf(ArrayRef(shape).drop_front(axis));
  }

  Tensor at(int64_t index) const {
    return op.on.reshape(
        op.on.pick(op[0], {stepping(outer, length * inner, index * inner),
                           stepping(inner, 1)}),
        shape);
  }

  Tensor
  fold(Tensor total,
       function_ref<Tensor(const Tensor &, const Tensor &)> combine) const {
    for (int64_t index : llvm::seq(length))
      total = combine(total, at(index));
    return op.on.broadcast(total, shape);
  }

  Call op;
  Extents shape;
  int64_t axis, outer = 0, length = 0, inner = 0;
};
} // namespace

static Tensor sum(Call op) {
  Executor &on = op.on;
  Lanes lanes(op);
  Tensor rows = on.transpose(
      on.reshape(op[0], {lanes.outer, lanes.length, lanes.inner}), {0, 2, 1});
  Type total = op.element().isBF16() ? Float32Type::get(op.op->getContext())
                                     : op.element();
  Tensor sums = on.accumulate(
      total, on.reshape(rows, {1, lanes.outer * lanes.inner, lanes.length}),
      on.broadcast(on.number(op.element(), 1), {1, 1, lanes.length}));
  return on.reshape(on.narrowTo(op.element(), sums), lanes.shape);
}

static Tensor extreme(Call op, bool isGreatest) {
  return Lanes(op).fold(
      op.on.neutral(isGreatest, op.element(), op.ignoresNaN()),
      [&](const Tensor &a, const Tensor &b) {
        return op.on.extreme(isGreatest, a, b, op.ignoresNaN());
      });
}

static Tensor argMax(Call op) {
  Executor &on = op.on;
  Lanes lanes(op);
  Tensor where = on.integer(0);
  int64_t index = 0;
  lanes.fold(on.neutral(true, op[0].element, op.ignoresNaN()),
             [&](const Tensor &best, const Tensor &value) {
               Tensor next = on.extreme(true, value, best, op.ignoresNaN());
               Tensor isNew = on.apply(
                   P::And,
                   {on.invert(on.isEqual(next, best)),
                    on.apply(P::Or, {on.isNumber(next), on.isNumber(best)})});
               where = on.select(isNew, on.integer(index++), where);
               return next;
             });
  if (on.stop == Stop::None)
    lanes.shape.erase(&lanes.shape[lanes.axis]);
  return on.reshape(on.narrowTo(op.element(), where), lanes.shape);
}

static Tensor matMul(Call op) {
  Executor &on = op.on;
  Tensor right = on.transpose(on.center(op[1], op[3]), {0, 2, 1});
  return on.accumulate(op.element(), on.center(op[0], op[2]), right);
}

/// One input is real; two are the real and the imaginary part.
static Tensors fourier(Call op) {
  Executor &on = op.on;
  if (!on.expect(op[0].rank() == 3 && llvm::isPowerOf2_64(op[0].shape[1]) &&
                     llvm::isPowerOf2_64(op[0].shape[2]),
                 "needs extents that are powers of two"))
    return {};
  int64_t batches = op[0].shape[0], height = op[0].shape[1],
          width = op[0].shape[2];
  int64_t kept = op.operands.size() == 1 ? width / 2 + 1 : width;
  Extents shape{height * kept, height * width};
  double turn = (op.integer("inverse") ? -2 : 2) * llvm::numbers::pi;
  auto times = [&](size_t operand, function_ref<double(double)> wave,
                   bool isOdd) {
    Scalars factors;
    for (int64_t index : llvm::seq(on.reserve(shape) ? countOf(shape) : 0)) {
      int64_t from = index % shape[1], to = index / shape[1];
      int64_t down = (from / width) * (to / kept) % height,
              across = (from % width) * (to % kept) % width;
      bool isZero = isOdd && op.operands.size() == 1 &&
                    2 * down % height == 0 && 2 * across % width == 0;
      double angle = turn *
                     static_cast<double>(down * width + across * height) /
                     static_cast<double>(shape[1]);
      factors.push_back(
          roundTo(formatOf(op.element()), isZero ? 0 : wave(angle)));
    }
    return on.multiply(op.element(),
                       on.reshape(op[operand], {batches, 1, shape[1]}),
                       Tensor::of(op.element(), shape, factors));
  };
  auto cosine = [](double angle) { return std::cos(angle); };
  Tensors parts{times(0, cosine, false),
                times(0, [](double angle) { return -std::sin(angle); }, true)};
  if (op.operands.size() == 2) {
    parts[0] =
        on.add(op.element(), parts[0],
               times(1, [](double angle) { return std::sin(angle); }, true));
    parts[1] = on.add(op.element(), parts[1], times(1, cosine, false));
  }
  Tensor ones =
      on.broadcast(on.number(op.element(), 1), {batches, 1, shape[1]});
  for (Tensor &part : parts)
    part = on.reshape(on.contract(op.element(), part, ones),
                      {batches, height, kept});
  return parts;
}

void addReductionOps(Meanings &meanings) {
  meanings.add("tosa.reduce_sum", sum);
  meanings.add("tosa.argmax", argMax);
  meanings.add("tosa.matmul", matMul);
  meanings.addGeneral("tosa.fft2d", fourier);
  meanings.addGeneral("tosa.rfft2d", fourier);
  for (StringRef name : {"tosa.reduce_max", "tosa.reduce_any"})
    meanings.add(name, [](Call op) { return extreme(op, true); });
  for (StringRef name : {"tosa.reduce_min", "tosa.reduce_all"})
    meanings.add(name, [](Call op) { return extreme(op, false); });
  meanings.add("tosa.reduce_product", [](Call op) {
    return Lanes(op).fold(op.on.number(op.element(), 1),
                          [&](const Tensor &a, const Tensor &b) {
                            return op.on.multiply(op.element(), a, b);
                          });
  });
}

} // namespace tosa_rewrite::check
