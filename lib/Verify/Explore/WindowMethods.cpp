// How to make each op that works on images and matrices.

#include "Verify/Explore/OpMaker.h"

#include "Tosa/Definitions.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::explore {

constexpr Range kernelRange{1, 1, 3, 1, 64, 16}, strideRange{1, 1, 2, 1, 16, 8},
    channelRange{1, 1, 3, 1, 256};

namespace {
/// Each has an entry for each spatial axis, but `pad` two.
struct Window {
  Window(OpMaker &op, size_t axes, bool isPool)
      : op(op), isPool(isPool), kernel(op.list("kernel", axes, kernelRange)),
        stride(op.list("stride", axes, strideRange)),
        dilation(isPool ? Integers(axes, 1)
                        : op.list("dilation", axes, strideRange)),
        pad(op.list("pad", 2 * axes, {0, 0, 2, 0, 16})) {
    op.wantRank(axes + 2);
    for (auto [side, amount] : llvm::enumerate(pad))
      amount = isPool ? std::min(amount, kernel[side / 2] - 1) : amount;
  }

  /// What the padding leaves of one window.
  int64_t reach(size_t axis) const {
    return (kernel[axis] - 1) * dilation[axis] + 1 - pad[2 * axis] -
           pad[2 * axis + 1];
  }

  Integers makeImage(int64_t channels) const {
    Integers shape = op.wanted;
    for (size_t axis : llvm::seq(kernel.size())) {
      int64_t &extent = shape[axis + 1];
      extent = (extent - 1) * stride[axis] + reach(axis);
      while (extent < 1)
        extent += stride[axis];
    }
    shape.back() = channels;
    return op.operand(0, shape);
  }

  /// Pads at the end until the last window ends where the image does.
  void fitTo(ArrayRef<int64_t> image) {
    for (size_t axis : llvm::seq(kernel.size())) {
      int64_t slack = image[axis + 1] - reach(axis), &after = pad[2 * axis + 1];
      int64_t more = slack < 0 ? -slack : llvm::mod(-slack, stride[axis]);
      if (!isPool || after + more < kernel[axis])
        after += more;
      else
        stride[axis] = 1;
    }
    op.setList("stride", stride);
    op.setList("pad", pad);
    op.setList(isPool ? "kernel" : "dilation", isPool ? kernel : dilation);
  }

  OpMaker &op;
  bool isPool;
  Integers kernel, stride, dilation, pad;
};
} // namespace

static void pool(OpMaker &op) {
  Window window(op, 2, true);
  window.fitTo(window.makeImage(op.wanted[3]));
  for (size_t index : llvm::seq<size_t>(1, op.kind.operands.size()))
    op.zeroPoint(index);
}

static void addBiasAndZeroPoints(OpMaker &op, int64_t channels) {
  op.operand(2, op.genes.oneIn(op.key("one bias"), 5) ? 1 : channels,
             Prior::weights());
  op.zeroPoint(3);
  op.zeroPoint(4);
}

static Integers makeFilters(OpMaker &op, Integers kernel, int64_t channels) {
  kernel.insert(kernel.begin(), op.wanted.back());
  kernel.push_back(channels);
  Integers weights = op.operand(1, kernel, Prior::weights());
  addBiasAndZeroPoints(op, weights[0]);
  return Integers(ArrayRef(weights).drop_front().drop_back());
}

static void convolution(OpMaker &op) {
  Window window(op, op.kind.operands[0].axes.size() - 2, false);
  Integers image = window.makeImage(op.integer("channels", channelRange));
  window.kernel = makeFilters(op, window.kernel, image.back());
  window.fitTo(image);
}

static void depthwiseConvolution(OpMaker &op) {
  Window window(op, 2, false);
  int64_t multiplier = op.integer("multiplier", {1, 1, 2, 1, 8});
  Integers image =
      window.makeImage(llvm::divideCeilSigned(op.wanted[3], multiplier));
  Integers weights =
      op.operand(1, {window.kernel[0], window.kernel[1], image[3], multiplier},
                 Prior::weights());
  window.kernel = {weights[0], weights[1]};
  window.fitTo(image);
  addBiasAndZeroPoints(op, weights[2] * weights[3]);
}

