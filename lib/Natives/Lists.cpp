// Shape natives: lists of integers, such as permutations, paddings and offsets.

#include "Natives/Families.h"
#include "Natives/LazyArray.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;

namespace tosa_rewrite {

static bool areIndicesInto(ArrayRef<int64_t> indices, ArrayRef<int64_t> list) {
  return llvm::all_of(indices, [&](int64_t index) {
    return index >= 0 && index < static_cast<int64_t>(list.size());
  });
}

static Attribute lengthOf(Attribute attr) {
  std::optional<IntList> list = asList(attr);
  if (!list)
    return {};
  return makeInt(attr.getContext(), static_cast<int64_t>(list->size()));
}

static Attribute productOf(Attribute attr) {
  std::optional<IntList> list = asList(attr);
  if (!list)
    return {};
  int64_t product = 1;
  for (int64_t factor : *list)
    if (llvm::MulOverflow(product, factor, product))
      return {};
  return makeInt(attr.getContext(), product);
}

static Attribute stridesOf(Attribute attr) {
  std::optional<IntList> shape = asList(attr);
  if (!shape || !isArrayShape(*shape))
    return {};
  return makeList(attr.getContext(), rowMajorStrides(*shape));
}

/// An axis may be split, and neighbours that follow on in memory joined.
static Attribute restride(Attribute from, Attribute steps, Attribute to) {
  auto source = asList(from), strides = asList(steps), target = asList(to);
  if (!source || !strides || !target || source->size() != strides->size() ||
      !isArrayShape(*source) || !isArrayShape(*target) ||
      !llvm::all_of(*strides, llvm::isInt<48>))
    return {};
  struct Run {
    __int128 size, stride;
  };
  SmallVector<Run> runs;
  for (auto [extent, stride] : llvm::reverse(llvm::zip(*source, *strides)))
    if (!runs.empty() && runs.back().size * runs.back().stride == stride)
      runs.back().size *= extent;
    else if (extent != 1)
      runs.push_back({extent, stride});
  Run *run = runs.begin();
  int64_t next = run == runs.end() ? 1 : static_cast<int64_t>(run->stride);
  for (int64_t &entry : llvm::reverse(*target)) {
    int64_t extent = std::exchange(entry, next);
    if (extent == 1)
      continue;
    if (run == runs.end() || run->size % extent != 0)
      return {};
    entry = static_cast<int64_t>(run->stride);
    next = static_cast<int64_t>(run->stride *= extent);
    run->size /= extent;
    if (run->size == 1)
      ++run;
  }
  return run == runs.end() ? makeList(to.getContext(), *target) : Attribute();
}

static Attribute pick(Attribute attr, Attribute positions) {
  if (arrayBehind(attr) || arrayBehind(positions))
    return pickElements(attr, positions);
  auto list = asList(attr), indices = asListOrInt(positions);
  if (!list || !indices || !areIndicesInto(*indices, *list))
    return {};
  for (int64_t &index : *indices)
    index = (*list)[index];
  return isa<IntegerAttr>(positions)
             ? makeInt(attr.getContext(), indices->front())
             : makeList(attr.getContext(), *indices);
}

static Attribute put(Attribute attr, Attribute positions, Attribute news) {
  if (arrayBehind(attr))
    return putElements(attr, positions, news);
  auto list = asList(attr), indices = asListOrInt(positions),
       values = asListOrInt(news);
  if (!list || !indices || !values || !areIndicesInto(*indices, *list))
    return {};
  if (isa<IntegerAttr>(news))
    values->assign(indices->size(), values->front());
  if (values->size() != indices->size())
    return {};
  for (auto [index, value] : llvm::zip(*indices, *values))
    (*list)[index] = value;
  return makeList(attr.getContext(), *list);
}

static Attribute join(Attribute a, Attribute b) {
  auto front = asListOrInt(a), back = asListOrInt(b);
  if (!front || !back)
    return {};
  front->append(*back);
  return makeList(a.getContext(), *front);
}

static std::optional<int64_t> asLength(Attribute attr) {
  std::optional<int64_t> length = asInt(attr);
  if (!length || *length < 0 || *length > maxListLength)
    return std::nullopt;
  return length;
}

static Attribute repeat(Attribute element, Attribute count) {
  auto value = asInt(element), length = asLength(count);
  if (!value || !length)
    return {};
  return makeList(count.getContext(), IntList(*length, *value));
}

static Attribute iota(Attribute count) {
  std::optional<int64_t> length = asLength(count);
  if (!length)
    return {};
  return makeList(count.getContext(), llvm::to_vector(llvm::seq(*length)));
}

static Attribute orderOf(Attribute attr) {
  std::optional<IntList> list = asList(attr);
  if (!list)
    return {};
  auto order = llvm::to_vector(llvm::seq(static_cast<int64_t>(list->size())));
  llvm::sort(order, [&](int64_t a, int64_t b) {
    return std::tie((*list)[a], a) < std::tie((*list)[b], b);
  });
  return makeList(attr.getContext(), order);
}

static Attribute inverseOf(Attribute attr) {
  std::optional<IntList> list = asList(attr);
  return list && isPermutation(*list) ? orderOf(attr) : Attribute();
}

template <bool Equal>
static Attribute positions(Attribute attr, Attribute element) {
  std::optional<IntList> list = asList(attr);
  std::optional<int64_t> wanted = asInt(element);
  if (!list || !wanted)
    return {};
  IntList found;
  for (auto [index, value] : llvm::enumerate(*list))
    if ((value == *wanted) == Equal)
      found.push_back(static_cast<int64_t>(index));
  return makeList(attr.getContext(), found);
}

static bool isAscending(Attribute attr) {
  std::optional<IntList> list = asList(attr);
  return list && llvm::is_sorted(*list);
}

static Attribute makePositions(PatternRewriter &, Attribute list) {
  Attribute length = lengthOf(list);
  return length ? iota(length) : Attribute();
}

static Attribute makeTensor(PatternRewriter &, Attribute attr, Type element) {
  std::optional<IntList> list = asListOrInt(attr);
  if (!list || !element.isIntOrIndex())
    return {};
  SmallVector<APInt> values;
  unsigned width = element.isIndex() ? 64 : element.getIntOrFloatBitWidth();
  for (int64_t value : *list) {
    if (width > 64 || !llvm::isIntN(width, value))
      return {};
    values.emplace_back(width, value, /*isSigned=*/true);
  }
  return DenseElementsAttr::get(
      RankedTensorType::get(static_cast<int64_t>(values.size()), element),
      values);
}

static Attribute makeIntArray(PatternRewriter &rewriter, Attribute attr,
                              Type element) {
  std::optional<IntList> list = asList(attr);
  if (list && element.isSignlessInteger(64))
    return rewriter.getDenseI64ArrayAttr(*list);
  if (!list || !element.isSignlessInteger(32) ||
      !llvm::all_of(*list, llvm::isInt<32>))
    return {};
  return rewriter.getDenseI32ArrayAttr(llvm::to_vector_of<int32_t>(*list));
}

void addListNatives(NativeTable &table) {
  table.addConstraint("LengthOf", lengthOf, "length");
  table.addConstraint("ProductOf", productOf, "product");
  table.addConstraint("StridesOf", stridesOf, "strides");
  table.addConstraint("Restride", restride, "strides");
  table.addConstraint("Pick", pick, "selection");
  table.addConstraint("Put", put, "updated list");
  table.addConstraint("Join", join, "joined list");
  table.addConstraint("Repeat", repeat, "list");
  table.addConstraint("Iota", iota, "list");
  table.addConstraint("InverseOf", inverseOf, "inverse permutation");
  table.addConstraint("OrderOf", orderOf, "order");
  table.addConstraint("PositionsOf", positions<true>, "list of positions");
  table.addConstraint("PositionsNotOf", positions<false>, "list of positions");
  table.addConstraint("IsAscending", isAscending, "{0} is not ascending");
  table.addRewrite("MakePositions", makePositions);
  table.addRewrite("MakeTensor", makeTensor);
  table.addRewrite("MakeArray", makeIntArray);
}

} // namespace tosa_rewrite
