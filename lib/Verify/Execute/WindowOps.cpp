// The TOSA ops that slide a window over an image.

#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;
using Call = const Invocation &;

namespace {
/// Each has an entry for each spatial axis, but `pad` two.
struct Window {
  Extents kernel, stride, dilation, pad;
  /// How far apart the input's elements are put first.
  Extents spread = Extents(kernel.size(), 1);
  /// Whether its taps run backwards over the input.
  bool isFlipped = false;
};
} // namespace

/// [N, I..., C] gives [N, O..., K..., C].
static Tensor windowsOf(Executor &on, const Tensor &image, const Window &window,
                        const Tensor &fill) {
  size_t count = window.stride.size();
  if (!on.expect(image.shape.size() == count + 2 &&
                     window.kernel.size() == count,
                 "has operands of the wrong rank"))
    return image;
  Extents strides = rowMajorStrides(image.shape);
  SmallVector<Offsets> axes{stepping(image.shape[0], strides[0])};
  for (size_t axis : llvm::seq(count)) {
    int64_t spread = window.spread[axis],
            extent = (image.shape[axis + 1] - 1) * spread + 1;
    if (!on.expect(std::min({spread, window.stride[axis], window.dilation[axis],
                             window.kernel[axis]}) > 0,
                   "has a window below one"))
      return image;
    axes.push_back(
        stepping(window.pad[2 * axis] + extent + window.pad[2 * axis + 1], 1,
                 -window.pad[2 * axis]));
    for (int64_t &index : axes.back())
      index = index >= 0 && index < extent && index % spread == 0
                  ? index / spread * strides[axis + 1]
                  : outside;
  }
  axes.push_back(stepping(image.shape.back(), 1));
  Tensor padded = on.pick(image, axes, &fill);
  if (on.stop != Stop::None)
    return padded;
  strides = rowMajorStrides(padded.shape);
  axes.assign(2 * count + 2, stepping(image.shape.back(), 1));
  axes[0] = stepping(image.shape[0], strides[0]);
  for (size_t axis : llvm::seq(count)) {
    int64_t slack = padded.shape[axis + 1] - 1 -
                    (window.kernel[axis] - 1) * window.dilation[axis];
    on.expect(slack >= 0 && slack % window.stride[axis] == 0,
              "has a window that does not fit its input");
    axes[1 + axis] = stepping(slack / window.stride[axis] + 1,
                              window.stride[axis] * strides[axis + 1]);
    axes[1 + count + axis] = stepping(
        window.kernel[axis], window.dilation[axis] * strides[axis + 1]);
    if (Offsets &taps = axes[1 + count + axis]; window.isFlipped)
      std::reverse(taps.begin(), taps.end());
  }
  return on.pick(padded, axes);
}

static Type accumulatorOf(Call op) {
  return op.op->getAttrOfType<TypeAttr>("acc_type").getValue();
}

/// Padding is multiplied like any zero, which the specification allows.
static Tensor patchesOf(Call op, const Window &window) {
  Tensor image = op.on.center(op[0], op[3]);
  return windowsOf(op.on, image, window, op.on.number(image.element, 0));
}

static Tensor addBias(Call op, const Tensor &sums, const Tensor &patches,
                      int64_t channels) {
  Executor &on = op.on;
  Extents shape(ArrayRef(patches.shape).take_front(patches.shape.size() / 2));
  shape.push_back(channels);
  on.expect(op[2].size() == 1 || op[2].size() == channels,
            "has a bias of the wrong length");
  return on.add(op.element(), on.reshape(sums, shape), op[2]);
}

static Tensor convolve(Call op, const Tensor &weights, const Window &window) {
  Executor &on = op.on;
  Tensor patches = patchesOf(op, window);
  if (!on.expect(weights.size() > 0 &&
                     weights.shape.back() == patches.shape.back(),
                 "has weights that do not fit"))
    return patches;
  int64_t channels = weights.shape[0], length = weights.size() / channels;
  Tensor sums = on.accumulate(
      accumulatorOf(op),
      on.reshape(patches, {1, patches.size() / length, length}),
      on.reshape(on.center(weights, op[4]), {1, channels, length}));
  return addBias(op, sums, patches, channels);
}

static Window windowOf(Call op, ArrayRef<int64_t> kernel) {
  Extents pad = op.integers("pad");
  op.on.expect(llvm::all_of(pad, [](int64_t each) { return each >= 0; }),
               "has negative padding");
  return {Extents(kernel), op.integers("stride"),
          op.op->hasAttr("dilation") ? op.integers("dilation") : Extents{1, 1},
          pad};
}

