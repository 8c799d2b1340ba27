#include "Verify/Prove/Witness.h"

#include "Verify/Check/Firings.h"
#include "Verify/Prove/Solution.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <random>

using namespace mlir;

namespace tosa_rewrite::proof {

constexpr unsigned fillings = 4, offersForElement = 16;
/// A larger constant is a splat.
constexpr int64_t maxElementsListed = 1 << 16;

namespace {
/// Writes the matched graph as a function, with the numbers of a solution.
class ModelWriter {
public:
  ModelWriter(Graph &graph, Solution solution, unsigned filling)
      : graph(graph), solution(std::move(solution)),
        builder(&graph.path.context), place(builder.getUnknownLoc()),
        function(func::FuncOp::create(place, "main",
                                      builder.getFunctionType({}, {}))),
        random(filling), repeatsElements(filling % 2 == 1) {
    builder.setInsertionPointToStart(function->addEntryBlock());
  }

  std::string run() {
    Value result = write(*graph.matched, /*isParameter=*/false);
    func::ReturnOp::create(builder, place, result);
    function->setType(builder.getFunctionType(
        function->front().getArgumentTypes(), result.getType()));
    return check::printAsTest(*function);
  }

private:
  Value write(Node &node, bool isParameter) {
    if (Value known = written.lookup(&node))
      return known;
    Value value;
    if (node.isShape())
      value = tosa::ConstShapeOp::create(
          builder, place, node.type,
          builder.getIndexTensorAttr(solution.valuesOf(node.extents)));
    else if (!node.operands.empty())
      value = writeOp(node);
    else if (node.isConstant || isParameter)
      value = writeConstant(node, isParameter);
    else
      value = function->front().addArgument(typeOf(node), place);
    return written[&node] = value;
  }

  Type typeOf(const Node &node) {
    SmallVector<int64_t> extents = solution.valuesOf(*extentsOf(node.type));
    llvm::replace(extents, int64_t{-1}, ShapedType::kDynamic);
    return RankedTensorType::get(extents, node.element());
  }

  Value writeOp(const Node &node) {
    OperationState state(place, node.kind->name);
    for (auto [index, operand] : llvm::enumerate(node.operands))
      state.addOperands(
          write(*resolve(operand), node.kind->operand(index).isConstant));
    for (const auto &[name, symbol] : node.attributes)
      state.addAttribute(name, withNumbers(symbol));
    state.addTypes(typeOf(node));
    return builder.create(state)->getResult(0);
  }

  Attribute withNumbers(const Symbol &symbol) {
    Attribute given = symbol.attribute();
    if (!hasTerms(given))
      return given;
    if (std::optional<Scalar> scalar = symbol.scalar(graph.path)) {
      int64_t value = solution.valueOf(scalar->value);
      return isa<FloatType>(scalar->type)
                 ? FloatAttr::get(scalar->type, check::realOf(value))
                 : fitInt(value, scalar->type);
    }
    SmallVector<int64_t> list = solution.valuesOf(*asSymList(given));
    if (isa<DenseI32ArrayAttr>(formOf(given)))
      return builder.getDenseI32ArrayAttr(llvm::to_vector_of<int32_t>(list));
    return builder.getDenseI64ArrayAttr(list);
  }

  /// Small numbers keep sums from saturating. But a multiplier that is small
  /// would hide everything before it.
  check::Scalar draw(Type element, bool isParameter) {
    constexpr int64_t small = 7;
    auto [low, high] = check::rangeOfElement(element);
    if (check::formatOf(element) || !isParameter)
      std::tie(low, high) =
          std::pair(std::max(low, -small), std::min(high, small));
    int64_t number = low + static_cast<int64_t>(random() % (high - low + 1));
    return check::formatOf(element)
               ? check::roundTo(check::formatOf(element),
                                static_cast<double>(number))
               : number;
  }

  check::Scalar choose(SymInt unknown, Type element, bool isParameter) {
    for (unsigned offers = 0; offers < offersForElement; ++offers)
      if (solution.offer(unknown, draw(element, isParameter)))
        break;
    return solution.valueOf(unknown);
  }

  /// The elements that the proof has read, by their offsets.
  std::map<int64_t, check::Scalar> elementsRead(const Node &node,
                                                bool isParameter) {
    std::map<int64_t, check::Scalar> elements;
    for (const Read &read : graph.reads)
      if (read.node == &node)
        elements[solution.valueOf(read.position.offset())] =
            choose(read.value, node.element(), isParameter);
    if (node.row)
      for (auto [offset, entry] : llvm::enumerate(node.row->scalars()))
        elements[static_cast<int64_t>(offset)] =
            choose(graph.path.read(entry), node.element(), isParameter);
    return elements;
  }

