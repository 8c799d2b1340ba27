// The definitions of the operators that work on images and matrices.

#include "Tosa/Definitions.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::spec {

bool isBelow(Inspection &op, ArrayRef<SymInt> list, int least, StringRef what) {
  return op.errorIf(!allOf(list, [&](SymInt each) { return each >= least; }),
                    "has a " + what + " below " + Twine(least));
}

static void limitAll(Inspection &op, ArrayRef<SymInt> list, int64_t most,
                     StringRef what) {
  for (SymInt each : list)
    op.limit(each, most, what);
}

/// A window has `kernel` taps, `dilation` apart, along each spatial axis. The
/// kernel is known only if the shapes are.
static void slide(Inspection &op, ArrayRef<SymInt> kernel,
                  ArrayRef<SymInt> dilation, SymInt channels) {
  SymList pad = op.list("pad"), stride = op.list("stride");
  limitAll(op, pad, op.level.maxKernel, "a pad");
  limitAll(op, stride, op.level.maxStride, "a stride");
  if (isBelow(op, pad, 0, "pad") || isBelow(op, stride, 1, "stride") ||
      isBelow(op, dilation, 1, "dilation") ||
      isBelow(op, kernel, 1, "kernel") || !op.isStatic)
    return;
  SymList result{op.shape(0)[0]};
  for (size_t axis : llvm::seq(stride.size())) {
    op.limit(kernel[axis] * dilation[axis], op.level.maxKernel, "a kernel");
    SymInt slack = op.shape(0)[axis + 1] - 1 + pad[2 * axis] +
                   pad[2 * axis + 1] - (kernel[axis] - 1) * dilation[axis];
    std::optional<SymInt> steps = op.divideExactly(
        slack, stride[axis],
        "has windows that do not end where its padded input does");
    if (!steps)
      return;
    result.push_back(*steps + 1);
  }
  result.push_back(channels);
  op.gives(result);
}

using Index = ArrayRef<SymInt>;

/// The image under the windows of `slide`, which start a tap. `channelOf` gives
/// its last index.
static Combination
underWindows(Inspection &op, Combination::Kind kind, const SymList &box,
             const SymList &dilation,
             const std::function<SymInt(Index, Index)> &channelOf) {
  SymList pad = op.list("pad"), stride = op.list("stride");
  auto at = [=](Index index, Index tap) {
    SymList from{index[0]};
    for (size_t axis : llvm::seq(stride.size()))
      from.push_back(index[axis + 1] * stride[axis] +
                     tap[axis] * dilation[axis] - pad[2 * axis]);
    from.push_back(channelOf(index, tap));
    return from;
  };
  Combination all{kind, box, {{0, at, std::nullopt, {false}}}};
  for (size_t axis : llvm::seq(stride.size())) {
    all.factors[0].isPadded.push_back((pad[2 * axis] != 0) |
                                      (pad[2 * axis + 1] != 0));
    all.readsAll = all.readsAll & (stride[axis] <= box[axis]) &
                   ((dilation[axis] == 1) | (box[axis] == 1));
  }
  return all;
}

static void pool(Inspection &op, Combination::Kind kind) {
  SymList kernel = op.list("kernel");
  for (auto [side, pad] : llvm::enumerate(op.list("pad")))
    op.errorIf(pad >= kernel[side / 2], "has a pad as large as its kernel");
  slide(op, kernel, {1, 1}, op.isStatic ? op.shape(0)[3] : 0);
  op.combines([&] {
    return underWindows(op, kind, kernel, {1, 1},
                        [](Index index, Index) { return index.back(); });
  });
}

void maxPool(Inspection &op) { pool(op, Combination::Greatest); }

void averagePool(Inspection &op) {
  checkZeroPoint(op, 1);
  checkZeroPoint(op, 2);
  pool(op, Combination::Other);
}

