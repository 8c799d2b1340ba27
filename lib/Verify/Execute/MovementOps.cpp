// The TOSA ops that make or move elements.

#include "Verify/Execute/Executor.h"

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;
using Call = const Invocation &;

/// Picks along each axis at the indices that `indicesOf` gives for its extent.
static Tensor
reindex(Call op, bool fitsRank,
        function_ref<Offsets(int64_t axis, int64_t extent)> indicesOf,
        const Tensor *fill = nullptr) {
  if (!op.on.expect(fitsRank, "does not fit the rank of its input"))
    return op[0];
  SmallVector<Offsets> axes;
  for (auto [axis, extent, stride] :
       llvm::enumerate(op[0].shape, rowMajorStrides(op[0].shape))) {
    axes.push_back(indicesOf(static_cast<int64_t>(axis), extent));
    for (int64_t &index : axes.back())
      index = index >= 0 && index < extent ? index * stride : outside;
  }
  return op.on.pick(op[0], axes, fill);
}

static Tensor reshape(Call op) {
  Extents shape = op.numbers(1);
  if (auto *open = llvm::find(shape, -1); open != shape.end()) {
    *open = 1;
    *open = op[0].size() / std::max<int64_t>(countOf(shape), 1);
  }
  return op.on.reshape(op[0], shape);
}

static Tensor slice(Call op) {
  Extents start = op.numbers(1), size = op.numbers(2);
  return reindex(
      op, start.size() == op[0].shape.size() && size.size() == start.size(),
      [&](int64_t axis, int64_t extent) {
        return stepping(size[axis] == -1 ? extent - start[axis] : size[axis], 1,
                        start[axis]);
      });
}

static Tensor pad(Call op) {
  Extents padding = op.numbers(1);
  op.on.expect(llvm::all_of(padding, [](int64_t each) { return each >= 0; }),
               "has negative padding");
  return reindex(
      op, padding.size() == 2 * op[0].shape.size(),
      [&](int64_t axis, int64_t extent) {
        return stepping(padding[2 * axis] + extent + padding[2 * axis + 1], 1,
                        -padding[2 * axis]);
      },
      &op[2]);
}

static Tensor tile(Call op) {
  Extents multiples = op.numbers(1);
  return reindex(
      op, multiples.size() == op[0].shape.size(),
      [&](int64_t axis, int64_t extent) {
        op.on.expect(multiples[axis] > 0, "has a multiple below one");
        Offsets indices = stepping(countOf({extent, multiples[axis]}), 1);
        for (int64_t &index : indices)
          index %= std::max<int64_t>(extent, 1);
        return indices;
      });
}

static Tensor reverse(Call op) {
  return reindex(
      op, op.integer("axis") < op[0].rank(), [&](int64_t axis, int64_t extent) {
        return axis == op.integer("axis") ? stepping(extent, -1, extent - 1)
                                          : stepping(extent, 1);
      });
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
  meanings.add("tosa.slice", slice);
  meanings.add("tosa.pad", pad);
  meanings.add("tosa.tile", tile);
  meanings.add("tosa.reverse", reverse);
  meanings.add("tosa.gather", gather);
  meanings.add("tosa.scatter", scatter);
  meanings.add("tosa.transpose", [](Call op) {
    return op.on.transpose(op[0], op.integers("perms"));
  });
  meanings.add("tosa.concat", [](Call op) {
    return op.on.concat(op.operands, op.integer("axis"));
  });
}

} // namespace tosa_rewrite::check
