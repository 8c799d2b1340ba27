#include "Verify/Explore/OpMaker.h"

#include "Verify/Execute/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite::explore {

const OpNames &makeableOps() {
  static const OpNames all = [] {
    OpNames names;
    for (const spec::Operator &kind : spec::operators())
      if (methodOf(kind))
        names.push_back(kind.name.str());
    return names;
  }();
  return all;
}

std::string geneOfShape(size_t operand) {
  return "operand " + std::to_string(operand);
}

static spec::Element elementAt(const spec::Row &row, const spec::Port &port) {
  return row.columns[port.column - 'A'];
}

bool canMeet(StringRef name, std::optional<spec::Element> result, Value input) {
  const spec::Operator *kind = spec::findOperator(name);
  if (!kind || !methodOf(*kind))
    return false;
  const spec::Port &first = kind->operands[0];
  if (input && first.hasFixedRank() &&
      cast<ShapedType>(input.getType()).getShape().size() != first.axes.size())
    return false;
  return llvm::any_of(kind->rows, [&](const spec::Row &row) {
    return (!result || elementAt(row, kind->results[0]) == result) &&
           (!input || row.columns[0] == spec::elementOf(input.getType()));
  });
}

OpMaker::OpMaker(Maker &maker, const Place &place, const spec::Operator &kind,
                 const TypeHint &hint, Value input)
    : maker(maker), genes(maker.genes), kind(kind), wanted(*hint.shape),
      place(place), wantedElement(hint.element), input(input),
      state(maker.builder.getUnknownLoc(), kind.name) {
  const Sketch::Node *node = maker.nodeAt(place);
  swaps = node && node->commutes && genes.oneIn(key("swapped"), 2);
  SmallVector<size_t> alike;
  for (auto [index, port] : llvm::enumerate(kind.operands))
    if (port.column == 'A' && !port.isConstant &&
        (alike.empty() || port.axes == "*"))
      alike.push_back(index);
  if (input)
    inputIndex = alike[genes.below(key("input"), alike.size())];
  if (wanted.empty() && kind.operands[0].axes == "+" &&
      kind.name != "tosa.argmax")
    wantRank(1);
}

void OpMaker::wantRank(size_t rank) {
  if (wanted.size() != rank)
    wanted = genes.shape(key("extents"), rank);
}

void OpMaker::fix(char column, spec::Element element) {
  columns[column - 'A'] = element;
}

spec::Element OpMaker::element(char column) {
  if (std::optional<spec::Element> fixed = columns[column - 'A'])
    return *fixed;
  SmallVector<unsigned, 32> possible, hinted;
  for (const spec::Row &row : kind.rows) {
    bool fits = llvm::all_of(llvm::zip(columns, row.columns), [](auto pair) {
      return !std::get<0>(pair) || std::get<0>(pair) == std::get<1>(pair);
    });
    fits &=
        llvm::all_of(llvm::zip(columns, ArrayRef(row.columns).take_front(2)),
                     [&](auto pair) {
                       return std::get<0>(pair) || std::get<1>(pair) <= widest;
                     });
    // Most models, and so most rules, keep to the profiles.
    unsigned weight = (row.needs & spec::extensions) == 0 ? 3 : 1;
    possible.push_back(fits ? weight : 0);
    hinted.push_back(
        elementAt(row, kind.results[0]) == wantedElement ? possible.back() : 0);
  }
  hasFailed |= llvm::sum_of(possible) == 0;
  if (hasFailed)
    return kind.rows[0].columns[column - 'A'];
  size_t row = genes.weighted(key(StringRef(&column, 1)),
                              llvm::sum_of(hinted) != 0 ? hinted : possible);
  return *(columns[column - 'A'] = kind.rows[row].columns[column - 'A']);
}

Place OpMaker::placeOf(size_t index) {
  Place own{locusUnder(place.locus, index), {}, place.depth};
  const Sketch::Node *node = maker.nodeAt(place);
  if (!node)
    return own;
  const spec::Port &port = kind.operand(index);
  if (auto listed = node->operands.find(swaps && index < 2 ? 1 - index : index);
      listed != node->operands.end()) {
    Place shared = maker.placeOf(listed->second);
    own.node = listed->second;
    return maker.nodeAt(shared)->isTemplate ? own : shared;
  }
  if (size_t count = node->templates.size();
      count != 0 && port.column != 'S' && !port.isConstant)
    if (size_t chosen = genes.below({own.locus, "template"}, 2 * count + 1))
      own.node = node->templates[chosen % count];
  return own;
}

std::optional<size_t> OpMaker::operandCount() const {
  const Sketch::Node *node = maker.nodeAt(place);
  return node ? node->operandCount : std::nullopt;
}

