// One element of a node, at a position that is unknown. An op that moves data
// only changes the position, and `Totals.h` follows one that combines many
// elements. The executor says what any other op computes.

#include "Verify/Prove/Graph.h"

#include "Verify/Execute/Executor.h"
#include "Verify/Prove/Totals.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite::proof {

constexpr int64_t maxRowLength = 513;

check::Tensor Graph::tensorOf(Type element, SymInt value,
                              ArrayRef<int64_t> shape) {
  return check::Tensor::of(element, shape, {path.idOf(value)},
                           /*isSymbolic=*/true);
}

void Graph::inEachCase(function_ref<bool()> body) {
  llvm::SaveAndRestore asBefore(reading);
  size_t count = reads.size();
  path.inEachCase([&] {
    bool goesOn = body();
    reads.resize(count);
    return goesOn;
  });
}

std::string Graph::findFailure(Effort how, function_ref<void()> body) {
  llvm::SaveAndRestore trying(effort, std::min(effort, how));
  std::string failure;
  path.reasons |= !leavesOrderOpen;
  inEachCase([&] {
    reading = Reading::Anywhere;
    body();
    if (referee.isLate())
      path.giveUp("it did not finish in time");
    failure = path.isDropped ? "" : referee.judge(path, effort);
    return failure.empty();
  });
  return failure;
}

std::optional<SymInt> Graph::findRead(Node &node, const Position &position,
                                      Reading how) {
  SmallVector<std::pair<SymInt, SymInt>, 4> others;
  for (const Read &earlier : llvm::reverse(reads)) {
    if (earlier.node != &node || llvm::any_of(others, [&](const auto &other) {
          return other.second.term() == earlier.value.term();
        }))
      continue;
    others.emplace_back(position.isAt(earlier.position), earlier.value);
    if (path.isSure(others.back().first))
      return earlier.value;
  }
  if (others.empty() || how == Reading::Anywhere)
    return std::nullopt;
  if (effort == Effort::Full && (how != Reading::Again || others.size() > 1))
    for (auto [isThere, value] : others)
      if (referee.proves(path, isThere))
        return value;
  if (how != Reading::Again)
    return std::nullopt;
  path.claim(others.front().first, "the result may read another element");
  return others.front().second;
}

SymInt Graph::readLeaf(Node &leaf, const Position &position) {
  if (leaf.splat)
    return path.read(path.idOf(*leaf.splat));
  if (auto offset =
          leaf.extents.size() == 1 ? position.offset().known() : std::nullopt;
      offset && leaf.extents[0].known() > 1 && rowOf(leaf) &&
      isIndexInto(*offset, leaf.row->size()))
    return path.read(leaf.row->scalars()[*offset]);
  // A tensor of one element, such as a zero point, is read all the time.
  Position own =
      llvm::all_of(leaf.extents, [](SymInt each) { return each.known() == 1; })
          ? Position::only()
          : position;
  std::optional<SymInt> value = findRead(leaf, own, reading);
  if (auto [least, most] = check::rangeOfElement(leaf.element()); !value)
    value = leaf.holdsIndices ? path.unknownIndex(least, most)
                              : path.unknownElement(leaf.element());
  reads.push_back({&leaf, own, *value});
  return path.read(reads.back().value.term());
}

std::optional<check::Tensor> Graph::rowOf(Node &node) {
  std::optional<int64_t> length =
      node.extents.size() == 1 ? node.extents[0].known() : std::nullopt;
  if (!node.row && length && *length <= maxRowLength && node.operands.empty()) {
    check::Scalars entries(*length);
    for (auto [index, entry] : llvm::enumerate(entries))
      entry = path.idOf(node.contents || node.splat
                            ? elementAt(node, {{index}, node.extents})
                            : path.unknownElement(node.element()));
    node.row =
        check::Tensor::of(node.element(), *length, std::move(entries), true);
  }
  return node.row;
}

SymInt Graph::account(Node &node, check::Arithmetic &machine,
                      const check::Tensor &result) {
  check::Tensor term = machine.toTerms(result);
  if (machine.stop == check::Stop::Undefined)
    machine.requirements.push_back(path.idOf(false));
  else if (machine.stop != check::Stop::None)
    path.giveUp(node.kind->name + " " + machine.reason);
  for (TermId requirement : machine.requirements)
    if (node.isNew)
      path.claim(path.read(requirement),
                 "the new " + node.kind->name + " may be undefined");
    else
      path.assume(path.read(requirement));
  return machine.stop == check::Stop::None
             ? path.read(term.scalars()[0])
             : path.unknownElement(node.element());
}

