#include "Verify/Explore/Maker.h"

#include "Verify/Execute/Tensor.h"
#include "Verify/Explore/OpMaker.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace tosa_rewrite::explore {

constexpr size_t maxOps = 40;
constexpr unsigned maxDepth = 4;

Maker::Maker(const Sketch &sketch, Chooser &genes, MakerOptions options,
             MLIRContext &context)
    : genes(genes), options(options), builder(&context), sketch(sketch) {}

Value Maker::makeShape(ArrayRef<int64_t> entries) {
  auto length = static_cast<int>(entries.size());
  return tosa::ConstShapeOp::create(
      builder, builder.getUnknownLoc(),
      tosa::shapeType::get(builder.getContext(), length),
      builder.getIndexTensorAttr(entries));
}

Value Maker::makeArgument(Type type) {
  return body->addArgument(type, builder.getUnknownLoc());
}

Value Maker::find(const Place &place) const {
  auto found = place.node ? shared.find(*place.node) : shared.end();
  return found == shared.end() ? Value() : found->second;
}

TypeHint hintFor(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type ? TypeHint{spec::elementOf(type), Integers(type.getShape())}
              : TypeHint();
}

Value Maker::share(const Place &place, Value value) {
  if (place.node && !nodeAt(place)->isTemplate) {
    shared[*place.node] = value;
    hints[*place.node] = hintFor(value);
  }
  return value;
}

/// The type that a value is to have. A guard that ties it to another value
/// decides first, then the type that a model gave it, and last the hint.
TypeHint Maker::settle(const Place &place, TypeHint hint) {
  for (const Sketch::Tie &tie : sketch.ties) {
    auto other = hints.find(place.node == tie.a ? tie.b : tie.a);
    if ((place.node != tie.a && place.node != tie.b) || other == hints.end())
      continue;
    if (other->second.shape)
      hint.shape = other->second.shape;
    if (tie.hasOneElement && other->second.element)
      hint.element = other->second.element;
  }
  if (GeneKey key{place.locus, "element"}; genes.find(key))
    hint.element = static_cast<spec::Element>(genes.below(key, spec::F32 + 1));
  if (GeneKey key{place.locus, "shape"}; genes.find(key) || !hint.shape)
    hint.shape = genes.shape(key, std::nullopt);
  return hint;
}

const OpNames &Maker::chooseGroup(Locus locus) {
  if (sketch.vocabulary.empty() || genes.oneIn({locus, "strange"}, 4))
    return makeableOps();
  return sketch
      .vocabulary[genes.below({locus, "group"}, sketch.vocabulary.size())];
}

Value Maker::makeOp(const Place &place, const OpNames &kinds,
                    const TypeHint &hint, Value input) {
  // An op that cannot give the hinted elements would seldom fit.
  SmallVector<unsigned, 64> weights;
  for (const std::string &kind : kinds)
    weights.push_back(canMeet(kind, hint.element, input) ? 32 : 1);
  const std::string &kind =
      kinds[kinds.size() == 1 ? 0
                              : genes.weighted({place.locus, "op"}, weights)];
  if (++opsStarted > maxOps || check::countOf(*hint.shape) > maxElements)
    return {};
  if (llvm::is_contained(makeableOps(), kind))
    return OpMaker(*this, place, *spec::findOperator(kind), hint, input).run();
  Type element = spec::typeOf(
      hint.element.value_or(
          genes.oneIn({place.locus, "integral"}, 2) ? spec::I32 : spec::F32),
      builder.getContext());
  return makeForeignOp(*this, kind, place,
                       RankedTensorType::get(*hint.shape, element));
}

Value Maker::makeLeaf(const Place &place, const TypeHint &hint,
                      const Prior &prior) {
  if (check::countOf(*hint.shape) > maxElements)
    return {};
  auto type = RankedTensorType::get(
      *hint.shape,
      spec::typeOf(hint.element.value_or(spec::F32), builder.getContext()));
  const Sketch::Node *node = nodeAt(place);
  std::array<unsigned, 4> weights = prior.sources;
  weights[3] *= place.depth >= maxDepth ? 0 : 1 + !sketch.vocabulary.empty();
  auto source = node && (node->isConstant || node->isOp)
                    ? Source::Constant
                    : static_cast<Source>(
                          genes.weighted({place.locus, "source"}, weights));
  if (source == Source::Op)
    return makeOp({place.locus, {}, place.depth + 1}, chooseGroup(place.locus),
                  hint);
  if (source == Source::Constant)
    return tosa::ConstOp::create(builder, builder.getUnknownLoc(), type,
                                 chooseContents(*this, place.locus, type,
                                                node && node->isSplat,
                                                prior.range));
  SmallVector<Value> equal, alike;
  for (Value value : llvm::make_first_range(made))
    if (getElementTypeOrSelf(value) == type.getElementType())
      (value.getType() == type ? equal : alike).push_back(value);
  ArrayRef<Value> earlier = equal.empty() ? alike : equal;
  return source == Source::Earlier && !earlier.empty()
             ? earlier[genes.below({place.locus, "earlier"}, earlier.size())]
             : makeArgument(type);
}

