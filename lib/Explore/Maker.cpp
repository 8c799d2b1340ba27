#include "Explore/Maker.h"

#include "Execute/Tensor.h"
#include "Explore/OpMaker.h"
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

static Wish wishFor(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type ? Wish{spec::elementOf(type), Integers(type.getShape())} : Wish();
}

Value Maker::share(const Place &place, Value value) {
  if (place.node && !nodeAt(place)->isTemplate) {
    shared[*place.node] = value;
    wishes[*place.node] = wishFor(value);
  }
  return value;
}

/// A tie to another node, and then a model's own type, outweigh the wish.
Wish Maker::settle(const Place &place, Wish wish) {
  for (const Sketch::Tie &tie : sketch.ties) {
    auto other = wishes.find(place.node == tie.a ? tie.b : tie.a);
    if ((place.node != tie.a && place.node != tie.b) || other == wishes.end())
      continue;
    if (other->second.shape)
      wish.shape = other->second.shape;
    if (tie.hasOneElement && other->second.element)
      wish.element = other->second.element;
  }
  if (GeneKey key{place.site, "element"}; genes.find(key))
    wish.element = static_cast<spec::Element>(genes.below(key, spec::F32 + 1));
  if (GeneKey key{place.site, "shape"}; genes.find(key) || !wish.shape)
    wish.shape = genes.shape(key, std::nullopt);
  return wish;
}

const OpNames &Maker::chooseGroup(Site site) {
  if (sketch.vocabulary.empty() || genes.oneIn({site, "strange"}, 4))
    return makeableOps();
  return sketch
      .vocabulary[genes.below({site, "group"}, sketch.vocabulary.size())];
}

Value Maker::makeOp(const Place &place, const OpNames &kinds, const Wish &wish,
                    Value input) {
  // An op that cannot give the wished elements would seldom fit.
  SmallVector<unsigned, 64> weights;
  for (const std::string &kind : kinds)
    weights.push_back(canMeet(kind, wish.element, input) ? 32 : 1);
  const std::string &kind =
      kinds[kinds.size() == 1 ? 0
                              : genes.weighted({place.site, "op"}, weights)];
  if (++opsStarted > maxOps || check::countOf(*wish.shape) > maxElements)
    return {};
  if (llvm::is_contained(makeableOps(), kind))
    return OpMaker(*this, place, *spec::findOperator(kind), wish, input).run();
  Type element = spec::typeOf(
      wish.element.value_or(
          genes.oneIn({place.site, "integral"}, 2) ? spec::I32 : spec::F32),
      builder.getContext());
  return makeForeignOp(*this, kind, place,
                       RankedTensorType::get(*wish.shape, element));
}

Value Maker::makeLeaf(const Place &place, const Wish &wish,
                      const Habit &habit) {
  if (check::countOf(*wish.shape) > maxElements)
    return {};
  auto type = RankedTensorType::get(
      *wish.shape,
      spec::typeOf(wish.element.value_or(spec::F32), builder.getContext()));
  const Sketch::Node *node = nodeAt(place);
  std::array<unsigned, 4> weights = habit.sources;
  weights[3] *= place.depth >= maxDepth ? 0 : 1 + !sketch.vocabulary.empty();
  auto source = node && (node->isConstant || node->isOp)
                    ? Source::Constant
                    : static_cast<Source>(
                          genes.weighted({place.site, "source"}, weights));
  if (source == Source::Op)
    return makeOp({place.site, {}, place.depth + 1}, chooseGroup(place.site),
                  wish);
  if (source == Source::Constant)
    return tosa::ConstOp::create(builder, builder.getUnknownLoc(), type,
                                 chooseContents(*this, place.site, type,
                                                node && node->isSplat,
                                                habit.range));
  SmallVector<Value> equal, alike;
  for (Value value : llvm::make_first_range(made))
    if (getElementTypeOrSelf(value) == type.getElementType())
      (value.getType() == type ? equal : alike).push_back(value);
  ArrayRef<Value> earlier = equal.empty() ? alike : equal;
  return source == Source::Earlier && !earlier.empty()
             ? earlier[genes.below({place.site, "earlier"}, earlier.size())]
             : makeArgument(type);
}

Value Maker::make(const Place &place, Wish wish, const Habit &habit) {
  if (Value known = find(place))
    return known;
  wish = settle(place, std::move(wish));
  const Sketch::Node *node = nodeAt(place);
  if (node && !node->axes.empty())
    wish.shape = fitAxes(*this, place, *wish.shape);
  if (node)
    wishes[*place.node] = wish;
  Value value;
  if (!node || !node->isOp || node->kinds == OpNames{"tosa.const"})
    value = makeLeaf(place, wish, habit);
  else if (!node->arrangement.empty())
    value = makeArrangement(*this, place, wish);
  else
    value = makeOp(place,
                   node->kinds.empty() ? chooseGroup(place.site) : node->kinds,
                   wish);
  if (value && habit.sources[2] != 0 &&
      !llvm::is_contained(llvm::make_first_range(made), value))
    made.emplace_back(value, place);
  if (!value)
    return {};
  if (Wish got = wishFor(value); options.pinsTypes && got.element) {
    if (wish.element && got.element != wish.element)
      genes.used[{place.site, "element"}].entries = {
          static_cast<double>(*got.element)};
    if (got.shape != wish.shape)
      genes.used[{place.site, "shape"}].entries = Numbers(ArrayRef(*got.shape));
  }
  return share(place, value);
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
    auto use = static_cast<Use>(genes.weighted({place.site, "user"}, weights));
    if (use == Use::Returned)
      returned.insert(value);
    if (use != Use::Op)
      continue;
    Place own{siteUnder(place.site, 63), {}, place.depth + 1};
    Value user = makeOp(own, isAwaited ? node->users : chooseGroup(own.site),
                        {{}, wishFor(value).shape}, value);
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
        !make(placeOf(number), {}, Habit::data()))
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