/// `sums` of an image, once each is multiplied by the weight that `at` gives.
static Combination weighted(Combination sums,
                            decltype(Combination::Factor::at) at) {
  sums.factors[0].zeroPoint = 3;
  sums.factors.push_back({1, std::move(at), 4});
  sums.bias = 2;
  return sums;
}

static SymList denseWeightAt(Index index, Index tap) {
  SymList at{index.back()};
  llvm::append_range(at, tap);
  return at;
}

static void checkBias(Inspection &op, SymInt channels) {
  op.errorIf((op.shape(2)[0] != 1) & (op.shape(2)[0] != channels),
             "needs a bias of one element, or of one for each channel");
}

static void convolve(Inspection &op, bool isDepthwise) {
  checkZeroPoint(op, 3);
  checkZeroPoint(op, 4);
  if (!op.isStatic)
    return slide(op, {}, op.list("dilation"), 0);
  SymList weights(op.shape(1));
  SymInt channels = isDepthwise ? weights[2] * weights[3] : weights[0];
  checkBias(op, channels);
  slide(op, ArrayRef(weights).slice(isDepthwise ? 0 : 1, weights.size() - 2),
        op.list("dilation"), channels);
  op.combines([&] {
    if (!isDepthwise)
      return weighted(underWindows(op, Combination::Sum,
                                   SymList(op.shape(1).drop_front()),
                                   op.list("dilation"),
                                   [](Index, Index tap) { return tap.back(); }),
                      denseWeightAt);
    SymInt copies = weights[3];
    return weighted(
        underWindows(op, Combination::Sum, {weights[0], weights[1]},
                     op.list("dilation"),
                     [=](Index index, Index) { return index[3] / copies; }),
        [=](Index index, Index tap) {
          return SymList{tap[0], tap[1], index[3] / copies, index[3] % copies};
        });
  });
}

void convolution(Inspection &op) { convolve(op, false); }

void depthwiseConvolution(Inspection &op) { convolve(op, true); }

void transposedConvolution(Inspection &op) {
  checkZeroPoint(op, 3);
  checkZeroPoint(op, 4);
  SymList pad = op.list("out_pad"), stride = op.list("stride");
  limitAll(op, pad, op.level.maxKernel, "an out_pad");
  limitAll(op, stride, op.level.maxStride, "a stride");
  if (isBelow(op, stride, 1, "stride") || !op.isStatic)
    return;
  checkBias(op, op.shape(1)[0]);
  SymList result{op.shape(0)[0]};
  for (size_t axis : llvm::seq(2)) {
    SymInt kernel = op.shape(1)[axis + 1];
    op.limit(kernel, op.level.maxKernel, "a kernel");
    op.errorIf((pad[2 * axis] + kernel <= 0) |
                   (pad[2 * axis + 1] + kernel <= 0),
               "has an out_pad that takes a whole kernel away");
    result.push_back((op.shape(0)[axis + 1] - 1) * stride[axis] +
                     pad[2 * axis] + pad[2 * axis + 1] + kernel);
  }
  result.push_back(op.shape(1)[0]);
  op.gives(result);
  // A tap that falls between two pixels is padding.
  auto at = [=](Index index, Index tap) {
    SymList from{index[0], 0, 0, tap[2]};
    for (size_t axis : llvm::seq(2)) {
      SymInt spread = index[axis + 1] - pad[2 * axis] - tap[axis];
      from[axis + 1] = ifElse((spread >= 0) & (spread % stride[axis] == 0),
                              spread / stride[axis], -1);
    }
    return from;
  };
  op.combines([&] {
    return weighted({Combination::Sum,
                     SymList(op.shape(1).drop_front()),
                     {{0, at, std::nullopt, {false, true, true}}},
                     std::nullopt,
                     /*readsAll=*/false},
                    denseWeightAt);
  });
}

void fourier(Inspection &op) {
  if (!op.isStatic)
    return;
  ArrayRef<SymInt> shape = op.shape(0);
  for (SymInt extent : shape.drop_front()) {
    op.limit(extent, op.level.maxKernel, "an extent");
    op.errorIf((extent & (extent - 1)) != 0,
               "has an extent that is no power of two");
  }
  bool isReal = op.op->getNumOperands() == 1;
  op.gives({shape[0], shape[1], isReal ? shape[2] / 2 + 1 : shape[2]});
}