Value Maker::make(const Place &place, TypeHint hint, const Prior &prior) {
  if (Value known = find(place))
    return known;
  hint = settle(place, std::move(hint));
  const Sketch::Node *node = nodeAt(place);
  if (node && !node->axes.empty())
    hint.shape = fitAxes(*this, place, *hint.shape);
  if (node)
    hints[*place.node] = hint;
  Value value;
  if (!node || !node->isOp || node->kinds == OpNames{"tosa.const"})
    value = makeLeaf(place, hint, prior);
  else if (!node->original.empty())
    value = makeCopy(*this, place);
  else if (!node->arrangement.empty())
    value = makeArrangement(*this, place, hint);
  else
    value = makeOp(place,
                   node->kinds.empty() ? chooseGroup(place.locus) : node->kinds,
                   hint);
  if (value && node && node->ownOp)
    value = makeOwnOp(*node->ownOp, *place.node, value);
  if (value && prior.sources[2] != 0 &&
      !llvm::is_contained(llvm::make_first_range(made), value))
    made.emplace_back(value, place);
  if (!value)
    return {};
  if (TypeHint got = hintFor(value); options.pinsTypes && got.element) {
    if (hint.element && got.element != hint.element)
      genes.used[{place.locus, "element"}].entries = {
          static_cast<double>(*got.element)};
    if (got.shape != hint.shape)
      genes.used[{place.locus, "shape"}].entries =
          Numbers(ArrayRef(*got.shape));
  }
  return share(place, value);
}

void Maker::eraseIfUnused(Value value) {
  llvm::SetVector<Operation *> unused;
  auto offer = [&](Value each) {
    if (each.getDefiningOp() && each.getDefiningOp()->use_empty())
      unused.insert(each.getDefiningOp());
  };
  for (offer(value); !unused.empty();) {
    Operation *op = unused.pop_back_val();
    llvm::erase_if(made, [&](const auto &each) {
      return each.first.getDefiningOp() == op;
    });
    for (auto entry = shared.begin(); entry != shared.end();)
      entry = entry->second.getDefiningOp() == op ? shared.erase(entry)
                                                  : std::next(entry);
    SmallVector<Value> operands(op->getOperands());
    op->erase();
    llvm::for_each(operands, offer);
  }
}

/// A guard may count the users of a value, or ask what they are.
bool Maker::addUsers() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t next = 0; next < made.size(); ++next) {
    auto [value, place] = made[next];
    const Sketch::Node *node = nodeAt(place);
    bool isAwaited = node && !node->users.empty();
    bool isEnd = value.use_empty();
    std::array<unsigned, 3> weights{24, 1, 1};
    if (isEnd)
      weights = {isAwaited ? 0U : 4U, 0, 1};
    if (!isa<RankedTensorType>(value.getType()) || place.depth >= maxDepth)
      continue;
    auto use = static_cast<Use>(genes.weighted({place.locus, "user"}, weights));
    if (use == Use::Returned)
      returned.insert(value);
    if (use != Use::Op)
      continue;
    Place own{locusUnder(place.locus, 63), {}, place.depth + 1};
    Value user = makeOp(own, isAwaited ? node->users : chooseGroup(own.locus),
                        {{}, hintFor(value).shape}, value);
    if (!user)
      return false;
    made.emplace_back(user, own);
  }
  return true;
}

OwningOpRef<ModuleOp> Maker::run(StringRef name) {
  Location nowhere = builder.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(nowhere);
  builder.setInsertionPointToEnd(module->getBody());
  auto function = func::FuncOp::create(builder, nowhere, name,
                                       builder.getFunctionType({}, {}));
  body = function.addEntryBlock();
  builder.setInsertionPointToEnd(body);
  for (auto [number, node] : llvm::enumerate(sketch.nodes))
    if ((number == 0 || node.isUser) &&
        !make(placeOf(number), {}, Prior::data()))
      return nullptr;
  if (!addUsers())
    return nullptr;
  for (Operation &op : *body)
    for (Value result : op.getResults())
      if (result.use_empty())
        returned.insert(result);
  disguise(*this, *body);
  Operation *end =
      func::ReturnOp::create(builder, nowhere, returned.getArrayRef());
  function.setType(builder.getFunctionType(body->getArgumentTypes(),
                                           end->getOperandTypes()));
  return succeeded(verify(function)) ? std::move(module) : nullptr;
}

} // namespace tosa_rewrite::explore
