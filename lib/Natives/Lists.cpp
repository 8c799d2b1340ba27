// The natives on lists of integers, such as permutations, paddings and offsets.

#include "Natives/Families.h"
#include "Natives/LazyArray.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;

namespace tosa_rewrite {

static SymInt areIndicesInto(ArrayRef<SymInt> indices, ArrayRef<SymInt> list) {
  return allOf(indices,
               [&](SymInt index) { return isIndexInto(index, list.size()); });
}

static Attribute lengthOf(Attribute attr) {
  std::optional<SymList> list = asSymList(attr);
  return list ? makeInt(attr.getContext(), list->size()) : Attribute();
}

static Attribute multiplyEntries(Attribute attr) {
  std::optional<SymList> list = asSymList(attr);
  return list ? makeInt(attr.getContext(), productOf(*list)) : Attribute();
}

static Attribute stridesOf(Attribute attr) {
  std::optional<SymList> strides = asSymList(attr);
  if (!strides ||
      !require(allOf(*strides, [](SymInt extent) { return extent > 0; })))
    return {};
  SymInt size = 1;
  for (SymInt &entry : llvm::reverse(*strides))
    size = std::exchange(entry, size) * size;
  return size.term() != 0 || isArrayShape(size.clamped())
             ? makeSymList(attr.getContext(), *strides)
             : Attribute();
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
  auto list = asSymList(attr), picked = asSymListOrInt(positions);
  if (!list || !picked || !require(areIndicesInto(*picked, *list)))
    return {};
  for (SymInt &entry : *picked)
    entry = entryAt(*list, entry);
  return isInteger(positions) ? makeInt(attr.getContext(), picked->front())
                              : makeSymList(attr.getContext(), *picked);
}

static Attribute put(Attribute attr, Attribute positions, Attribute news) {
  if (arrayBehind(attr))
    return putElements(attr, positions, news);
  auto list = asSymList(attr), indices = asSymListOrInt(positions),
       values = asSymListOrInt(news);
  if (!list || !indices || !values || !require(areIndicesInto(*indices, *list)))
    return {};
  if (isInteger(news))
    values->assign(indices->size(), SymInt(values->front()));
  if (values->size() != indices->size())
    return {};
  for (auto [index, value] : llvm::zip(*indices, *values))
    setEntry(*list, index, value);
  return makeSymList(attr.getContext(), *list);
}

static Attribute join(Attribute a, Attribute b) {
  auto front = asSymListOrInt(a), back = asSymListOrInt(b);
  if (!front || !back)
    return {};
  front->append(*back);
  return makeSymList(a.getContext(), *front);
}

/// Even in a proof, the length of a list is a number.
static std::optional<int64_t> asLength(Attribute attr) {
  std::optional<int64_t> length = asInt(attr);
  if (!length || *length < 0 || *length > maxListLength)
    return std::nullopt;
  return length;
}

static Attribute repeat(Attribute element, Attribute count) {
  std::optional<SymInt> value = asSymInt(element);
  std::optional<int64_t> length = asLength(count);
  if (!value || !length)
    return {};
  return makeSymList(count.getContext(), SymList(*length, *value));
}

static Attribute iota(Attribute count) {
  std::optional<int64_t> length = asLength(count);
  if (!length)
    return {};
  return makeList(count.getContext(), llvm::to_vector(llvm::seq(*length)));
}

static Attribute orderOf(Attribute attr) {
  std::optional<SymList> list = asSymList(attr);
  if (!list)
    return {};
  auto order = llvm::to_vector(llvm::seq(static_cast<int64_t>(list->size())));
  llvm::sort(order, [&](int64_t a, int64_t b) {
    return static_cast<bool>(a < b ? (*list)[a] <= (*list)[b]
                                   : (*list)[a] < (*list)[b]);
  });
  return makeList(attr.getContext(), order);
}

static Attribute inverseOf(Attribute attr) {
  std::optional<SymList> list = asSymList(attr);
  if (!list || !require(isPermutation(*list)))
    return {};
  SymList inverse(list->size());
  for (auto [position, entry] : llvm::enumerate(*list))
    setEntry(inverse, entry, position);
  return makeSymList(attr.getContext(), inverse);
}

template <bool Equal>
static Attribute positions(Attribute attr, Attribute element) {
  std::optional<SymList> list = asSymList(attr);
  std::optional<SymInt> wanted = asSymInt(element);
  if (!list || !wanted)
    return {};
  IntList found;
  for (auto [index, value] : llvm::enumerate(*list))
    if (Equal ? value == *wanted : value != *wanted)
      found.push_back(static_cast<int64_t>(index));
  return makeList(attr.getContext(), found);
}

static SymInt isAscending(Attribute attr) {
  std::optional<SymList> list = asSymList(attr);
  SymInt all = list.has_value();
  for (size_t index = 1; list && index < list->size(); ++index)
    all = all & ((*list)[index - 1] <= (*list)[index]);
  return all;
}

static Attribute makePositions(PatternRewriter &, Attribute list) {
  Attribute length = lengthOf(list);
  return length ? iota(length) : Attribute();
}

/// The numbers of `list`, if all its entries fit that many bits.
static std::optional<IntList> narrowTo(unsigned width, ArrayRef<SymInt> list) {
  auto fits = [&](SymInt entry) {
    if (entry.term() != 0 && width == 64)
      return SymInt(true);
    return (llvm::minIntN(width) <= entry) & (entry <= llvm::maxIntN(width));
  };
  if (width == 0 || width > 64 || !require(allOf(list, fits)))
    return std::nullopt;
  return llvm::map_to_vector<8>(list, std::mem_fn(&SymInt::clamped));
}

static Attribute makeTensor(PatternRewriter &, Attribute attr, Type element) {
  std::optional<SymList> list = asSymListOrInt(attr);
  if (!list || !element.isIntOrIndex())
    return {};
  unsigned width = element.isIndex() ? 64 : element.getIntOrFloatBitWidth();
  // These types read a negative entry back as another number.
  if ((width == 1 || element.isUnsignedInteger()) && hasTerms(attr))
    Unknowns::current()->hasNeededNumber = true;
  std::optional<IntList> numbers = narrowTo(width, *list);
  if (!numbers)
    return {};
  SmallVector<APInt> values;
  for (int64_t number : *numbers)
    values.emplace_back(width, number, /*isSigned=*/true);
  auto type =
      RankedTensorType::get(static_cast<int64_t>(values.size()), element);
  return withTerms(DenseElementsAttr::get(type, values), *list);
}

static Attribute makeIntArray(PatternRewriter &rewriter, Attribute attr,
                              Type element) {
  std::optional<SymList> list = asSymList(attr);
  bool isWide = element.isSignlessInteger(64);
  auto numbers = list && (isWide || element.isSignlessInteger(32))
                     ? narrowTo(element.getIntOrFloatBitWidth(), *list)
                     : std::nullopt;
  if (!numbers)
    return {};
  if (isWide)
    return makeSymList(rewriter.getContext(), *list);
  return withTerms(
      rewriter.getDenseI32ArrayAttr(llvm::to_vector_of<int32_t>(*numbers)),
      *list);
}

void addListNatives(NativeTable &table) {
  table.addConstraint("Restride", restride, "strides");
  for (Native *native :
       {&table.addConstraint("LengthOf", lengthOf, "length"),
        &table.addConstraint("ProductOf", multiplyEntries, "product"),
        &table.addConstraint("StridesOf", stridesOf, "strides"),
        &table.addConstraint("Pick", pick, "selection"),
        &table.addConstraint("Put", put, "updated list"),
        &table.addConstraint("Join", join, "joined list"),
        &table.addConstraint("Repeat", repeat, "list"),
        &table.addConstraint("Iota", iota, "list"),
        &table.addConstraint("InverseOf", inverseOf, "inverse permutation"),
        &table.addConstraint("OrderOf", orderOf, "order"),
        &table.addConstraint("PositionsOf", positions<true>,
                             "list of positions"),
        &table.addConstraint("PositionsNotOf", positions<false>,
                             "list of positions"),
        &table.addConstraint("IsAscending", isAscending,
                             "{0} is not ascending"),
        &table.addRewrite("MakePositions", makePositions),
        &table.addRewrite("MakeTensor", makeTensor),
        &table.addRewrite("MakeArray", makeIntArray)})
    native->with({Trait::TakesUnknowns});
}

} // namespace tosa_rewrite
