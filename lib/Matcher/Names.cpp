#include "Matcher/Names.h"

#include "Natives/Families.h"
#include "Natives/Pointwise.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace tosa_rewrite {

static SmallVector<StringRef>
attributesOf(ArrayRef<RegisteredOperationName> ops) {
  SmallVector<StringRef> names;
  for (RegisteredOperationName op : ops)
    for (StringAttr name : op.getAttributeNames())
      names.push_back(name);
  return names;
}

bool isTosaAttribute(StringAttr name) {
  return llvm::is_contained(
      attributesOf(name.getContext()->getRegisteredOperationsByDialect("tosa")),
      name.strref());
}

LogicalResult validateOpName(StringRef name, Location place) {
  MLIRContext *context = place.getContext();
  StringRef dialectName = name.split('.').first;
  Dialect *dialect = context->getOrLoadDialect(dialectName);
  if (dialect ? context->isOperationRegistered(name) ||
                    dialect->allowsUnknownOperations()
              : context->allowsUnregisteredDialects())
    return success();
  auto known = llvm::map_to_vector(
      context->getRegisteredOperations(),
      [](RegisteredOperationName op) { return op.getStringRef(); });
  std::string hint = suggest(name, known);
  if (hint.empty() && !dialect)
    hint = "; for an op of another dialect, pass --allow-unregistered-dialect";
  return emitError(place) << "there is no op named '" << name << "'" << hint;
}

static SmallVector<StringRef> casesOf(StringRef enumName) {
  if (enumName == "tosa.nan_mode")
    return {"PROPAGATE", "IGNORE"};
  if (enumName == "tosa.rounding_mode")
    return {"SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"};
  return {"NEAREST_NEIGHBOR", "BILINEAR"};
}

namespace {
/// What a literal in some place must name.
enum class Role { Nothing, Op, Kind, Function, Reduction, Relation, Word };

class Resolver {
public:
  Resolver(pdl::PatternOp pattern, bool isUpgrade)
      : pattern(pattern), context(pattern.getContext()), isUpgrade(isUpgrade) {}

  FailureOr<Names> run() {
    pattern.walk([&](Operation *op) { resolveCall(op); });
    pattern.walk([&](pdl::OperationOp op) { resolveOp(op); });
    for (auto [subject, name] : attributeUses)
      checkAttribute(subject, dyn_cast_if_present<StringAttr>(literalOf(name)),
                     name.getLoc());
    if (hasFailed)
      return failure();
    return std::move(names);
  }

private:
  void resolveOp(pdl::OperationOp op) {
    using Kind = Mention::Kind;
    Kind kind = op.getOp() == pattern.getRewriter().getRoot() ? Kind::ListedOp
                                                              : Kind::MatchedOp;
    if (isa<pdl::RewriteOp>(op->getParentOp()))
      kind = Kind::CreatedOp;
    if (auto name = op.getOpName())
      names.mentions.push_back({kind, name->str(), "", op.getLoc()});
    // No op takes a symbol for these.
    for (auto [name, value] :
         llvm::zip(op.getAttributeValueNames(), op.getAttributeValues()))
      if (llvm::is_contained({"domain_name", "operator_name"},
                             cast<StringAttr>(name).strref()))
        resolve(value, Role::Word);
    for (auto name : op.getAttributeValueNames().getAsRange<StringAttr>())
      checkAttribute(op, name, op.getLoc());
  }

  void resolveCall(Operation *call) {
    StringRef callee = calleeOf(call);
    auto is = [&](std::initializer_list<StringRef> callees, unsigned arity) {
      return call->getNumOperands() >= arity &&
             llvm::is_contained(callees, callee);
    };
    auto argument = [&](unsigned index) { return call->getOperand(index); };
    if (is({"IsOneOf", "IsFrom", "IsOnlyUsedBy", "ValuesAbove", "ValuesAround",
            "AttrAfterChain", "JoinsOfChain"},
           2))
      resolve(call->getOperands().back(), Role::Op);
    if (is({"HasAttr", "AttrOr", "AttrOf", "SetAttr", "RemoveAttr",
            "AttrAfterChain"},
           2)) {
      resolve(argument(1), Role::Word);
      attributeUses.emplace_back(argument(0), argument(1));
    }
    if (is({"FirstAttrOf"}, 2))
      resolve(argument(1), Role::Word);
    if (is({"Apply", "Reduce"}, 1))
      resolve(argument(0),
              callee == "Apply" ? Role::Function : Role::Reduction);
    if (is({"Compare"}, 3))
      resolve(argument(1), Role::Relation);
    if (is({"MakeFunction"}, 3))
      resolve(argument(2), Role::Word);
    if (is({"IsSame"}, 2))
      unify(argument(0), argument(1));
    if (is({"IsAmong", "Among"}, 2))
      resolveChoices(argument(0), argument(1));
    if (is({"Lookup", "FieldOf"}, 2))
      resolveKeys(argument(0), argument(1));
    if (is({"Parameter", "ParameterOr"}, 2))
      resolveParameter(call);
    if (is({"Union"}, 2) && literalOf(argument(0)) && literalOf(argument(1)))
      foldTo(call, unionOf(literalOf(argument(0)), literalOf(argument(1))));
    else if (is({"Enum"}, 2))
      resolveEnum(call);
  }

