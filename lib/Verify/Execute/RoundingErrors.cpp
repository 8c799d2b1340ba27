// An op needs no derivative here. It is run again in double precision, with its
// operands at the ends of their error intervals, and the results show how far
// it carries those errors. That also finds the comparisons and the casts that
// an error could decide.

#include "Verify/Execute/RoundingErrors.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::check {

using Errors = std::vector<double>;

static bool isOneOf(const Invocation &op, ArrayRef<StringRef> names) {
  return llvm::is_contained(names, op.op->getName().stripDialect());
}

/// The ops in their regions, or those that wrote the state, have set the
/// errors.
static bool handsOn(const Invocation &op) {
  return isOneOf(op, {"call", "cond_if", "custom", "for", "global_load", "if",
                      "variable_read", "while", "while_loop"});
}

static bool neverRounds(const Invocation &op) {
  return isOneOf(op,
                 {"abs",      "ceil",     "clamp",      "concat",     "floor",
                  "gather",   "identity", "max_pool2d", "maximum",    "minimum",
                  "negate",   "pad",      "reduce_max", "reduce_min", "reshape",
                  "reverse",  "scatter",  "select",     "slice",      "tile",
                  "transpose"});
}

static bool roundsIntegers(const Invocation &op) {
  return isOneOf(op, {"apply_scale", "arithmetic_right_shift", "avg_pool2d",
                      "intdiv", "rescale"}) ||
         (isOneOf(op, {"mul"}) && op.operands.size() == 3 &&
          op[2].numberAt(0) != 0);
}

/// How many terms meet in one element of the result. 0 for an op that has no
/// sum or product of many.
static int64_t countTerms(const Invocation &op, const Tensor &result) {
  if (isOneOf(op, {"conv2d", "conv3d", "depthwise_conv2d", "transpose_conv2d"}))
    return 1 + (op[1].size() / result.shape.back());
  if (op.op->getName().getStringRef() == "tosa.matmul")
    return op[0].shape.back();
  if (isOneOf(op, {"reduce_product", "reduce_sum"}))
    return op[0].size() / result.size();
  if (isOneOf(op, {"avg_pool2d"}))
    return 1 + countOf(op.integers("kernel"));
  if (isOneOf(op, {"resize"}))
    return 8;
  // Fourier transforms and linalg's ops may combine any of their elements.
  int64_t most = 0;
  if (isOneOf(op, {"fft2d", "rfft2d"}) || op.op->getNumRegions() != 0)
    for (const Tensor &operand : op.operands)
      most += operand.size();
  return most;
}

/// The most by which one rounding changes a number, as a share of it. That of
/// f64 is overstated, so that an error still moves a double.
static double unitRoundoff(FloatFormat format) {
  return std::ldexp(
      1, -std::min(50, static_cast<int>(APFloat::semanticsPrecision(*format))));
}

static FloatFormat accumulatorOf(const Invocation &op) {
  if (auto type = op.op->getAttrOfType<TypeAttr>("acc_type"))
    return formatOf(type.getValue());
  return op.element().isBF16() && isOneOf(op, {"reduce_sum"})
             ? &APFloat::IEEEsingle()
             : formatOf(op.element());
}

/// `tensor`, or its magnitudes, moved by `direction` times its errors.
static Tensor moved(const Tensor &tensor, int direction, bool asMagnitudes) {
  bool isFloat = formatOf(tensor.element) != nullptr;
  Interval range = rangeOfElement(tensor.element);
  Scalars scalars(tensor.scalars().begin(), tensor.scalars().end());
  for (auto [index, scalar] : llvm::enumerate(scalars)) {
    double number = tensor.numberAt(index),
           error = direction == 0 ? 0 : tensor.errorAt(index);
    if (isFloat && (asMagnitudes || error != 0))
      scalar = llvm::bit_cast<Scalar>(
          (asMagnitudes ? std::abs(number) : number) + (direction * error));
    else if (error != 0)
      scalar = std::clamp(
          static_cast<Scalar>(std::clamp(
              number + (direction * std::ceil(error)), -0x1p62, 0x1p62)),
          range.low, range.high);
  }
  return Tensor::of(isFloat ? Float64Type::get(tensor.element.getContext())
                            : tensor.element,
                    tensor.shape, std::move(scalars));
}

/// Runs `op` in double precision. Bit i of `corner` is the direction in which
/// the i-th inexact operand moves; with no corner, none does. Gives nothing if
/// the op is not defined there.
static Tensors runAt(const Invocation &op, std::optional<unsigned> corner,
                     bool onMagnitudes) {
  Executor precise(op.on.scope, Deadline::max());
  precise.computesInDouble = op.op->getNumRegions() == 0;
  precise.powersAsInC = true;
  Invocation again{precise, op.op, {}};
  unsigned inexact = 0;
  for (const Tensor &operand : op.operands) {
    int direction = 0;
    if (corner && operand.errors)
      direction = (*corner >> (inexact++ % 3)) & 1 ? -1 : 1;
    again.operands.push_back(moved(operand, direction, onMagnitudes));
    if (!precise.computesInDouble)
      again.operands.back() =
          precise.convert(operand.element, again.operands.back());
  }
  Tensors results = (*Meanings::of(op.op))(again);
  op.on.work += precise.work;
  return precise.stop == Stop::None ? results : Tensors();
}

