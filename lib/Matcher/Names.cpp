#include "Matcher/Names.h"

#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "Natives/Pointwise.h"
#include "Pdll/Mistakes.h"
#include "Pdll/Patterns.h"
#include "Support/Nearest.h"
#include "Support/OwnOps.h"
#include "Tosa/Operators.h"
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
    for (StringAttr name : attributeNamesOf(op))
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
    hint = "; for an op of another dialect, pass --irdl-file or "
           "--allow-unregistered-dialect";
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
class Resolver {
public:
  Resolver(pdl::PatternOp pattern, const NativeTable &natives,
           SourceFrom sourceFrom, bool isUpgrade)
      : pattern(pattern), natives(natives), sourceFrom(sourceFrom),
        context(pattern.getContext()), isUpgrade(isUpgrade) {}

  FailureOr<Names> run() {
    pattern.walk([&](Operation *op) { resolveCall(op); });
    pattern.walk([&](pdl::OperationOp op) { resolveOp(op); });
    for (const Use &use : uses)
      if (Attribute literal = literalOf(use.name))
        literal.walk([&](StringAttr name) {
          if (use.role == Role::AttributeName)
            checkAttribute(use.subject, name, use.name.getLoc());
          else
            checkOperand(literal == name ? opNamesOf(use.subject)
                                         : SmallVector<StringRef>(),
                         name, use.name.getLoc());
        });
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
    // These attributes never hold a symbol, so a symbol here is a name.
    for (auto [name, value] :
         llvm::zip(op.getAttributeValueNames(), op.getAttributeValues()))
      if (llvm::is_contained({"domain_name", "operator_name"},
                             cast<StringAttr>(name).strref()))
        resolve(value, Role::Word);
    StringRef opName = op.getOpName().value_or("");
    NamedAttrList literals;
    for (auto [name, value] :
         llvm::zip(op.getAttributeValueNames().getAsRange<StringAttr>(),
                   op.getAttributeValues())) {
      checkAttribute(op, name, op.getLoc());
      if (StringAttr text = asLabel(literalOf(value)))
        literals.set(name, text);
    }
    if (std::optional<std::string> label =
            labelOf(opName, literals.get(labelAttributeOf(opName)),
                    literals.get(domainAttribute));
        label && !label->empty() && kind == Kind::ListedOp)
      names.mentions.push_back(
          {Kind::Label, opName.str(), std::move(*label), op.getLoc()});
  }

  const Native *nativeOf(Operation *call) const {
    return natives.lookup(calleeOf(call));
  }

  void resolveCall(Operation *call) {
    const Native *native = nativeOf(call);
    if (!native)
      return;
    if (native->roleOf(0) == Role::ErrorBound)
      return resolveBound(call);
    for (auto [index, role] : llvm::enumerate(
             ArrayRef(native->roles).take_front(call->getNumOperands())))
      resolveArgument(call, index, role);
    if (native->roleOf(1) == Role::Case)
      return resolveEnum(call);
    auto literals = llvm::map_to_vector(call->getOperands(), literalOf);
    if (native->resultRole == Role::Union && literals[0] && literals[1])
      foldTo(call, unionOf(literals[0], literals[1]));
  }

  void resolveArgument(Operation *call, size_t index, Role role) {
    Value argument = call->getOperand(index),
          before = call->getOperand(index == 0 ? 0 : index - 1);
    switch (role) {
    case Role::Draft:
    case Role::Sizes:
      return;
    case Role::Peer:
      return unify(before, argument);
    case Role::Choices:
      return resolveChoices(before, argument);
    case Role::Key:
      return resolveKeys(before, argument);
    case Role::ParameterType:
    case Role::ParameterDefault:
      return resolveParameter(call, role);
    case Role::AxesToRead:
    case Role::AxesToMake:
    case Role::Arrangement:
    case Role::Formula:
    case Role::Condition:
    case Role::Comprehension:
      return resolveText(call, index, role);
    case Role::Change:
      return resolveChanges(argument);
    case Role::AttributeName:
    case Role::OperandName:
      uses.push_back({call->getOperand(0), argument, role});
      [[fallthrough]];
    default:
      resolve(argument, role);
    }
  }

  InFlightDiagnostic refuse(Location place) {
    hasFailed = true;
    return emitRuleError(place);
  }

