// Holds the prover's view of each native to the native itself.
//
// Each native is called on ordinary and on odd arguments. The prover then gets
// the same arguments, with some of their numbers hidden behind unknowns. On the
// paths that those numbers take, it may fail to follow the call, but whatever
// it does say must be what the native gave. This covers the restatements, and
// also each native that has the trait `TakesUnknowns`.

#include "Fixture.h"
#include "Natives/ConstantStore.h"
#include "Natives/Describe.h"
#include "Support/HeldErrors.h"
#include "Verify/Prove/Calls.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/InterleavedRange.h"

#include <random>

using namespace mlir;
using namespace tosa_rewrite;
using namespace tosa_rewrite::proof;

template <typename Range> static std::string spellList(Range &&range) {
  return llvm::interleaved_array(range).str();
}

static std::string spellScalar(Type type, check::Scalar scalar) {
  return llvm::formatv("{0} : {1}", scalar, type);
}

namespace {
const std::vector<std::vector<StringRef>> attributeFamilies = {
    {"0", "1", "2", "-1", "3", "63", "2 : i32", "127 : i8", "-128 : i8",
     "1 : index", "9223372036854775807"},
    {"true", "false"},
    {"1.5 : f32", "-0.0 : f32", "0.0 : f32", "0x7FC00000 : f32", "0.1 : f64",
     "2.0 : f64", "2.0 : f16", "1.5 : f8E5M2", "3"},
    {"[1, 0]", "[2, 3]", "[]", "[1]", "[2, -1]", "array<i64: 1, 0>",
     "array<i64: 2, 3>", "array<i64: 3, 1>", "array<i32: 1, 0>",
     "array<i64: 2, 0, 1>", "array<i64: 6>", "dense<[1, 0]> : tensor<2xindex>",
     "dense<[2, 3]> : tensor<2xi8>",
     "dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>"},
    {R"("tosa.abs")", R"(["tosa.abs", "tosa.add"])",
     R"([["tosa.abs"], ["tosa.reverse"]])", R"("input")",
     R"(["input2", "input"])", R"("axis")", R"("perms")", "0", "unit"},
    {R"("<")", R"(">=")", R"("==")", R"("add")", R"("abs")", R"("floor")"},
    {"{axis = 1, perms = array<i64: 1, 0>}", "[[1, 5], [2, 6]]", "[[i8, 1]]",
     "[1, true]", "i8", R"("axis")", "1"}};

/// Their values become the arrays that natives compute on.
const std::vector<StringRef> arrays = {
    "dense<[1, 0]> : tensor<2xi32>",
    "dense<[[1, -2, 3], [4, 5, 0]]> : tensor<2x3xi8>",
    "dense<[7]> : tensor<1xi64>",
    "dense<[true, false]> : tensor<2xi1>",
    "dense<[1.5, -0.0]> : tensor<2xf32>",
    "dense<[1.5, -2.0]> : tensor<2xf8E5M2>",
    "dense<0.1> : tensor<f32>"};

/// Chance alone would not find arguments that these natives take. One that is
/// empty is left to chance.
const llvm::StringMap<std::vector<StringRef>> firstCalls = {
    {"Holds", {"{a = 3}", R"("a > 2")"}},
    {"SizeFrom", {"{a = 3}", R"("a / 2")"}},
    {"Arranged", {"[1, 2, 3, 4]", R"x("(a b) -> (b a)")x", "{a = 2}"}},
    {"Tabulated", {R"("a b <- A * 3 - B")", "{a = 2, b = 3}"}},
    {"Gathered", {"[4, 5, 6]", R"("a <- A * 2 - 1")", "{a = 3}"}},
    {"MakeArrangement", {"", R"("a b -> b a")", "{}"}},
    {"NameAxes", {"[6, 2]", R"x("(a b) 2")x", "{a = 2}"}},
    {"NameEntries", {"[0, 2]", R"("a b")", "{b = 2}"}},
    {"ShapeFrom", {"{a = 2, b = 3}", R"x("(a b) 1")x"}},
    {"MakeList", {"{a = 2, b = 0}", R"("b a 1")"}},
    {"View", {"[4, 5, 6, 7]", "[2]", "[2]", "1"}},
    {"Reduce", {R"("add")", "[2, 3]", "0"}}};

const std::vector<StringRef> types = {"i1",
                                      "i8",
                                      "i32",
                                      "i64",
                                      "index",
                                      "f16",
                                      "f8E5M2",
                                      "tensor<2xf8E5M2>",
                                      "f32",
                                      "f64",
                                      "tensor<2xi32>",
                                      "tensor<2xi64>",
                                      "tensor<2x3xi8>",
                                      "tensor<2x3xf32>",
                                      "tensor<?x3xf32>",
                                      "tensor<2xf32>",
                                      "tensor<f32>",
                                      "tensor<*xf32>",
                                      "!tosa.shape<2>"};

constexpr StringLiteral model = R"(
func.func @f(%x: tensor<2x3xf32>, %y: tensor<?x3xf32>, %row: tensor<1x3xf32>) {
  %one = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %pair = "tosa.const"() <{values = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shape = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.abs %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tosa.add %x, %x : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.add %y, %row : (tensor<?x3xf32>, tensor<1x3xf32>) -> tensor<?x3xf32>
  %3 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %5 = tosa.reshape %x, %shape : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  %6 = tosa.concat %x, %0, %row {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<5x3xf32>
  return
})";

/// In place of a result that says nothing.
const std::string open = "?";

/// One path of one call, on which the true value of each unknown is on record.
class Trial {
public:
  Trial(MLIRContext &context, Forks &forks, unsigned seed)
      : path(context, forks, store), graph(path, referee), random(seed) {}

  Symbol hide(PDLValue value) {
    if (value.isa<Attribute>())
      return hide(value.cast<Attribute>());
    if (value.isa<Type>())
      return hide(value.cast<Type>());
    if (value.isa<ValueRange>())
      return llvm::map_to_vector(value.cast<ValueRange>(),
                                 [&](Value each) { return hide(each); });
    return hide(value.isa<Value>() ? value.cast<Value>()
                                   : value.cast<Operation *>()->getResult(0));
  }

  /// Whether the hidden numbers may lead along this path.
  bool isTaken() {
    return !path.isDropped && llvm::none_of(path.assumptions, [&](TermId each) {
      return valueOf(each) == 0;
    });
  }

  /// Whether it also rests on an unknown that the call has brought in.
  bool isOneOfSeveral() {
    return llvm::any_of(path.assumptions,
                        [&](TermId each) { return !valueOf(each); });
  }

  /// Whether a proof could succeed on it.
  bool hasOnlyTrueClaims() {
    return path.obstacle.empty() &&
           llvm::all_of(path.claims, [&](const Path::Claim &claim) {
             return valueOf(claim.left) &&
                    valueOf(claim.left) == valueOf(claim.right);
           });
  }

  std::string spell(const Symbol &symbol) {
    std::string text = spellFully(symbol);
    return std::exchange(hasMetFreshUnknown, false) ? open : text;
  }

  FactStore store;
  Referee referee{check::Deadline::max()};
  Path path;
  Graph graph;

private:
  SymInt hide(Type element, check::Scalar truth, bool isExtent = false) {
    check::FloatFormat format = check::formatOf(element);
    if (random() % 4 == 0)
      return path.read(path.terms.constant(format, truth));
    SymInt unknown =
        isExtent ? path.unknownIndex(INT64_MIN) : path.unknownElement(element);
    truths[unknown.term()] = truth;
    return unknown;
  }

  SymList hide(ArrayRef<SymInt> list) {
    return llvm::map_to_vector<6>(list, [&](SymInt each) {
      return hide(IndexType::get(&path.context), each.clamped(),
                  /*isExtent=*/true);
    });
  }

  Type hide(Type type) {
    std::optional<SymList> extents = extentsOf(type);
    return extents ? makeTensorType(hide(*extents), getElementTypeOrSelf(type))
                   : type;
  }

  SymbolicArray hideElements(Attribute contents) {
    check::Tensor tensor = *check::readConstant(contents);
    SymList elements;
    for (check::Scalar each : tensor.scalars())
      elements.push_back(hide(tensor.element, each));
    SymbolicArray array{tensor.element, SymList(ArrayRef(tensor.shape)),
                        [elements](const Position &position) {
                          SymInt offset = position.offset();
                          return isIndexInto(offset, elements.size()).known() ==
                                         0
                                     ? elements[0]
                                     : entryAt(elements, offset);
                        }};
    array.isListed = true;
    return array;
  }

  Symbol hide(Attribute attr) {
    if (LazyArray *array = arrayBehind(attr))
      return hideElements(ConstantStore::makeContents(
          *array, RankedTensorType::get(array->shape, array->element),
          nullptr));
    if (isa<IntegerAttr, FloatAttr>(attr)) {
      check::Tensor one = *check::readConstant(attr);
      SymInt value = hide(one.element, one.scalars()[0]);
      return path.terms[value.term()].op == Primitive::Constant
                 ? attr
                 : Scalar{one.element, value}.asAttribute();
    }
    if (auto array = dyn_cast<ArrayAttr>(attr))
      return ArrayAttr::get(&path.context,
                            llvm::map_to_vector(array, [&](Attribute each) {
                              return hide(each).attribute();
                            }));
    std::optional<SymList> list = asSymList(attr);
    return list ? withTerms(attr, hide(*list)) : attr;
  }

  Node *hide(Value value) {
    if (Node *known = nodes.lookup(value))
      return known;
    Node *node = nodes[value] =
        graph.add({hide(value.getType()),
                   extentsOf(value.getType()).value_or(SymList())});
    values[node] = value;
    Operation *op = value.getDefiningOp();
    if (!op)
      return node;
    node->kind = spec::findOperator(op->getName().getStringRef());
    for (Value operand : op->getOperands())
      node->operands.push_back(hide(operand));
    for (NamedAttribute each : op->getAttrs())
      if (each.getName() != "values")
        node->attributes[each.getName().str()] = hide(each.getValue());
    auto contents = op->getAttrOfType<DenseElementsAttr>("values");
    node->isConstant = contents != nullptr;
    if (contents && node->isShape())
      node->extents = hide(*asSymList(contents));
    else if (contents && contents.isSplat())
      node->splat = hideElements(contents).at(Position::only());
    else if (contents)
      node->contents = hideElements(contents);
    return node;
  }

  /// Nothing for a term that reads an unknown which the call has brought in.
  std::optional<check::Scalar> valueOf(TermId id) {
    const check::Expression term = path.terms[id];
    if (term.op == Primitive::Constant)
      return term.range.low;
    if (term.op == Primitive::Variable)
      return truths.contains(id) ? std::optional(truths[id]) : std::nullopt;
    std::array<check::Scalar, 3> operands{};
    for (size_t index : llvm::seq(term.op == Primitive::Lookup ? 1 : 3)) {
      std::optional<check::Scalar> operand = valueOf(term.operands[index]);
      if (!operand)
        return std::nullopt;
      operands[index] = *operand;
    }
    if (term.op == Primitive::Lookup) {
      ArrayRef<TermId> row = path.terms.row(term.operands[1]).terms;
      return valueOf(row[std::min<size_t>(operands[0], row.size() - 1)]);
    }
    check::Scalar result = 0;
    check::evaluate(term.op, term.format,
                    {operands[0], operands[1], operands[2]}, result);
    return result;
  }

  check::Scalar reveal(SymInt value) {
    std::optional<check::Scalar> truth = valueOf(path.idOf(value));
    hasMetFreshUnknown |= !truth;
    return truth.value_or(1);
  }

  IntList reveal(ArrayRef<SymInt> list) {
    return llvm::map_to_vector<8>(list,
                                  [&](SymInt each) { return reveal(each); });
  }

  std::string spellArray(const SymbolicArray &array) {
    IntList shape = reveal(array.shape);
    std::string text =
        (array.isContents ? "contents " : "array ") + spellList(shape);
    if (!isArrayShape(shape) || ShapedType::getNumElements(shape) > 64)
      return open;
    for (int64_t offset : llvm::seq(ShapedType::getNumElements(shape))) {
      Position position{{}, array.shape};
      for (auto [extent, stride] : llvm::zip(shape, rowMajorStrides(shape)))
        position.index.push_back(offset / stride % extent);
      text += " " + spellScalar(array.element, reveal(array.at(position)));
    }
    return text;
  }

  std::string spellAttribute(Attribute attr) {
    if (std::optional<Scalar> scalar = Symbol(attr).scalar(path))
      return spellScalar(scalar->type, reveal(scalar->value));
    if (auto array = dyn_cast<ArrayAttr>(attr))
      return spellList(llvm::map_range(
          array, [&](Attribute each) { return spellAttribute(each); }));
    if (auto fields = dyn_cast<DictionaryAttr>(attr))
      return spellList(llvm::map_range(fields, [&](NamedAttribute each) {
        return each.getName().str() + " = " + spellAttribute(each.getValue());
      }));
    if (auto type = dyn_cast<TypeAttr>(attr))
      return spellFully(type.getValue());
    if (auto contents = dyn_cast<DenseElementsAttr>(formOf(attr))) {
      SymbolicArray array =
          hasTerms(attr) ? *Symbol(attr).array(path) : hideElements(contents);
      array.isContents = true;
      return spellArray(array);
    }
    auto list = dyn_cast<DenseArrayAttr>(formOf(attr));
    return list ? llvm::formatv("{0} of {1}",
                                spellList(reveal(*asSymList(attr))),
                                list.getElementType())
                      .str()
                : llvm::formatv("{0}", attr).str();
  }

  std::string spellNode(Node *node) {
    if (auto known = values.find(resolve(node)); known != values.end())
      return llvm::formatv("{0}", known->second.getAsOpaquePointer());
    std::string text = node->kind->name.str() + spellFully(node->operands);
    for (const auto &[name, attribute] : node->attributes)
      text += " " + name + " = " + spellFully(attribute);
    return text;
  }

  std::string spellFully(const Symbol &symbol) {
    if (symbol.attribute())
      return spellAttribute(symbol.attribute());
    if (symbol.as<SymbolicArray>())
      return spellArray(*symbol.as<SymbolicArray>());
    if (symbol.nodes())
      return spellList(llvm::map_range(
          *symbol.nodes(), [&](Node *each) { return spellNode(each); }));
    if (!symbol.type())
      return open;
    std::optional<SymList> extents = extentsOf(symbol.type());
    return extents ? llvm::formatv("{0} of {1}", spellList(reveal(*extents)),
                                   getElementTypeOrSelf(symbol.type()))
                         .str()
                   : llvm::formatv("{0}", symbol.type()).str();
  }

  std::mt19937 random;
  DenseMap<TermId, check::Scalar> truths;
  DenseMap<Value, Node *> nodes;
  DenseMap<Node *, Value> values;
  bool hasMetFreshUnknown = false;

public:
  /// The same words for what the native itself has given.
  std::string spellOriginal(PDLValue result,
                            const DenseSet<Operation *> &made) {
    auto *op = result.isa<Value>() ? result.cast<Value>().getDefiningOp()
                                   : result.dyn_cast<Operation *>();
    if (LazyArray *array = arrayBehind(result.dyn_cast<Attribute>());
        array && (array->size() > 64 || !array->store()))
      return "an array that cannot be computed";
    Symbol symbol = hide(result);
    if (made.contains(op))
      values.erase(symbol.node());
    return spell(symbol);
  }
};

class RestatedNativesTest : public Fixture {
protected:
  RestatedNativesTest() : module(parseSourceString<ModuleOp>(model, &context)) {
    Block &body = cast<func::FuncOp>(module->getBody()->front()).front();
    llvm::append_range(values, body.getArguments());
    for (Operation &op : body)
      llvm::append_range(values, op.getResults());
  }

  template <typename List> auto among(const List &list) {
    return list[random() % list.size()];
  }

  /// The arguments of one call are often of one family, or few calls would give
  /// a result.
  PDLValue chooseArgument(NativeKind kind, size_t family) {
    switch (kind) {
    case NativeKind::Attribute:
      if (random() % 6 == 0)
        return handleOf(asArray(attr(among(arrays))));
      return attr(among(random() % 2 == 0 ? attributeFamilies[family]
                                          : among(attributeFamilies)));
    case NativeKind::Type:
      return parseType(among(types), &context);
    case NativeKind::Value:
      return among(values);
    case NativeKind::Operation:
      return among(ArrayRef(values).drop_front(3)).getDefiningOp();
    default: {
      size_t first = random() % (values.size() - 2);
      return &ranges.emplace_back(
          ArrayRef(values).slice(first, 1 + random() % 2));
    }
    }
  }

  /// Says whether the prover has followed the call to a result.
  bool compare(StringRef name, const Native &native,
               ArrayRef<PDLValue> arguments, bool isNegated) {
    unsigned seed = random();
    bool isPredicate = native.signature.results.empty(), isTaken = false;
    // Whether two values are one is a case of its own, which no number rules
    // out.
    bool hasSeveralAnswers = name == "Substitute";
    std::vector<std::string> said;
    Forks forks;
    do {
      Trial trial(context, forks, seed);
      auto symbols = llvm::map_to_vector<4>(
          arguments, [&](PDLValue each) { return trial.hide(each); });
      Workspace apart;
      apart.context = &context;
      Symbol result =
          Call{trial.graph, trial.path, name, native, symbols, isNegated}.run();
      // The prover follows a sum only where a guard computes it.
      trial.graph.isComputed = name == "Reduce";
      std::string text = trial.spell(result);
      if (!trial.isTaken())
        continue;
      isTaken = true;
      hasSeveralAnswers |= trial.isOneOfSeveral();
      if (text != open && trial.hasOnlyTrueClaims())
        said.push_back(text);
    } while (forks.advance());
    // Such a native may change its op in place, and the prover does not follow
    // that.
    if (said.empty() && isTaken)
      return false;

    Block scratch;
    PatternRewriter rewriter(&context);
    rewriter.setInsertionPointToEnd(&scratch);
    NativeResults results;
    bool hasSucceeded = succeeded(native.call(rewriter, results, arguments));
    SCOPED_TRACE(describeCall(name, arguments) +
                 (isNegated ? ", negated" : ""));
    if (hasSucceeded == isNegated) {
      // The proof may cover a match that does not happen, but no rewrite that
      // fails.
      EXPECT_TRUE(!native.signature.isRewrite || said.empty() ||
                  !workspace.reasonToDecline.empty());
      workspace.reasonToDecline.clear();
      return false;
    }
    EXPECT_TRUE(isTaken) << "the prover drops a case that occurs";
    Forks none;
    std::string expected =
        isPredicate ? spellScalar(IntegerType::get(&context, 1), hasSucceeded)
                    : Trial(context, none, 0)
                          .spellOriginal(results.first(),
                                         {llvm::from_range,
                                          llvm::make_pointer_range(scratch)});
    if (hasSeveralAnswers && !said.empty())
      EXPECT_TRUE(llvm::is_contained(said, expected));
    else
      for (const std::string &text : said)
        EXPECT_EQ(text, expected);
    return !said.empty();
  }

  HeldErrors ignored{&context};
  OwningOpRef<ModuleOp> module;
  SmallVector<Value> values;
  std::deque<ValueRange> ranges;
  std::mt19937 random{
      static_cast<unsigned>(testing::UnitTest::GetInstance()->random_seed())};
};

TEST_F(RestatedNativesTest, EachRestatementHasAnOriginal) {
  for (StringRef name : restatements().keys())
    EXPECT_TRUE(findStandardNative(name)) << name.str();
}

TEST_F(RestatedNativesTest, TheProverSaysWhatEachNativeGives) {
  constexpr int callsOfEach = 3000;
  for (const auto &[name, native] : NativeTable::standard()) {
    if (!native.has(Trait::TakesUnknowns) && !restatements().contains(name))
      continue;
    int followed = 0;
    auto start =
        llvm::map_to_vector<4>(firstCalls.lookup(name), [&](StringRef text) {
          return text.empty() ? PDLValue() : PDLValue(attr(text));
        });
    for (int round = 0; round < callsOfEach && !HasFailure(); ++round) {
      size_t family = random() % attributeFamilies.size();
      auto arguments = llvm::map_to_vector<4>(
          native.signature.parameters,
          [&](NativeKind kind) { return chooseArgument(kind, family); });
      for (auto [argument, first] : llvm::zip(arguments, start))
        if (first && random() % 4 != 0)
          argument = first;
      followed += compare(name, native, arguments,
                          /*isNegated=*/native.signature.results.empty() &&
                              random() % 2 == 0);
      workspace.finishOp();
      ranges.clear();
    }
    if (HasFailure())
      return;
    // These take what only a rewrite or a guard makes: a new op, or the
    // contents of a constant.
    if (name != "SetAttr" && name != "CopyAttrs" && name != "ScalarOf")
      EXPECT_GT(followed, 0) << name;
  }
}
} // namespace