static void transposedConvolution(OpMaker &op) {
  op.wantRank(4);
  Integers image = op.wanted;
  image[3] = op.integer("channels", channelRange);
  image = op.operand(0, image);
  Integers kernel =
               makeFilters(op, op.list("kernel", 2, kernelRange), image[3]),
           pad = op.list("out_pad", 4, {0, -2, 2, -16, 16});
  for (auto [side, amount] : llvm::enumerate(pad))
    amount = std::max(amount, 1 - kernel[side / 2]);
  op.setList("out_pad", pad);
  op.setList("stride", op.list("stride", 2, strideRange));
}

static void matMul(OpMaker &op) {
  op.wantRank(3);
  int64_t batches = op.wanted[0], length = op.integer("length", extentRange);
  for (size_t index : op.inOrder(2)) {
    Integers shape = index == 0
                         ? op.operand(0, {batches, op.wanted[1], length})
                         : op.operand(1, {batches, length, op.wanted[2]});
    batches = shape[0];
    length = shape[2 - index];
  }
  op.zeroPoint(2);
  op.zeroPoint(3);
}

static void fourier(OpMaker &op) {
  op.wantRank(3);
  Integers shape = op.wanted;
  for (int64_t &extent : llvm::drop_begin(shape))
    extent = static_cast<int64_t>(llvm::bit_floor<uint64_t>(extent));
  for (size_t index : op.inOrder(op.kind.operands.size()))
    shape = op.operand(index, shape);
}

static void resize(OpMaker &op) {
  constexpr int64_t reach = 16;
  constexpr Range edge{0, -2, 2, -(1 << 15), 1 << 15, 12};
  op.wantRank(4);
  Integers image = op.operand(0, op.wanted),
           scale = op.list(geneOfShape(1), 4, {1, 1, 4, 1, 2048, 12}),
           offset = op.list(geneOfShape(2), 2, edge),
           border = op.list(geneOfShape(3), 2, edge);
  for (size_t axis : llvm::seq(2)) {
    int64_t up = scale[2 * axis], &down = scale[2 * axis + 1];
    // A fine grid needs long steps, or the result is huge.
    down = std::clamp(down, up / 8, reach * up - 1);
    int64_t last = (image[axis + 1] - 1) * up;
    offset[axis] =
        std::clamp(offset[axis], -up, std::min(last, reach * up - 1));
    int64_t span =
        last - offset[axis] + std::clamp(border[axis], -reach * up, up - 1);
    border[axis] =
        std::max<int64_t>(span, 0) / down * down - last + offset[axis];
  }
  op.shapeOperand(1, scale);
  op.shapeOperand(2, offset);
  op.shapeOperand(3, border);
  auto mode = spec::isFloat(op.element('A'))
                  ? static_cast<tosa::ResizeMode>(
                        op.genes.weighted(op.key("mode"), {0, 1, 1}))
              : op.element('A') == op.element('B')
                  ? tosa::ResizeMode::NEAREST_NEIGHBOR
                  : tosa::ResizeMode::BILINEAR;
  op.set("mode",
         tosa::ResizeModeAttr::get(op.maker.builder.getContext(), mode));
}

Method windowMethodOf(const spec::Operator &kind) {
  static const std::map<void (*)(spec::Inspection &), Method> methods{
      {spec::maxPool, pool},
      {spec::averagePool, pool},
      {spec::convolution, convolution},
      {spec::depthwiseConvolution, depthwiseConvolution},
      {spec::transposedConvolution, transposedConvolution},
      {spec::matMul, matMul},
      {spec::fourier, fourier},
      {spec::resize, resize}};
  auto found = methods.find(kind.inspect);
  return found == methods.end() ? nullptr : found->second;
}

} // namespace tosa_rewrite::explore
