#include "Verify/Execute/Machine.h"

using namespace mlir;

namespace tosa_rewrite::check {

constexpr size_t maxBytesOfTerms = size_t{3} << 28;
/// What a step costs beside its elements, and how many products make one.
constexpr uint64_t workOfStep = 64, productsPerWork = 8;

Offsets stepping(int64_t count, int64_t step, int64_t start) {
  Offsets offsets(std::clamp<int64_t>(count, 0, maxElementsExecuted + 1));
  for (int64_t &offset : offsets)
    offset = std::exchange(start, start + step);
  return offsets;
}

Extents rowMajorStrides(ArrayRef<int64_t> shape) {
  Extents strides;
  for (size_t axis : llvm::seq(shape.size()))
    strides.push_back(countOf(shape.drop_front(axis + 1)));
  return strides;
}

Machine::Machine(MLIRContext *context, Deadline deadline, Terms *terms)
    : wide(IntegerType::get(context, 64)), deadline(deadline), terms(terms) {}

void Machine::halt(Stop why, const Twine &message) {
  if (stop != Stop::None)
    return;
  stop = why;
  reason = message.str();
}

bool Machine::expect(bool condition, const Twine &otherwise) {
  if (!condition)
    halt(Stop::Misfit, otherwise);
  return stop == Stop::None;
}

void Machine::require(const Tensor &condition) {
  for (Scalar each : condition.scalars()) {
    if (condition.isSymbolic ? terms->isInteger(each, 0) : each == 0)
      return halt(Stop::Undefined, "is undefined by the specification");
    if (condition.isSymbolic && (*terms)[each].op != Primitive::Constant)
      requirements.push_back(each);
  }
}

bool Machine::reserve(ArrayRef<int64_t> shape) {
  int64_t count = countOf(shape);
  work += count + workOfStep;
  expect(llvm::all_of(shape, [](int64_t extent) { return extent >= 0; }),
         "has a negative extent");
  if (count > maxElementsExecuted ||
      (terms &&
       terms->bytes() + count * sizeof(Expression) / 8 > maxBytesOfTerms))
    halt(Stop::Unsupported, "is too large");
  if (std::chrono::steady_clock::now() > deadline)
    halt(Stop::Late,
         "did not finish in time; raise --timeout, or lower --trials");
  return stop == Stop::None;
}

Tensor Machine::real(Type element, double value) {
  return Tensor::of(element, {}, {roundTo(formatOf(element), value)});
}

Tensor Machine::toTerms(const Tensor &tensor) {
  if (tensor.isSymbolic)
    return tensor;
  Scalars ids;
  FloatFormat format = formatOf(tensor.element);
  for (Scalar each : tensor.scalars())
    ids.push_back(terms->constant(format, each));
  return Tensor::of(tensor.element, tensor.shape, std::move(ids), true);
}

static bool anySymbolic(ArrayRef<Tensor> tensors) {
  return llvm::any_of(tensors, std::mem_fn(&Tensor::isSymbolic));
}

Tensor Machine::apply(Primitive op, Type element, ArrayRef<Tensor> operands) {
  Extents shape;
  for (const Tensor &operand : operands) {
    while (shape.size() < operand.shape.size())
      shape.insert(shape.begin(), 1);
    for (auto [own, all] :
         llvm::zip(llvm::reverse(operand.shape), llvm::reverse(shape))) {
      expect(own == 1 || all == 1 || own == all,
             "has operands that do not broadcast");
      all = all == 1 ? own : all;
    }
  }
  bool isSymbolic = anySymbolic(operands);
  SmallVector<Tensor, 3> whole;
  SmallVector<ArrayRef<Scalar>, 3> scalars;
  for (const Tensor &operand : operands) {
    Tensor own = isSymbolic ? toTerms(operand) : operand;
    whole.push_back(own.size() == 1 ? own : broadcast(own, shape));
    scalars.push_back(whole.back().scalars());
  }
  if (!reserve(shape))
    return empty();
  Scalars results(countOf(shape));
  FloatFormat format = formatOf(element);
  if (!isSymbolic)
    evaluate(op, format, scalars, results);
  for (size_t index = 0; isSymbolic && index != results.size(); ++index) {
    std::array<TermId, 3> ids{};
    for (auto [id, each] : llvm::zip(ids, scalars))
      id = each[each.size() == 1 ? 0 : index];
    results[index] = terms->apply(op, format, ids);
  }
  return Tensor::of(element, shape, std::move(results), isSymbolic);
}

/// False if it would read outside `source`.
static bool pickInto(Scalars &results, ArrayRef<Scalar> source,
                     ArrayRef<Offsets> axes, int64_t start,
                     std::optional<Scalar> fill) {
  static const Offsets none{0};
  for (int64_t offset : axes.empty() ? none : axes.front()) {
    int64_t position = start + offset;
    if (axes.size() > 1) {
      if (!pickInto(results, source, axes.drop_front(), position, fill))
        return false;
    } else if (static_cast<size_t>(position) < source.size()) {
      results.push_back(source[position]);
    } else if (fill && position < 0) {
      results.push_back(*fill);
    } else {
      return false;
    }
  }
  return true;
}

Tensor Machine::pick(const Tensor &source, ArrayRef<Offsets> axes,
                     const Tensor *fill) {
  Extents shape;
  for (const Offsets &axis : axes)
    shape.push_back(static_cast<int64_t>(axis.size()));
  if (!reserve(shape) ||
      !expect(!fill || fill->size() == 1, "fills with no scalar"))
    return empty();
  bool isSymbolic = source.isSymbolic || (fill && fill->isSymbolic);
  std::optional<Scalar> filler;
  if (fill)
    filler = (isSymbolic ? toTerms(*fill) : *fill).scalars()[0];
  Scalars results;
  results.reserve(countOf(shape));
  if (!expect(pickInto(results,
                       (isSymbolic ? toTerms(source) : source).scalars(), axes,
                       0, filler),
              "reaches past its input"))
    return empty();
  return Tensor::of(source.element, shape, std::move(results), isSymbolic);
}

Tensor Machine::reshape(Tensor source, ArrayRef<int64_t> shape) {
  if (!expect(countOf(shape) == source.size(),
              "changes the number of elements"))
    return empty();
  source.shape.assign(shape);
  return source;
}

Tensor Machine::transpose(const Tensor &source, ArrayRef<int64_t> order) {
  if (!expect(std::is_permutation(order.begin(), order.end(),
                                  llvm::seq(source.rank()).begin(),
                                  llvm::seq(source.rank()).end()),
              "has no permutation of its axes"))
    return empty();
  Extents strides = rowMajorStrides(source.shape);
  return pick(source, llvm::map_to_vector(order, [&](int64_t axis) {
                return stepping(source.shape[axis], strides[axis]);
              }));
}

Tensor Machine::broadcast(const Tensor &source, ArrayRef<int64_t> shape) {
  if (source.size() == countOf(shape))
    return reshape(source, shape);
  if (!expect(source.shape.size() <= shape.size(), "does not broadcast") ||
      !reserve(shape))
    return empty();
  Extents own(shape.size() - source.shape.size(), 1);
  own.append(source.shape);
  SmallVector<Offsets> axes;
  for (auto [from, to, stride] : llvm::zip(own, shape, rowMajorStrides(own))) {
    expect(from == 1 || from == to, "does not broadcast");
    axes.push_back(stepping(to, from == 1 ? 0 : stride));
  }
  return pick(source, axes);
}

Tensor Machine::concat(ArrayRef<Tensor> parts, int64_t axis) {
  if (!expect(!parts.empty() && axis >= 0 && axis < parts[0].rank(),
              "has no such axis"))
    return empty();
  Extents shape = parts[0].shape;
  int64_t total = 0;
  bool isSymbolic = anySymbolic(parts);
  SmallVector<Tensor> whole;
  for (const Tensor &part : parts) {
    shape[axis] = axis < part.rank() ? part.shape[axis] : 0;
    expect(part.shape == shape, "has operands that differ off its axis");
    total += shape[axis];
    whole.push_back(isSymbolic ? toTerms(part) : part);
  }
  shape[axis] = total;
  if (!reserve(shape))
    return empty();
  Scalars results;
  int64_t rows = countOf(ArrayRef(shape).take_front(axis));
  for (int64_t row : llvm::seq(rows))
    for (const Tensor &part : whole)
      llvm::append_range(
          results,
          part.scalars().slice(row * (part.size() / rows), part.size() / rows));
  return Tensor::of(parts[0].element, shape, std::move(results), isSymbolic);
}

Tensor Machine::contract(Type element, const Tensor &left,
                         const Tensor &right) {
  if (!expect(left.rank() == 3 && right.rank() == 3 &&
                  left.shape[0] == right.shape[0] &&
                  left.shape[2] == right.shape[2] && left.shape[2] > 0,
              "has operands whose extents do not fit"))
    return empty();
  Extents shape{left.shape[0], left.shape[1], right.shape[1]};
  int64_t length = left.shape[2];
  work += countOf(shape) * length / productsPerWork;
  bool isSymbolic = left.isSymbolic || right.isSymbolic;
  Tensor a = isSymbolic ? toTerms(left) : left,
         b = isSymbolic ? toTerms(right) : right;
  if (!reserve(shape))
    return empty();
  Scalars results;
  for (int64_t batch : llvm::seq(shape[0])) {
    auto rows = a.scalars().slice(batch * shape[1] * length, shape[1] * length);
    auto others =
        b.scalars().slice(batch * shape[2] * length, shape[2] * length);
    if (isSymbolic)
      terms->multiplyRows(formatOf(element), rows, others, length, results);
    else
      multiplyRows(formatOf(element), rows, others, length, results);
  }
  return Tensor::of(element, shape, std::move(results), isSymbolic);
}

Tensor Machine::lookup(const Tensor &rows, const Tensor &indices) {
  if (!expect(rows.rank() == 2 && indices.rank() == 2 &&
                  rows.shape[0] == indices.shape[0] && rows.shape[1] > 0,
              "has operands whose extents do not fit") ||
      !reserve(indices.shape))
    return empty();
  Tensor entries = indices.isSymbolic ? toTerms(rows) : rows;
  int64_t length = rows.shape[1], count = indices.shape[1];
  Scalars results;
  for (int64_t number : llvm::seq(rows.shape[0])) {
    ArrayRef<Scalar> row = entries.scalars().slice(number * length, length);
    TermId id = indices.isSymbolic
                    ? terms->addRow(std::vector<TermId>(row.begin(), row.end()))
                    : 0;
    for (Scalar index : indices.scalars().slice(number * count, count))
      results.push_back(indices.isSymbolic
                            ? terms->lookup(formatOf(rows.element), index, id)
                            : row[std::clamp<Scalar>(index, 0, length - 1)]);
  }
  return Tensor::of(rows.element, indices.shape, std::move(results),
                    entries.isSymbolic);
}

double Machine::heaviestRow(const Tensor &integers, int64_t length) const {
  double heaviest = 0, weight = 0;
  int64_t count = 0;
  for (Scalar each : integers.scalars()) {
    weight +=
        (integers.isSymbolic ? (*terms)[each].range : Interval{each, each})
            .magnitude();
    if (++count == length) {
      heaviest = std::max(heaviest, std::exchange(weight, 0));
      count = 0;
    }
  }
  return heaviest;
}

Extents Machine::numbersOf(const Tensor &tensor) {
  if (tensor.isSymbolic)
    halt(Stop::Unsupported, "takes a shape or a branch from its inputs");
  return Extents(tensor.scalars());
}

} // namespace tosa_rewrite::check
