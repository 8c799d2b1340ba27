// The conditions of the operators that work on images and matrices.

#include "Tosa/Definitions.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::spec {

static bool isBelow(Inspection &op, ArrayRef<Wide> list, int least,
                    StringRef what) {
  return op.errorIf(llvm::any_of(list, [&](Wide each) { return each < least; }),
                    "has a " + what + " below " + Twine(least));
}

static void limitAll(Inspection &op, ArrayRef<Wide> list, int64_t most,
                     StringRef what) {
  for (Wide each : list)
    op.limit(each, most, what);
}

/// A window has `kernel` taps, `dilation` apart, along each spatial axis. The
/// kernel is known only if the shapes are.
static void slide(Inspection &op, ArrayRef<Wide> kernel,
                  ArrayRef<Wide> dilation, Wide channels) {
  WideList pad = op.list("pad"), stride = op.list("stride");
  limitAll(op, pad, op.level.maxKernel, "a pad");
  limitAll(op, stride, op.level.maxStride, "a stride");
  if (isBelow(op, pad, 0, "pad") || isBelow(op, stride, 1, "stride") ||
      isBelow(op, dilation, 1, "dilation") ||
      isBelow(op, kernel, 1, "kernel") || !op.isStatic)
    return;
  WideList result{op.shape(0)[0]};
  for (size_t axis : llvm::seq(stride.size())) {
    op.limit(kernel[axis] * dilation[axis], op.level.maxKernel, "a kernel");
    Wide slack = op.shape(0)[axis + 1] - 1 + pad[2 * axis] + pad[2 * axis + 1] -
                 (kernel[axis] - 1) * dilation[axis];
    if (op.errorIf(slack < 0 || slack % stride[axis] != 0,
                   "has windows that do not end where its padded input does"))
      return;
    result.push_back(slack / stride[axis] + 1);
  }
  result.push_back(channels);
  op.gives(result);
}

void pool(Inspection &op) {
  WideList kernel = op.list("kernel");
  for (auto [side, pad] : llvm::enumerate(op.list("pad")))
    op.errorIf(pad >= kernel[side / 2], "has a pad as large as its kernel");
  slide(op, kernel, {1, 1}, op.isStatic ? op.shape(0)[3] : 0);
}

void averagePool(Inspection &op) {
  checkZeroPoint(op, 1);
  checkZeroPoint(op, 2);
  pool(op);
}

static void checkBias(Inspection &op, Wide channels) {
  op.errorIf(op.shape(2)[0] != 1 && op.shape(2)[0] != channels,
             "needs a bias of one element, or of one for each channel");
}

static void convolve(Inspection &op, bool isDepthwise) {
  checkZeroPoint(op, 3);
  checkZeroPoint(op, 4);
  if (!op.isStatic)
    return slide(op, {}, op.list("dilation"), 0);
  WideList weights(op.shape(1));
  Wide channels = isDepthwise ? weights[2] * weights[3] : weights[0];
  checkBias(op, channels);
  slide(op, ArrayRef(weights).slice(isDepthwise ? 0 : 1, weights.size() - 2),
        op.list("dilation"), channels);
}

void convolution(Inspection &op) { convolve(op, false); }

void depthwiseConvolution(Inspection &op) { convolve(op, true); }

void transposedConvolution(Inspection &op) {
  checkZeroPoint(op, 3);
  checkZeroPoint(op, 4);
  WideList pad = op.list("out_pad"), stride = op.list("stride");
  limitAll(op, pad, op.level.maxKernel, "an out_pad");
  limitAll(op, stride, op.level.maxStride, "a stride");
  if (isBelow(op, stride, 1, "stride") || !op.isStatic)
    return;
  checkBias(op, op.shape(1)[0]);
  WideList result{op.shape(0)[0]};
  for (size_t axis : llvm::seq(2)) {
    Wide kernel = op.shape(1)[axis + 1];
    op.limit(kernel, op.level.maxKernel, "a kernel");
    op.errorIf(std::min(pad[2 * axis], pad[2 * axis + 1]) <= -kernel,
               "has an out_pad that takes a whole kernel away");
    result.push_back((op.shape(0)[axis + 1] - 1) * stride[axis] +
                     pad[2 * axis] + pad[2 * axis + 1] + kernel);
  }
  result.push_back(op.shape(1)[0]);
  op.gives(result);
}

void fourier(Inspection &op) {
  if (!op.isStatic)
    return;
  ArrayRef<int64_t> shape = op.shape(0);
  for (int64_t extent : shape.drop_front()) {
    op.limit(extent, op.level.maxKernel, "an extent");
    op.errorIf(!llvm::isPowerOf2_64(extent),
               "has an extent that is no power of two");
  }
  bool isReal = op.op->getNumOperands() == 1;
  op.gives({shape[0], shape[1], isReal ? shape[2] / 2 + 1 : shape[2]});
}

void matMul(Inspection &op) {
  checkZeroPoint(op, 2);
  checkZeroPoint(op, 3);
  if (op.isStatic)
    op.gives({op.shape(0)[0], op.shape(0)[1], op.shape(1)[2]});
}

void resize(Inspection &op) {
  constexpr int64_t maxExtent = 16383, maxNumerator = 2048, reach = 16;
  bool isBilinear =
      cast<tosa::ResizeOp>(op.op).getMode() == tosa::ResizeMode::BILINEAR;
  op.report(Fault::Type,
            !isFloat(op.element(0)) &&
                isBilinear == (op.element(0) == op.resultElement()),
            "widens integers if it is BILINEAR, and only then");
  auto scale = op.entries(1, 4), offset = op.entries(2, 2),
       border = op.entries(3, 2);
  if (!scale || !offset || !border || isBelow(op, *scale, 1, "scale"))
    return;
  WideList result;
  for (size_t axis : llvm::seq(2)) {
    Wide up = (*scale)[2 * axis], down = (*scale)[2 * axis + 1],
         first = (*offset)[axis], last = (*border)[axis];
    op.limit(up / down, op.level.maxScale, "a scale");
    op.errorIf(up > maxNumerator, "has a scale whose numerator passes 2048");
    op.errorIf(down >= reach * up, "shrinks 16 times or more");
    op.errorIf(first < -up || first >= reach * up,
               "has an offset outside -1 to 16 input pixels");
    op.errorIf(last < -reach * up || last >= up,
               "has a border outside -16 to 1 input pixels");
    if (!op.isStatic)
      continue;
    Wide extent = op.shape(0)[axis + 1],
         span = (extent - 1) * up - first + last;
    if (op.errorIf(span < 0 || span % down != 0,
                   "has samples that do not end at its border"))
      return;
    result.push_back(span / down + 1);
    op.errorIf(std::max(extent, result.back()) > maxExtent,
               "has a height or a width past 16383");
  }
  if (op.isStatic)
    op.gives({op.shape(0)[0], result[0], result[1], op.shape(0)[3]});
}

} // namespace tosa_rewrite::spec