  void resolveChanges(Value list) {
    resolve(list, Role::Change);
    ValueChanges own = 0;
    if (Attribute literal = literalOf(list))
      literal.walk([&](StringAttr name) { own |= findChange(name); });
    names.changes |= own;
    if (own == 0 && !hasFailed)
      refuse(list.getLoc()) << "expected a literal that names some of @"
                            << llvm::join(namesOf(anyChange), ", @");
  }

  /// The call only tells the checker something, so it goes.
  void resolveBound(Operation *call) {
    Location place = call->getOperand(0).getLoc();
    auto fields =
        dyn_cast_if_present<DictionaryAttr>(literalOf(call->getOperand(0)));
    call->erase();
    auto read = [&](NamedAttribute field) {
      auto number = dyn_cast_if_present<FloatAttr>(
          convertExactly(field.getValue(), Float64Type::get(context)));
      if (!number || !(number.getValueAsDouble() >= 0) ||
          !llvm::is_contained({"atol", "rtol"}, field.getName().strref()))
        return false;
      (field.getName() == "atol" ? names.bound.absolute
                                 : names.bound.relative) =
          number.getValueAsDouble();
      return true;
    };
    if (!fields || !llvm::all_of(fields, read) || !names.bound.isStated())
      refuse(place) << "expected a literal with a positive atol or rtol, such "
                       "as {atol = 1.0e-3, rtol = 1.0e-2}";
    names.changes |= Rounding;
  }

  /// A text in a helper is met once for each call, and refused only once.
  void resolveText(Operation *call, size_t index, Role role) {
    Location place = definitionOf(call->getOperand(index).getLoc());
    if (refusedTexts.contains(place) ||
        succeeded(checkText(call, index, role, sourceFrom)))
      return;
    refusedTexts.insert(place);
    hasFailed = true;
  }

  static void foldTo(Operation *call, Attribute value) {
    OpBuilder builder(call);
    call->replaceAllUsesWith(
        pdl::AttributeOp::create(builder, call->getLoc(), value));
    call->erase();
  }

  Role roleOf(Value value) const {
    const Native *native = nativeOf(value.getDefiningOp());
    return native ? native->resultRole : Role::Any;
  }

  Operation *pairOf(Value value) const {
    return roleOf(value) == Role::Pair ? value.getDefiningOp() : nullptr;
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
    // A name that is computed comes from a literal too.
    Operation *call = value.getDefiningOp();
    if (roleOf(value) == Role::Choice || roleOf(value) == Role::Union)
      for (Value part : call->getOperands().take_back(2))
        resolve(part, role);
    if (const Native *native = nativeOf(call);
        native && native->roleOf(1) == Role::Key)
      edit(call->getOperand(0), [&](Attribute table) {
        return mapArray(table, [&](Attribute row, size_t) {
          return mapArray(row, [&](Attribute cell, size_t column) {
            return column == 1 ? named(cell, role, value.getLoc()) : cell;
          });
        });
      });
    edit(value, [&](Attribute literal) {
      return named(literal, role, value.getLoc());
    });
  }

  Attribute named(Attribute literal, Role role, Location place) {
    if (role == Role::Any)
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
    if (role == Role::OpName)
      names.mentions.push_back(
          {Mention::Kind::ListedOp, name.str(), "", place});
    else if (role == Role::ElementKind)
      require(name, "kind of element",
              {"float", "integer", "bool", "quantized", "unsigned", "other"},
              place);
    else if (role == Role::Function)
      require(name, "function", functionNames(), place);
    else if (role == Role::Reduction)
      require(name, "reduction", {"add", "mul", "min", "max"}, place);
    else if (role == Role::Change)
      require(name, "kind of change", namesOf(anyChange), place);
    else if (role == Role::Relation)
      require(name, "relation", {"<", "<=", "==", ">=", ">"}, place);
  }

  void require(StringRef name, StringRef noun, ArrayRef<StringRef> known,
               Location place) {
    if (llvm::is_contained(known, name))
      return;
    std::string hint = suggest(name, known);
    refuse(place) << "there is no " << noun << " '" << name << "'"
                  << (hint.empty() ? "; there are " + llvm::join(known, ", ")
                                   : hint);
  }