static double distance(double a, double b) {
  if (a == b || (std::isnan(a) && std::isnan(b)))
    return 0;
  return std::isnan(a - b) ? HUGE_VAL : std::abs(a - b);
}

/// The ends of an interval do not show a pole or a wave between them, or that
/// two neighbours could change places.
static double errorBetweenEnds(const Invocation &op, size_t index) {
  if (isOneOf(op, {"cos", "sin"}))
    return std::min(op[0].errorAt(index), 2.0);
  bool holdsPole = isOneOf(op, {"reciprocal"}) &&
                   op[0].errorAt(index) > std::abs(op[0].numberAt(index));
  return holdsPole ? HUGE_VAL : 0;
}

static bool hasCloseRivals(const Tensor &tensor) {
  std::vector<std::pair<double, double>> intervals;
  for (int64_t index : llvm::seq(tensor.size()))
    if (std::isfinite(tensor.numberAt(index)))
      intervals.emplace_back(tensor.numberAt(index) - tensor.errorAt(index),
                             tensor.numberAt(index) + tensor.errorAt(index));
  llvm::sort(intervals);
  return llvm::adjacent_find(intervals, [](const auto &a, const auto &b) {
           return b.first <= a.second;
         }) != intervals.end();
}

/// What `op` makes of the errors of its operands. The errors of terms do not
/// cancel, so a sum is run on their magnitudes, which then is `centre`.
static Errors carriedErrors(const Invocation &op, size_t number, size_t size,
                            const Tensors &centre, bool isSum) {
  size_t inexact = llvm::count_if(op.operands, std::mem_fn(&Tensor::errors));
  Errors errors(size);
  if (inexact == 0)
    return errors;
  if (isOneOf(op, {"argmax"}))
    return Errors(size, hasCloseRivals(op[0]) ? HUGE_VAL : 0);
  for (unsigned corner :
       llvm::seq(isSum ? 1U : 1U << std::min<size_t>(inexact, 3))) {
    Tensors there = runAt(op, corner, isSum);
    if (there.empty() || centre.empty() ||
        there[number].shape != centre[number].shape)
      return Errors(size, HUGE_VAL);
    for (auto [index, error] : llvm::enumerate(errors))
      error = std::max(error, distance(there[number].numberAt(index),
                                       centre[number].numberAt(index)));
  }
  if (op.operands.size() == 1 && op[0].scalars().size() == size)
    for (auto [index, error] : llvm::enumerate(errors))
      error = std::max(error, errorBetweenEnds(op, index));
  return errors;
}

static void addOwnRounding(const Invocation &op, const Tensor &result,
                           Errors &errors) {
  FloatFormat format = formatOf(result.element);
  if (!format) {
    for (double &error : errors)
      error += roundsIntegers(op) ? 0.5 : 0;
    return;
  }
  // A rule may have computed a constant, and so rounded it. It may not have let
  // one vanish.
  double underflow =
      op.operands.empty() ? 0 : APFloat::getSmallest(*format).convertToDouble();
  double roundoff = unitRoundoff(format);
  for (auto [index, error] : llvm::enumerate(errors))
    if (double number = result.numberAt(index); std::isfinite(number))
      error += (roundoff * std::abs(number)) + underflow;
}

void boundRoundingErrors(const Invocation &op,
                         MutableArrayRef<Tensor> results) {
  if (handsOn(op))
    return;
  for (auto [number, result] : llvm::enumerate(results)) {
    result.errors = nullptr;
    int64_t terms = formatOf(result.element) && result.size() != 0
                        ? countTerms(op, result)
                        : 0;
    Tensors centre;
    if (terms != 0 || llvm::any_of(op.operands, std::mem_fn(&Tensor::errors)))
      centre = runAt(op, std::nullopt, /*onMagnitudes=*/terms != 0);
    Errors errors =
        carriedErrors(op, number, result.size(), centre, terms != 0);
    if (terms != 0 && !centre.empty()) {
      double share =
          static_cast<double>(terms) * unitRoundoff(accumulatorOf(op));
      for (auto [index, error] : llvm::enumerate(errors))
        error += share * distance(centre[number].numberAt(index), 0);
    }
    if (!neverRounds(op))
      addOwnRounding(op, result, errors);
    if (llvm::any_of(errors, [](double error) { return error != 0; }))
      result.errors = std::make_shared<Errors>(std::move(errors));
  }
}

} // namespace tosa_rewrite::check