SmallVector<size_t> OpMaker::inOrder(size_t count) {
  SmallVector<std::pair<int, size_t>> ranked;
  for (size_t index : llvm::seq(count)) {
    Place own = placeOf(index);
    const Sketch::Node *node = maker.nodeAt(own);
    bool isMade = maker.find(own) || (input && index == inputIndex);
    ranked.emplace_back(isMade ? 0 : 2 - (node && node->isOp), index);
  }
  llvm::sort(ranked);
  return llvm::to_vector_of<size_t>(llvm::make_second_range(ranked));
}

void OpMaker::put(size_t index, Value value) {
  if (state.operands.size() <= index)
    state.operands.resize(index + 1);
  state.operands[index] = value;
}

Integers OpMaker::operand(size_t index, ArrayRef<int64_t> shape,
                          const Prior &prior) {
  const spec::Port &port = kind.operand(index);
  Place own = placeOf(index);
  Value value = input && index == inputIndex ? input : maker.find(own);
  if (index < state.operands.size() && state.operands[index])
    value = state.operands[index];
  if (!value && !hasFailed) {
    std::optional<spec::Element> before = columns[port.column - 'A'];
    value = maker.make(own, {element(port.column), Integers(shape)}, prior);
    columns[port.column - 'A'] = before;
  }
  auto type = value ? dyn_cast<RankedTensorType>(value.getType()) : nullptr;
  hasFailed |=
      !type || !spec::elementOf(type) ||
      (port.hasFixedRank() && type.getShape().size() != shape.size()) ||
      (port.axes == "+" && type.getRank() == 0);
  if (hasFailed)
    return Integers(shape);
  columns[port.column - 'A'] = spec::elementOf(type);
  put(index, value);
  return Integers(type.getShape());
}

void OpMaker::shapeOperand(size_t index, ArrayRef<int64_t> entries) {
  Place own = placeOf(index);
  Value known = maker.find(own);
  hasFailed |= known && !isa<tosa::shapeType>(known.getType());
  put(index, known ? known : maker.share(own, maker.makeShape(entries)));
}

void OpMaker::zeroPoint(size_t index) {
  spec::Element type = element(kind.operand(index).column);
  constexpr Range zero{0, 0, 0}, byte{0, -2, 2, INT8_MIN, INT8_MAX, 2};
  // With the dynamic extension it need be no constant.
  operand(index, 1,
          type == spec::I8 ? Prior{{1, 31, 0, 0}, byte}
                           : Prior::parameter(zero));
}

void OpMaker::set(StringRef name, Attribute value) {
  state.attributes.set(name, value);
}

void OpMaker::setList(StringRef name, ArrayRef<int64_t> entries) {
  set(name, maker.builder.getDenseI64ArrayAttr(entries));
}

size_t OpMaker::axis(size_t rank) {
  size_t chosen = genes.below(key("axis"), std::max<size_t>(rank, 1));
  set("axis", maker.builder.getI32IntegerAttr(static_cast<int32_t>(chosen)));
  return chosen;
}

bool OpMaker::flag(StringRef name, unsigned oneIn, bool isPossible) {
  bool chosen = isPossible && genes.oneIn(key(name), oneIn);
  set(name, maker.builder.getBoolAttr(chosen));
  return chosen;
}

void OpMaker::chooseCommonAttributes() {
  MLIRContext *context = state.getContext();
  for (StringAttr name : state.name.getAttributeNames()) {
    if (name == "acc_type")
      set(name,
          TypeAttr::get(spec::typeOf(element(kind.accumulator), context)));
    else if (name == "round" || name == "inverse")
      flag(name, 2);
    else if (name == "local_bound" && genes.oneIn(key(name), 8))
      set(name, maker.builder.getBoolAttr(true));
    else if (name == "nan_mode" &&
             genes.weighted(key(name), {0, 2, 1}) ==
                 static_cast<size_t>(tosa::NanPropagationMode::IGNORE))
      set(name, tosa::NanPropagationModeAttr::get(
                    context, tosa::NanPropagationMode::IGNORE));
  }
}

Value OpMaker::run() {
  methodOf(kind)(*this);
  chooseCommonAttributes();
  for (const spec::Port &port : kind.results)
    state.addTypes(UnrankedTensorType::get(
        spec::typeOf(element(port.column), state.getContext())));
  if (hasFailed)
    return {};
  Operation *op = maker.builder.create(state);
  std::optional<spec::Extents> shape = maker.validator.infer(op);
  if (!shape || shape->size() > maxRank || check::countOf(*shape) > maxElements)
    return {};
  for (Value result : op->getResults())
    result.setType(RankedTensorType::get(*shape, getElementTypeOrSelf(result)));
  return op->getResult(0);
}

} // namespace tosa_rewrite::explore