  /// Resolves `literal`, given that it is compared with `other`.
  Attribute comparedWith(Value other, Attribute literal, Location place) {
    if (Operation *pair = pairOf(other))
      return mapArray(literal, [&](Attribute entry, size_t index) {
        return comparedWith(pair->getOperand(index % 2), entry, place);
      });
    return named(literal, roleOf(other), place);
  }

  void unify(Value a, Value b) {
    if (Operation *left = pairOf(a), *right = pairOf(b); left && right)
      for (auto [x, y] : llvm::zip(left->getOperands(), right->getOperands()))
        unify(x, y);
    edit(a, [&](Attribute one) { return comparedWith(b, one, a.getLoc()); });
    edit(b, [&](Attribute one) { return comparedWith(a, one, b.getLoc()); });
  }

  void resolveChoices(Value subject, Value choices) {
    if (Operation *pair = pairOf(choices))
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

  void resolveParameter(Operation *call, Role role) {
    auto name = dyn_cast_if_present<StringAttr>(literalOf(call->getOperand(0)));
    Attribute detail = literalOf(call->getOperand(1));
    if (!name || !detail) {
      refuse(call->getLoc())
          << "the name of a parameter, and its type or default, must be "
             "literals";
      return;
    }
    names.mentions.push_back(
        {Mention::Kind::Parameter, name.str(),
         llvm::formatv(role == Role::ParameterType ? "{0}" : "= {0}", detail),
         call->getLoc()});
  }

  void resolveEnum(Operation *call) {
    SmallVector<StringAttr, 2> words;
    for (Value argument : call->getOperands())
      words.push_back(dyn_cast_if_present<StringAttr>(literalOf(argument)));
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
      refuse(call->getLoc())
          << "the enum " << words[0].strref() << " has no case '"
          << words[1].strref() << "'" << suggest(words[1], casesOf(words[0]));
      return;
    }
    foldTo(call, value);
  }

  /// The names that `subject` may have; none if it may be any op.
  SmallVector<StringRef> opNamesOf(Value subject) const {
    Operation *op = subject.getDefiningOp();
    if (auto named = dyn_cast<pdl::OperationOp>(op); named && named.getOpName())
      return {*named.getOpName()};
    const Native *native = nativeOf(op);
    if (isa<pdl::ResultOp>(op) || roleOf(subject) == Role::Subject ||
        (native && native->roleOf(0) == Role::Draft))
      return opNamesOf(op->getOperand(0));
    SmallVector<StringRef> all;
    for (Operation *user : subject.getUsers())
      if (calls(user, Trait::NeedsOpName) &&
          !cast<pdl::ApplyNativeConstraintOp>(user).getIsNegated())
        if (Attribute literal = literalOf(user->getOperands().back()))
          literal.walk([&](StringAttr name) { all.push_back(name); });
    return all;
  }

  /// Checks the name of an operand. A list of names may serve a whole class of
  /// ops, and is then checked with empty `opNames`.
  void checkOperand(ArrayRef<StringRef> opNames, StringAttr name,
                    Location place) {
    // An op that does not exist is reported by itself.
    if (opNames.size() == 1 && opNames[0].starts_with("tosa.") &&
        !context->isOperationRegistered(opNames[0]))
      return;
    llvm::SmallSetVector<StringRef, 8> known;
    for (const spec::Operator &kind : spec::operators()) {
      if (opNames.size() == 1 && opNames[0] != kind.name)
        continue;
      if (kind.findOperand(name))
        return;
      for (const spec::Port &port : kind.operands)
        known.insert(port.name);
    }
    require(name,
            opNames.size() == 1 ? (opNames[0] + " operand").str() : "operand",
            known.getArrayRef(), place);
  }

  void checkAttribute(Value subject, StringAttr name, Location place) {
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

  /// A place where a rule names an operand or an attribute of an op.
  struct Use {
    Value subject, name;
    Role role;
  };

  pdl::PatternOp pattern;
  const NativeTable &natives;
  SourceFrom sourceFrom;
  MLIRContext *context;
  bool isUpgrade;
  bool hasFailed = false;
  Names names;
  SmallVector<Use> uses;
  DenseSet<Location> refusedTexts;
};
} // namespace

FailureOr<Names> resolveNames(pdl::PatternOp pattern,
                              const NativeTable &natives, SourceFrom sourceFrom,
                              bool isUpgrade) {
  return Resolver(pattern, natives, sourceFrom, isUpgrade).run();
}

} // namespace tosa_rewrite