  static void foldTo(Operation *call, Attribute value) {
    OpBuilder builder(call);
    call->replaceAllUsesWith(
        pdl::AttributeOp::create(builder, call->getLoc(), value));
    call->erase();
  }

  static Operation *callOf(Value value, StringRef callee) {
    Operation *op = value.getDefiningOp();
    return calleeOf(op) == callee ? op : nullptr;
  }

  static Role roleOf(Value value) {
    if (callOf(value, "NameOf"))
      return Role::Op;
    return callOf(value, "KindOf") ? Role::Kind : Role::Nothing;
  }

  static void edit(Value value, function_ref<Attribute(Attribute)> change) {
    if (auto op = value.getDefiningOp<pdl::AttributeOp>(); op && op.getValue())
      op.setValueAttr(change(op.getValueAttr()));
  }

  Attribute mapArray(Attribute literal,
                     function_ref<Attribute(Attribute, size_t)> change) {
    auto array = dyn_cast<ArrayAttr>(literal);
    if (!array)
      return literal;
    SmallVector<Attribute> entries;
    for (auto [index, entry] : llvm::enumerate(array))
      entries.push_back(change(entry, index));
    return ArrayAttr::get(context, entries);
  }

  void resolve(Value value, Role role) {
    edit(value, [&](Attribute literal) {
      return named(literal, role, value.getLoc());
    });
  }

  Attribute named(Attribute literal, Role role, Location place) {
    if (role == Role::Nothing)
      return literal;
    if (auto symbol = dyn_cast<FlatSymbolRefAttr>(literal))
      literal = symbol.getAttr();
    if (auto name = dyn_cast<StringAttr>(literal))
      check(name, role, place);
    return mapArray(literal, [&](Attribute entry, size_t) {
      return named(entry, role, place);
    });
  }

  void check(StringRef name, Role role, Location place) {
    if (role == Role::Op)
      names.mentions.push_back(
          {Mention::Kind::ListedOp, name.str(), "", place});
    else if (role == Role::Kind)
      require(name, "kind of element",
              {"float", "integer", "bool", "quantized", "unsigned", "other"},
              place);
    else if (role == Role::Function)
      require(name, "function", functionNames(), place);
    else if (role == Role::Reduction)
      require(name, "reduction", {"add", "mul", "min", "max"}, place);
    else if (role == Role::Relation)
      require(name, "relation", {"<", "<=", "==", ">=", ">"}, place);
  }

  void require(StringRef name, StringRef noun, ArrayRef<StringRef> known,
               Location place) {
    if (llvm::is_contained(known, name))
      return;
    hasFailed = true;
    std::string hint = suggest(name, known);
    emitRuleError(place) << "there is no " << noun << " '" << name << "'"
                         << (hint.empty()
                                 ? "; there are " + llvm::join(known, ", ")
                                 : hint);
  }

  /// `literal` as what is compared with `other`.
  Attribute comparedWith(Value other, Attribute literal, Location place) {
    if (Operation *pair = callOf(other, "Pair"))
      return mapArray(literal, [&](Attribute entry, size_t index) {
        return comparedWith(pair->getOperand(index % 2), entry, place);
      });
    return named(literal, roleOf(other), place);
  }

  void unify(Value a, Value b) {
    if (Operation *left = callOf(a, "Pair"), *right = callOf(b, "Pair");
        left && right)
      for (auto [x, y] : llvm::zip(left->getOperands(), right->getOperands()))
        unify(x, y);
    edit(a, [&](Attribute one) { return comparedWith(b, one, a.getLoc()); });
    edit(b, [&](Attribute one) { return comparedWith(a, one, b.getLoc()); });
  }

  void resolveChoices(Value subject, Value choices) {
    if (Operation *pair = callOf(choices, "Pair"))
      for (Value choice : pair->getOperands())
        unify(subject, choice);
    edit(choices, [&](Attribute literal) {
      return mapArray(literal, [&](Attribute entry, size_t) {
        return comparedWith(subject, entry, choices.getLoc());
      });
    });
  }