  Value writeConstant(const Node &node, bool isParameter) {
    // It is valid as a shift, as a multiplier and as an entry of a table.
    constexpr check::Scalar anyParameter = 9;
    Type element = node.element();
    auto type = RankedTensorType::get(solution.valuesOf(node.extents), element);
    std::map<int64_t, check::Scalar> elements = elementsRead(node, isParameter);
    if (node.splat)
      elements = {{0, choose(*node.splat, element, isParameter)}};
    check::Scalar usual = isParameter && !check::formatOf(element)
                              ? anyParameter
                              : draw(element, false);
    if (!elements.empty())
      usual = elements.begin()->second;
    int64_t count = check::countOf(type.getShape());
    if (node.splat || count > maxElementsListed)
      return tosa::ConstOp::create(
          builder, place, type,
          toAttribute(check::Tensor::of(element, {}, {usual}))
              .resizeSplat(type));
    check::Scalars scalars(count, usual);
    for (auto [offset, scalar] : llvm::enumerate(scalars))
      if (auto read = elements.find(static_cast<int64_t>(offset));
          read != elements.end())
        scalar = read->second;
      else if (!isParameter && !repeatsElements)
        scalar = draw(element, false);
    return tosa::ConstOp::create(
        builder, place, type,
        toAttribute(check::Tensor::of(element, type.getShape(), scalars)));
  }

  Graph &graph;
  Solution solution;
  OpBuilder builder;
  Location place;
  OwningOpRef<func::FuncOp> function;
  DenseMap<Node *, Value> written;
  std::mt19937_64 random;
  /// A guard may hold all elements of a constant to what it asks of one.
  bool repeatsElements;
};
} // namespace

/// Where it can, it leaves each input at `least` so many elements on each axis.
static void makeSmall(Solution &solution, Graph &graph, int64_t least) {
  llvm::SetVector<Node *> nodes = nodesBehind(*graph.matched);
  SymInt isStatic = true;
  for (Node *node : nodes)
    for (SymInt entry : extentsOf(node->type).value_or(node->extents))
      isStatic = isStatic & (entry != -1);
  solution.meet(isStatic);
  for (Node *node : nodes)
    if (node->operands.empty() && !node->isShape())
      for (SymInt extent : node->extents)
        solution.meet(extent >= least);
  for (Node *node : nodes) {
    for (SymInt extent : node->extents)
      solution.shrink(extent);
    for (const Symbol &symbol : llvm::make_second_range(node->attributes))
      if (Attribute given = symbol.attribute(); given && hasTerms(given))
        for (SymInt entry : asSymList(given).value_or(SymList()))
          solution.shrink(entry);
  }
}

/// Those that cannot keep their defaults. Nothing if one is a flag, since by
/// that a user may vouch for what the rule relies on.
static std::optional<NamedAttrList> settleParameters(Solution &solution,
                                                     Graph &graph) {
  SmallVector<std::pair<StringRef, SymInt>> changed;
  for (const auto &[name, parameter] : graph.parameters) {
    auto [type, value] = parameter.unknown;
    if (parameter.usual && solution.meet(value == *parameter.usual))
      continue;
    if (type.isInteger(1))
      return std::nullopt;
    solution.shrink(value);
    solution.meet(value == solution.valueOf(value));
    changed.emplace_back(name, value);
  }
  NamedAttrList parameters;
  for (auto [name, value] : changed)
    parameters.append(name,
                      makeInt(&graph.path.context, solution.valueOf(value)));
  return parameters;
}

std::vector<Witness> makeWitnesses(Graph &graph, const Path::Claim &failing) {
  if (!graph.matched)
    return {};
  std::optional<Solution> solution = Solution::find(graph.path, failing);
  std::optional<NamedAttrList> parameters =
      solution ? settleParameters(*solution, graph) : std::nullopt;
  if (!parameters)
    return {};
  std::vector<Witness> witnesses;
  // A claim about elements may fail where a window or an axis is too short to
  // show it.
  for (int64_t least : {1, 3}) {
    Solution small = *solution;
    makeSmall(small, graph, least);
    for (unsigned filling : llvm::seq(fillings)) {
      std::string model = ModelWriter(graph, small, filling).run();
      if (witnesses.empty() || witnesses.back().model != model)
        witnesses.push_back(
            {std::move(model), *parameters, small.valuesOf(graph.followed)});
    }
  }
  return witnesses;
}

} // namespace tosa_rewrite::proof