static bool hasWeightsOfRank(Call op, int64_t rank) {
  return op.on.expect(op[1].rank() == rank && op[1].size() > 0,
                      "has weights of the wrong rank");
}

static Tensor convolution(Call op) {
  if (!hasWeightsOfRank(op, isa<tosa::Conv3DOp>(op.op) ? 5 : 4))
    return op[0];
  return convolve(op, op[1],
                  windowOf(op, ArrayRef(op[1].shape).drop_front().drop_back()));
}

static Tensor transposedConvolution(Call op) {
  if (!hasWeightsOfRank(op, 4))
    return op[0];
  Extents shape = op[1].shape, pad = op.integers("out_pad");
  for (auto [side, amount] : llvm::enumerate(pad))
    amount += shape[1 + side / 2] - 1;
  return convolve(op, op[1],
                  {{shape[1], shape[2]},
                   {1, 1},
                   {1, 1},
                   pad,
                   op.integers("stride"),
                   /*isFlipped=*/true});
}

/// Patches as [C, N * O..., K...].
static Tensor byChannel(Executor &on, const Tensor &patches, int64_t taps) {
  if (on.stop != Stop::None)
    return patches;
  int64_t positions = countOf(ArrayRef(patches.shape).take_front(3));
  return on.transpose(
      on.reshape(patches, {positions, taps, patches.shape.back()}), {2, 0, 1});
}

static Tensor depthwiseConvolution(Call op) {
  Executor &on = op.on;
  if (!hasWeightsOfRank(op, 4))
    return op[0];
  Extents shape = op[1].shape;
  int64_t taps = shape[0] * shape[1];
  Tensor patches = patchesOf(op, windowOf(op, {shape[0], shape[1]}));
  Tensor weights = on.transpose(
      on.reshape(on.center(op[1], op[4]), {taps, shape[2], shape[3]}),
      {1, 2, 0});
  Tensor sums =
      on.accumulate(accumulatorOf(op), byChannel(on, patches, taps), weights);
  return addBias(op, on.transpose(sums, {1, 0, 2}), patches,
                 shape[2] * shape[3]);
}

static Window poolWindowOf(Call op) {
  Window window = windowOf(op, op.integers("kernel"));
  for (auto [index, pad] : llvm::enumerate(window.pad))
    op.on.expect(pad < window.kernel[index / 2],
                 "has padding as large as its kernel");
  return window;
}

static Tensor maxPool(Call op) {
  Executor &on = op.on;
  Tensor result = on.neutral(true, op.element(), op.ignoresNaN());
  Tensor patches = windowsOf(on, op[0], poolWindowOf(op), result);
  if (on.stop != Stop::None)
    return patches;
  Extents shape{patches.shape[0], patches.shape[1], patches.shape[2],
                patches.shape[5]};
  int64_t taps = patches.shape[3] * patches.shape[4],
          positions = countOf(ArrayRef(shape).drop_back());
  for (int64_t tap : llvm::seq(taps))
    result = on.extreme(
        true, result,
        on.pick(patches, {stepping(positions, taps * shape[3], tap * shape[3]),
                          stepping(shape[3], 1)}),
        op.ignoresNaN());
  return on.reshape(result, shape);
}

static Tensor sumWindows(Executor &on, const Tensor &image,
                         const Window &window, Type total) {
  Tensor patches = windowsOf(on, image, window, on.number(image.element, 0));
  if (on.stop != Stop::None)
    return patches;
  int64_t taps = countOf(window.kernel), channels = image.shape[3];
  Tensor sums = on.accumulate(
      total, byChannel(on, patches, taps),
      on.broadcast(on.number(image.element, 1), {channels, 1, taps}));
  return on.reshape(
      on.transpose(sums, {1, 0, 2}),
      {patches.shape[0], patches.shape[1], patches.shape[2], channels});
}