  void resolveKeys(Value table, Value key) {
    edit(table, [&](Attribute literal) {
      if (auto fields = dyn_cast<DictionaryAttr>(literal))
        for (NamedAttribute field : fields)
          check(field.getName(), roleOf(key), table.getLoc());
      return mapArray(literal, [&](Attribute row, size_t) {
        return mapArray(row, [&](Attribute cell, size_t column) {
          return column == 0 ? comparedWith(key, cell, table.getLoc()) : cell;
        });
      });
    });
    if (!isa_and_present<ArrayAttr>(literalOf(table)))
      resolve(key, Role::Word);
  }

  void resolveParameter(Operation *call) {
    resolve(call->getOperand(0), Role::Word);
    auto name = dyn_cast_if_present<StringAttr>(literalOf(call->getOperand(0)));
    Attribute detail = literalOf(call->getOperand(1));
    if (!name || !detail) {
      hasFailed = true;
      emitRuleError(call->getLoc())
          << "the name of a parameter, and its type or default, must be "
             "literals";
      return;
    }
    names.mentions.push_back(
        {Mention::Kind::Parameter, name.str(),
         llvm::formatv(calleeOf(call) == "Parameter" ? "{0}" : "= {0}", detail),
         call->getLoc()});
  }

  void resolveEnum(Operation *call) {
    SmallVector<StringAttr, 2> words;
    for (Value argument : call->getOperands()) {
      resolve(argument, Role::Word);
      words.push_back(dyn_cast_if_present<StringAttr>(literalOf(argument)));
    }
    if (words[0] && words[0].strref().starts_with("tosa"))
      require(words[0], "enum",
              {"tosa.nan_mode", "tosa.resize_mode", "tosa.rounding_mode",
               "tosa.block_size"},
              call->getLoc());
    if (!words[0] || !words[1] || hasFailed || call->getNumResults() != 1)
      return;
    Attribute value;
    {
      ScopedDiagnosticHandler ignore(context, [](Diagnostic &) {});
      value = parseAttribute(
          ("#" + words[0].strref() + "<" + words[1].strref() + ">").str(),
          context);
    }
    if (!value) {
      hasFailed = true;
      emitRuleError(call->getLoc())
          << "the enum " << words[0].strref() << " has no case '"
          << words[1].strref() << "'" << suggest(words[1], casesOf(words[0]));
      return;
    }
    foldTo(call, value);
  }

  /// The names that `subject` may have; none if it may be any op.
  static SmallVector<StringRef> opNamesOf(Value subject) {
    Operation *op = subject.getDefiningOp();
    if (auto named = dyn_cast<pdl::OperationOp>(op); named && named.getOpName())
      return {*named.getOpName()};
    if (isa<pdl::ResultOp>(op) ||
        llvm::is_contained({"Rebuild", "RebuildAll", "SetAttr", "RemoveAttr"},
                           calleeOf(op)))
      return opNamesOf(op->getOperand(0));
    SmallVector<StringRef> all;
    for (Operation *user : subject.getUsers())
      if (calleeOf(user) == "IsOneOf" &&
          !cast<pdl::ApplyNativeConstraintOp>(user).getIsNegated())
        if (Attribute literal = literalOf(user->getOperands().back()))
          literal.walk([&](StringAttr name) { all.push_back(name); });
    return all;
  }

  void checkAttribute(Value subject, StringAttr name, Location place) {
    if (!name)
      return;
    names.attributesOn[subject].push_back(name);
    names.attributes.insert(name);
    if (isUpgrade || name.strref().contains('.'))
      return;
    SmallVector<StringRef> opNames = opNamesOf(subject);
    SmallVector<RegisteredOperationName> ops;
    for (StringRef opName : opNames) {
      context->getOrLoadDialect(opName.split('.').first);
      auto op = RegisteredOperationName::lookup(opName, context);
      if (!op)
        return;
      ops.push_back(*op);
    }
    SmallVector<StringRef> known = attributesOf(
        ops.empty() ? context->getRegisteredOperations() : ArrayRef(ops));
    if (!llvm::is_contained(known, name.strref()))
      names.mentions.push_back(
          {Mention::Kind::Warning, name.str(),
           llvm::formatv("{0} attribute '{1}'{2}",
                         ops.size() == 1 ? opNames[0].str() + " defines no"
                                         : "no such op defines an",
                         name.strref(), suggest(name, known)),
           placeInRule(place)});
  }

  pdl::PatternOp pattern;
  MLIRContext *context;
  bool isUpgrade;
  bool hasFailed = false;
  Names names;
  SmallVector<std::pair<Value, Value>> attributeUses;
};
} // namespace

FailureOr<Names> resolveNames(pdl::PatternOp pattern, bool isUpgrade) {
  return Resolver(pattern, isUpgrade).run();
}

} // namespace tosa_rewrite