void matMul(Inspection &op) {
  checkZeroPoint(op, 2);
  checkZeroPoint(op, 3);
  if (!op.isStatic)
    return;
  op.gives({op.shape(0)[0], op.shape(0)[1], op.shape(1)[2]});
  auto row = [](Index at, Index tap) { return SymList{at[0], at[1], tap[0]}; };
  auto column = [](Index at, Index tap) {
    return SymList{at[0], tap[0], at[2]};
  };
  op.combines([&] {
    return Combination{
        Combination::Sum, {op.shape(0)[2]}, {{0, row, 2}, {1, column, 3}}};
  });
}

/// A tie goes to the later pixel. Floats choose as integers do, except that
/// bf16 rounds the distance between pixels if the scale is large.
static void pickNearest(Inspection &op, const SymList &scale,
                        const SymList &offset) {
  constexpr int64_t largestExactInBF16 = 256;
  for (size_t axis : llvm::seq(2)) {
    SymInt up = scale[2 * axis], down = scale[2 * axis + 1];
    if (op.element(0) == Element::BF16 &&
        !((up == down) & (offset[axis] == 0)) && up > largestExactInBF16)
      return;
  }
  op.picks([=, input = SymList(op.shape(0))](Index at, ElementReader) {
    SymList from(at);
    for (size_t axis : llvm::seq(2)) {
      SymInt up = scale[2 * axis],
             place = at[axis + 1] * scale[2 * axis + 1] + offset[axis];
      SymInt nearest = greaterOf(place + up / 2, 0) / up,
             last = input[axis + 1] - 1;
      from[axis + 1] = ifElse(nearest <= last, nearest, last);
    }
    return from;
  });
}

void resize(Inspection &op) {
  constexpr int64_t maxExtent = 16383, maxNumerator = 2048, reach = 16;
  bool isBilinear =
      cast<tosa::ResizeModeAttr>(op.attribute("mode")).getValue() ==
      tosa::ResizeMode::BILINEAR;
  op.report(Fault::Type,
            !isFloat(op.element(0)) &&
                isBilinear == (op.element(0) == op.resultElement()),
            "widens integers if it is BILINEAR, and only then");
  auto scale = op.entries(1, 4), offset = op.entries(2, 2),
       border = op.entries(3, 2);
  if (!scale || !offset || !border || isBelow(op, *scale, 1, "scale"))
    return;
  SymList result;
  for (size_t axis : llvm::seq(2)) {
    SymInt up = (*scale)[2 * axis], down = (*scale)[2 * axis + 1],
           first = (*offset)[axis], last = (*border)[axis];
    op.limit(up / down, op.level.maxScale, "a scale");
    op.errorIf(up > maxNumerator, "has a scale whose numerator passes 2048");
    op.errorIf(down >= reach * up, "shrinks 16 times or more");
    op.errorIf((first + up < 0) | (first >= reach * up),
               "has an offset outside -1 to 16 input pixels");
    op.errorIf((last < -reach * up) | (last >= up),
               "has a border outside -16 to 1 input pixels");
    if (!op.isStatic)
      continue;
    SymInt extent = op.shape(0)[axis + 1],
           span = (extent - 1) * up - first + last;
    std::optional<SymInt> steps = op.divideExactly(
        span, down, "has samples that do not end at its border");
    if (!steps)
      return;
    result.push_back(*steps + 1);
    op.errorIf(greaterOf(extent, result.back()) > maxExtent,
               "has a height or a width past 16383");
  }
  if (!op.isStatic)
    return;
  op.gives({op.shape(0)[0], result[0], result[1], op.shape(0)[3]});
  if (!isBilinear)
    pickNearest(op, *scale, *offset);
}

} // namespace tosa_rewrite::spec