static Tensor averagePool(Call op) {
  Executor &on = op.on;
  Window window = poolWindowOf(op);
  Tensor sums =
      sumWindows(on, on.center(op[0], op[1]), window, accumulatorOf(op));
  if (on.stop != Stop::None)
    return sums;
  Tensor counts = sumWindows(
      on, on.broadcast(on.integer(1), {1, op[0].shape[1], op[0].shape[2], 1}),
      window, on.wide);
  if (formatOf(op.element()))
    return on.convert(
        op.element(),
        on.divide(sums,
                  on.convert(sums.element, on.convert(op.element(), counts))));
  Scalars multipliers, shifts;
  for (Scalar count : counts.scalars()) {
    Scalar bits = llvm::Log2_64_Ceil(std::max<Scalar>(count, 1));
    multipliers.push_back((((Scalar{1} << 30) + 1) << bits) /
                          std::max<Scalar>(count, 1));
    shifts.push_back(30 + bits);
  }
  Tensor mean = on.scale32(sums, Tensor::of(on.wide, counts.shape, multipliers),
                           Tensor::of(on.wide, counts.shape, shifts), false);
  return on.saturateTo(op.element(),
                       on.add(sums.element, mean,
                              on.reshape(on.wrapTo(op.element(), op[2]), {})));
}

namespace {
/// Where each index of a resized axis falls between two of the input.
struct Resampling {
  std::array<Offsets, 2> neighbours;
  std::array<Tensor, 2> weights;
  Offsets nearest;
};
} // namespace

static Resampling resample(Call op, size_t axis) {
  Executor &on = op.on;
  Extents scale = op.numbers(1);
  int64_t unit = scale[2 * axis], step = scale[2 * axis + 1],
          offset = op.numbers(2)[axis];
  int64_t extent = op[0].shape[axis + 1],
          stride = rowMajorStrides(op[0].shape)[axis + 1];
  int64_t span = (extent - 1) * unit - offset + op.numbers(3)[axis];
  if (!on.expect(unit > 0 && step > 0 && span >= 0 && span % step == 0,
                 "has a scale that does not fit its input"))
    return {{}, {on.empty(), on.empty()}, {}};
  Resampling result;
  Scalars rests;
  for (int64_t position : stepping(span / step + 1, step, offset)) {
    int64_t index = llvm::divideFloorSigned(position, unit);
    rests.push_back(position - index * unit);
    for (int64_t side : {0, 1})
      result.neighbours[side].push_back(
          std::clamp<int64_t>(index + side, 0, extent - 1) * stride);
  }
  Extents shape(3 - axis, 1);
  shape[0] = span / step + 1;
  Tensor rest = Tensor::of(on.wide, shape, rests);
  if (Type real = op.element(); formatOf(real)) {
    rest =
        on.divide(on.convert(real, rest), on.convert(real, on.integer(unit)));
    result.weights = {on.apply(P::RealSub, real, {on.number(real, 1), rest}),
                      rest};
  } else {
    result.weights = {on.apply(P::Sub, {on.integer(unit), rest}), rest};
  }
  double half = formatOf(op.element()) ? 0.5 : static_cast<double>(unit) / 2;
  for (int64_t index : llvm::seq(rest.size()))
    result.nearest.push_back(
        result.neighbours[rest.numberAt(index) >= half ? 1 : 0][index]);
  return result;
}

static Tensor resize(Call op) {
  Executor &on = op.on;
  if (!on.expect(op[0].rank() == 4 && op[0].size() > 0,
                 "has an input of the wrong rank"))
    return op[0];
  Resampling rows = resample(op, 0), columns = resample(op, 1);
  auto at = [&](const Offsets &y, const Offsets &x) {
    return on.pick(op[0],
                   {stepping(op[0].shape[0], op[0].size() / op[0].shape[0]), y,
                    x, stepping(op[0].shape[3], 1)});
  };
  if (cast<tosa::ResizeOp>(op.op).getMode() ==
      tosa::ResizeMode::NEAREST_NEIGHBOR)
    return at(rows.nearest, columns.nearest);
  Tensor total;
  for (size_t corner : llvm::seq(4)) {
    size_t y = corner / 2, x = corner % 2;
    Tensor part =
        on.multiply(op.element(), at(rows.neighbours[y], columns.neighbours[x]),
                    rows.weights[y]);
    part = on.multiply(op.element(), part, columns.weights[x]);
    total = corner == 0 ? part : on.add(op.element(), total, part);
  }
  return total;
}

void addWindowOps(Meanings &meanings) {
  meanings.add("tosa.conv2d", convolution);
  meanings.add("tosa.conv3d", convolution);
  meanings.add("tosa.transpose_conv2d", transposedConvolution);
  meanings.add("tosa.depthwise_conv2d", depthwiseConvolution);
  meanings.add("tosa.max_pool2d", maxPool);
  meanings.add("tosa.avg_pool2d", averagePool);
  meanings.add("tosa.resize", resize);
}

} // namespace tosa_rewrite::check