SymInt Graph::compute(Node &node, ArrayRef<check::Tensor> operands) {
  Builder builder(&path.context);
  Type element = node.element();
  OperationState state(builder.getUnknownLoc(), node.kind->name);
  state.addTypes(UnrankedTensorType::get(element));
  for (StringAttr name : state.name.getAttributeNames()) {
    Attribute given = attributeOf(node, name).attribute();
    if (name == "axis")
      state.addAttribute(name, builder.getI32IntegerAttr(0));
    else if (name == "kernel" || name == "stride")
      state.addAttribute(name, builder.getDenseI64ArrayAttr({1, 1}));
    else if (name == "pad")
      state.addAttribute(name, builder.getDenseI64ArrayAttr({0, 0, 0, 0}));
    else if (name == "per_channel")
      state.addAttribute(name, builder.getBoolAttr(false));
    else if (isa<BoolAttr>(formOf(given)) && name != "min_val" &&
             name != "max_val")
      state.addAttribute(name, builder.getBoolAttr(flagOf(node, name)));
    else if (!hasTerms(given))
      state.addAttribute(name, given);
  }
  OwningOpRef<Operation *> op = Operation::create(state);
  check::Executor executor(*op, check::Deadline::max(), &path.terms);
  check::Invocation invocation{executor, *op, check::Tensors(operands)};
  return account(
      node, executor,
      node.is(spec::clamp)
          ? executor.clamp(operands[0],
                           tensorOf(element, scalarOf(node, "min_val")),
                           tensorOf(element, scalarOf(node, "max_val")),
                           invocation.ignoresNaN())
          : (*check::Meanings::of(*op))(invocation).front());
}

SymInt Graph::computeAt(Node &node, const Position &position) {
  SmallVector<check::Tensor> operands;
  for (auto [index, each] : llvm::enumerate(node.operands)) {
    Node &operand = *resolve(each);
    const spec::Port &port = node.kind->operands[index];
    if (node.is(spec::table) && port.isConstant) {
      if (!rowOf(operand))
        path.giveUp("its table is computed");
      operands.push_back(rowOf(operand).value_or(operands[0]));
      // A guard may have found out since what the entries are.
      check::Scalars entries(operands.back().scalars());
      for (check::Scalar &entry : entries)
        entry = path.idOf(path.read(entry));
      operands.back().shared = std::make_shared<check::Scalars>(entries);
      continue;
    }
    Position own = position;
    if (port.isConstant && (port.axes != "n" || !flagOf(node, "per_channel")))
      own = Position::only();
    else if (port.isConstant)
      own = {{position.indexIn(node.extents, path).back()}, operand.extents};
    else if (allEqual(operand.extents, node.extents).known() != 1 &&
             !path.isSure(allEqual(operand.extents, node.extents)))
      own = Position::broadcast(position.indexIn(node.extents, path),
                                node.extents, operand.extents);
    operands.push_back(tensorOf(operand.element(), elementAt(operand, own)));
  }
  return path.isOver() ? path.unknownElement(node.element())
                       : compute(node, operands);
}

SymInt Graph::moveAt(Node &node, const SymList &index) {
  // The reasoner needs to know which axis is which.
  if (node.is(spec::transpose) && followsDigits)
    path.decideOrder(*asSymList(attributeOf(node, "perms").attribute()));
  for (const auto &source : node.sources) {
    Node &input = *resolve(node.operands[source.first]);
    SymList from(index.size());
    SymInt isInside = true;
    for (auto [map, position, extent] :
         llvm::zip(source.second, index, node.extents)) {
      setEntry(from, map.operandAxis, map.at(position));
      // Along an axis that keeps its extent, an index of a valid op is inside.
      if (SymInt own = entryAt(input.extents, map.operandAxis);
          (own == extent).known() != 1)
        isInside =
            isInside & (0 <= map.at(position)) & (map.at(position) < own);
    }
    if ((&source == &node.sources.back() && !node.fill) ||
        (followsDigits ? path.decideInTurn(isInside) : path.decide(isInside)))
      return elementAt(input, {from, input.extents});
  }
  return elementAt(*node.operands[*node.fill], Position::only());
}

std::optional<SymInt> Graph::pickAt(Node &node, const SymList &index) {
  SymList from = node.picker(index, [&](size_t operand, const SymList &at) {
    Node &source = *resolve(node.operands[operand]);
    return elementAt(source, {at, source.extents});
  });
  if (llvm::any_of(from, [&](SymInt each) {
        return path.domainOf(path.idOf(each)) > Domain::Extents;
      }))
    return std::nullopt;
  Node &input = *resolve(node.operands[0]);
  for (auto [each, extent] : llvm::zip(from, input.extents))
    if (SymInt isInside = (0 <= each) & (each < extent); node.isNew)
      path.claim(isInside, "the new " + node.kind->name + " may be undefined");
    else
      path.assume(isInside);
  return elementAt(input, {from, input.extents});
}

SymInt Graph::elementAt(Node &given, const Position &position) {
  Node &node = *resolve(&given);
  settle(node);
  if (path.isOver())
    return path.unknownElement(node.element());
  if (node.contents)
    return path.settled(node.contents->at(position.reshaped()));
  if (node.operands.empty())
    return readLeaf(node, position);
  if (node.isPointwise())
    return computeAt(node, position);
  if (node.is(spec::reshape))
    return elementAt(*node.operands[0], position.reshaped());
  if (node.combination)
    return totalAt(*this, node, position.indexIn(node.extents, path));
  if (!node.sources.empty())
    return moveAt(node, position.indexIn(node.extents, path));
  if (node.picker)
    if (auto picked = pickAt(node, position.indexIn(node.extents, path)))
      return *picked;
  if (node.isNew)
    path.giveUp("the prover does not know what a " + node.kind->name +
                " computes");
  return readLeaf(node, position);
}

} // namespace tosa_rewrite::proof
