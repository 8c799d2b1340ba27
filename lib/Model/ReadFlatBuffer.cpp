#include "Model/FlatBuffer.h"

#include "Model/Schema.h"
#include "Model/TensorBytes.h"
#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace tosa_rewrite {

using schema::Table;

/// Regions refer to each other by name, and so could repeat without end.
constexpr size_t maxRegionDepth = 100, maxCopiesOfRegion = 16;

namespace {
/// What the names of one block stand for.
struct Scope {
  llvm::StringMap<Table> tensors, shapes;
  llvm::StringMap<Value> values;
  /// Ops and the names of their operands, which may be made later.
  std::vector<std::pair<Operation *, SmallVector<StringRef>>> uses;
};

class Reader {
public:
  Reader(const std::shared_ptr<llvm::SourceMgr> &source, MLIRContext &context)
      : source(source), file(*source->getMemoryBuffer(1)), context(context),
        builder(&context),
        place(NameLoc::get(builder.getStringAttr(file.getBufferIdentifier()))) {
  }

  OwningOpRef<ModuleOp> run() {
    const auto *bytes =
        reinterpret_cast<const uint8_t *>(file.getBufferStart());
    const reflection::Object &root = *schema::get().root_table();
    size_t size = std::min<size_t>(file.getBufferSize(), INT32_MAX - 1);
    if (!flatbuffers::Verify(schema::get(), root, bytes, size, /*max_depth=*/64,
                             /*max_tables=*/size / 4)) {
      fail() << "it is cut short, or an offset or a size in it is wrong";
      return nullptr;
    }
    context.loadDialect<func::FuncDialect>();
    OwningOpRef<ModuleOp> result = module = ModuleOp::create(place);
    if (failed(readGraph({root, flatbuffers::GetAnyRoot(bytes)})))
      return nullptr;
    return result;
  }

private:
  InFlightDiagnostic fail() {
    return emitError(UnknownLoc::get(&context))
           << "cannot read '" << file.getBufferIdentifier() << "': ";
  }

  LogicalResult readGraph(const Table &graph) {
    Table version = graph.table("version");
    std::string text = llvm::formatv(
        "{0}.{1}.{2}{3}", version.number("_major"), version.number("_minor"),
        version.number("_patch"), version.number("_draft") ? "d" : "");
    if (version.number("_major") != 1)
      return fail() << "it is of TOSA " << text << ", and only 1.x is read";
    module->setAttr(schema::versionAttribute, builder.getStringAttr(text));
    std::vector<Table> regions = graph.tables("regions");
    for (const Table &region : regions)
      for (const Table &block : region.tables("blocks")) {
        blocks.try_emplace(region.text("name"), block);
        blocks.try_emplace(block.text("name"), block);
      }
    copiesLeft = maxCopiesOfRegion * blocks.size();

    auto function =
        func::FuncOp::create(place, "main", builder.getFunctionType({}, {}));
    module.push_back(function);
    if (failed(readRegion("main", function.getBody())))
      return failure();
    Block &body = function.front();
    function.setType(builder.getFunctionType(body.getArgumentTypes(),
                                             body.back().getOperandTypes()));
    const Table &main = blocks.find("main")->second;
    for (auto [index, name] : llvm::enumerate(main.texts("inputs")))
      function.setArgAttr(index, schema::tensorNameAttribute,
                          builder.getStringAttr(name));
    for (auto [index, name] : llvm::enumerate(main.texts("outputs")))
      function.setResultAttr(index, schema::tensorNameAttribute,
                             builder.getStringAttr(name));
    return success();
  }

  LogicalResult readRegion(StringRef name, Region &region) {
    auto found = blocks.find(name);
    if (found == blocks.end())
      return fail() << "it has no region named '" << name << "'";
    llvm::SaveAndRestore nested(depth, depth + 1);
    if (depth > maxRegionDepth || copiesLeft-- == 0)
      return fail() << "the region '" << name << "' holds itself, or is nested "
                    << "more than " << maxRegionDepth << " deep";
    const Table &block = found->second;
    OpBuilder::InsertionGuard guard(builder);
    Block *body = builder.createBlock(&region);
    Scope scope;
    for (const Table &tensor : block.tables("tensors"))
      scope.tensors.try_emplace(tensor.text("name"), tensor);
    for (const Table &shape : block.tables("shapes"))
      scope.shapes.try_emplace(shape.text("name"), shape);
    for (StringRef input : block.texts("inputs")) {
      Type type = typeOf(input, scope);
      if (!type ||
          failed(define(input, body->addArgument(type, locate(input)), scope)))
        return failure();
    }
    for (const Table &op : block.tables("operators"))
      if (failed(readOp(op, scope)))
        return failure();
    SmallVector<StringRef> outputs = block.texts("outputs");
    if (failed(readVariables(outputs, scope)))
      return failure();
    Operation *end = depth == 1
                         ? func::ReturnOp::create(builder, place)
                         : tosa::YieldOp::create(builder, place, ValueRange());
    scope.uses.emplace_back(end, outputs);
    return connect(*body, scope);
  }

  /// The operators of a file need not be in order.
  LogicalResult connect(Block &body, Scope &scope) {
    bool isInOrder = true;
    for (auto &[op, names] : scope.uses)
      for (StringRef name : names) {
        Value value = scope.values.lookup(name);
        if (!value)
          return fail() << "nothing gives the tensor '" << name << "', which "
                        << op->getName() << " takes";
        op->insertOperands(op->getNumOperands(), value);
        isInOrder &= !value.getDefiningOp() ||
                     value.getDefiningOp()->isBeforeInBlock(op);
      }
    if (!isInOrder && !sortTopologically(&body))
      return fail() << "its operators form a cycle";
    return success();
  }

  Location locate(StringRef name) {
    return NameLoc::get(builder.getStringAttr(name));
  }

  LogicalResult define(StringRef name, Value value, Scope &scope) {
    if (!scope.values.try_emplace(name, value).second)
      return fail() << "the tensor '" << name << "' is given twice";
    return success();
  }

  Type typeOf(StringRef name, const Scope &scope) {
    if (auto shape = scope.shapes.find(name); shape != scope.shapes.end())
      return tosa::shapeType::get(
          &context, static_cast<int>(shape->second.number("rank") & INT_MAX));
    auto found = scope.tensors.find(name);
    if (found == scope.tensors.end()) {
      fail() << "the tensor '" << name << "' is not declared";
      return {};
    }
    const Table &tensor = found->second;
    Type element = schema::elementTypeOf(tensor.number("type"), &context);
    SmallVector<int64_t> shape = tensor.numbers("shape");
    if (!element || tensor.number("block_shape") != 0) {
      fail() << "the tensor '" << name << "' is of type "
             << (element ? "block-scaled"
                         : schema::caseName(schema::enumeration("DType"),
                                            tensor.number("type")))
             << ", which is unknown or newer than MLIR 22";
      return {};
    }
    if (llvm::any_of(shape, [](int64_t extent) { return extent < -1; })) {
      fail() << "the tensor '" << name << "' has a negative extent";
      return {};
    }
    llvm::replace(shape, int64_t{-1}, ShapedType::kDynamic);
    if (tensor.number("is_unranked"))
      return UnrankedTensorType::get(element);
    return RankedTensorType::get(shape, element);
  }

  /// Data may be longer than its shape needs.
  ElementsAttr contentsOf(const Table &holder, Type type) {
    StringRef name = holder.text("name");
    ArrayRef<char> bytes = holder.bytes("data");
    if (auto shape = dyn_cast<tosa::shapeType>(type)) {
      type = RankedTensorType::get(shape.getRank(), builder.getIndexType());
    } else if (uint64_t offset = holder.number("offset"); offset > 1) {
      StringRef outside =
          file.getBuffer().substr(offset, holder.number("size"));
      bytes = {outside.data(), outside.size()};
    }
    std::optional<uint64_t> size = storedSizeOf(cast<ShapedType>(type));
    if (size && bytes.size() >= *size)
      return decodeTensor(cast<ShapedType>(type), bytes.take_front(*size), name,
                          source);
    fail() << "the constant '" << name << "' has " << bytes.size()
           << " bytes, which do not fill " << type;
    return {};
  }

  static const Table *variableNamed(StringRef name, const Scope &scope) {
    auto found = scope.tensors.find(name);
    return found != scope.tensors.end() && found->second.number("variable")
               ? &found->second
               : nullptr;
  }

  /// Declares the variable, at its first use.
  StringAttr symbolOf(const Table &variable, Type type) {
    StringRef name = variable.text("variable_name");
    StringAttr symbol =
        builder.getStringAttr(name.empty() ? variable.text("name") : name);
    if (!variables.insert(symbol).second)
      return symbol;
    ElementsAttr initial;
    if (!variable.bytes("data").empty() || variable.number("offset") > 1) {
      initial = contentsOf(variable, type);
      if (!initial)
        return {};
    }
    auto tensor = dyn_cast<RankedTensorType>(type);
    if (!tensor) {
      fail() << "the variable '" << symbol.strref() << "' has no rank";
      return {};
    }
    OpBuilder top(&module.getBody()->back());
    tosa::VariableOp::create(top, place, symbol,
                             top.getIndexTensorAttr(variable.numbers("shape")),
                             TypeAttr::get(tensor.getElementType()), initial);
    return symbol;
  }

  /// Each use of a variable reads it anew, under a name of its own.
  LogicalResult readVariables(MutableArrayRef<StringRef> names, Scope &scope) {
    for (StringRef &name : names) {
      const Table *variable = variableNamed(name, scope);
      if (!variable)
        continue;
      Type type = typeOf(name, scope);
      StringAttr symbol = type ? symbolOf(*variable, type) : StringAttr();
      if (!symbol)
        return failure();
      Value read =
          tosa::VariableReadOp::create(builder, locate(name), type, symbol);
      name = builder.getStringAttr(name + Twine('\0') +
                                   Twine(scope.values.size()));
      scope.values[name] = read;
    }
    return success();
  }

  LogicalResult writeVariable(const Table &variable, Type type, Value value,
                              ArrayRef<StringRef> input, Scope &scope) {
    StringAttr symbol = symbolOf(variable, type);
    if (!symbol)
      return failure();
    OperationState state(locate(symbol),
                         tosa::VariableWriteOp::getOperationName());
    state.addAttribute("name", symbol);
    if (value)
      state.addOperands(value);
    scope.uses.emplace_back(builder.create(state), input);
    return success();
  }

  LogicalResult readOp(const Table &op, Scope &scope) {
    std::string kind = schema::caseName(opCodes, op.number("op")).lower();
    SmallVector<StringRef> inputs = op.texts("inputs"),
                           outputs = op.texts("outputs");
    if (kind == "variable")
      return success();
    bool copies =
        inputs.size() == 1 && outputs.size() == 1 &&
        (kind == "identity" || StringRef(kind).starts_with("variable_"));
    bool reads = copies && variableNamed(inputs[0], scope);
    SmallVector<Type> types;
    for (StringRef output : outputs)
      if (!types.emplace_back(typeOf(output, scope)))
        return failure();
    if (failed(readVariables(inputs, scope)))
      return failure();
    if (const Table *variable =
            copies ? variableNamed(outputs[0], scope) : nullptr)
      return writeVariable(*variable, types[0], {}, inputs, scope);
    if (reads)
      return define(outputs[0], scope.values[inputs[0]], scope);

    auto name = RegisteredOperationName::lookup("tosa." + kind, &context);
    if (!name)
      return fail() << "its operator "
                    << (kind.empty() ? std::to_string(op.number("op")) : kind)
                    << " is newer than MLIR 22";
    Location location = outputs.empty() ? place : locate(outputs[0]);
    if (StringRef text = op.table("location").text("text"); !text.empty())
      location = FusedLoc::get(&context, location, builder.getStringAttr(text));
    OperationState state(location, *name);
    state.addTypes(types);
    if (failed(readAttributes(op, kind, state)))
      return failure();
    if (name->hasTrait<OpTrait::ConstantLike>() && outputs.size() == 1) {
      auto &holders = isa<TensorType>(types[0]) ? scope.tensors : scope.shapes;
      Attribute contents =
          contentsOf(holders.find(outputs[0])->second, types[0]);
      if (!contents || isa<TensorType>(types[0]) != (kind == "const"))
        return contents
                   ? fail() << "'" << outputs[0] << "' is of the wrong kind"
                   : failure();
      state.addAttribute("values", contents);
    }
    Operation *made = builder.create(state);
    scope.uses.emplace_back(made, inputs);
    for (auto [output, result] : llvm::zip(outputs, made->getResults())) {
      const Table *variable = variableNamed(output, scope);
      if (failed(variable ? writeVariable(*variable, result.getType(), result,
                                          {}, scope)
                          : define(output, result, scope)))
        return failure();
    }
    return success();
  }

  LogicalResult readAttributes(const Table &op, StringRef kind,
                               OperationState &state) {
    const reflection::EnumVal *&member = members[kind];
    if (!member)
      member = schema::findCase(schema::enumeration("Attribute"),
                                (kind + "Attribute").str());
    if (!member)
      return success();
    Table attributes = op.member("attribute", *member);
    SmallVector<const reflection::Field *> fields(
        attributes.type->fields()->begin(), attributes.type->fields()->end());
    llvm::sort(fields, [](auto *a, auto *b) { return a->id() < b->id(); });
    if (!attributes.data && !fields.empty() && op.number("attribute_type") != 0)
      return fail() << "a " << state.name << " has another op's attributes";
    for (const reflection::Field *field : fields) {
      StringRef name = schema::textOf(field->name());
      if (name.ends_with("_graph")) {
        if (failed(readRegion(attributes.text(name), *state.addRegion())))
          return failure();
      } else if (!llvm::is_contained(state.name.getAttributeNames(), name)) {
        if (flatbuffers::IsScalar(field->type()->base_type()) &&
            attributes.number(name) == field->default_integer())
          continue;
        return fail() << "the attribute '" << name << "' of " << state.name
                      << " is newer than MLIR 22";
      } else if (Attribute value = readField(attributes, *field, state)) {
        state.addAttribute(name, value);
      } else if (name != "nan_mode" || attributes.number(name) != 0) {
        return fail() << "the attribute '" << name << "' of a " << state.name
                      << " has no value that MLIR 22 knows";
      }
    }
    return success();
  }

  Attribute readEnum(const reflection::Enum &cases, StringRef name,
                     int64_t value) {
    if (schema::textOf(cases.name()) == "tosa.DType") {
      Type type = schema::elementTypeOf(value, &context);
      return type ? TypeAttr::get(type) : Attribute();
    }
    StringRef word = schema::caseName(cases, value);
    Attribute &known = enums[{&cases, value}];
    ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
    if (!known)
      known = parseAttribute(
          llvm::formatv("#tosa.{0}<{1}>", name == "mode" ? "resize_mode" : name,
                        word == "NEAREST" ? "NEAREST_NEIGHBOR" : word)
              .str(),
          &context);
    return known;
  }

  Attribute readField(const Table &table, const reflection::Field &field,
                      const OperationState &state) {
    StringRef name = schema::textOf(field.name());
    if (const reflection::Enum *cases = schema::enumOf(field))
      return readEnum(*cases, name, table.number(name));
    reflection::BaseType base = field.type()->base_type();
    if (base == reflection::Bool)
      return builder.getBoolAttr(table.number(name) != 0);
    if (base == reflection::Int)
      return builder.getI32IntegerAttr(
          static_cast<int32_t>(table.number(name)));
    if (base == reflection::String || name == "implementation_attrs")
      return builder.getStringAttr(
          StringRef(table.bytes(name).data(), table.bytes(name).size()));
    if (name == "perms")
      return builder.getDenseI32ArrayAttr(
          llvm::to_vector_of<int32_t>(table.numbers(name)));
    if (field.type()->element() == reflection::Int)
      return builder.getDenseI64ArrayAttr(table.numbers(name));
    // A bound of a clamp is the bytes of one element.
    if (state.types.size() != 1 || !isa<TensorType>(state.types[0]))
      return {};
    auto scalar =
        RankedTensorType::get({}, getElementTypeOrSelf(state.types[0]));
    uint64_t size = *storedSizeOf(scalar);
    if (table.bytes(name).size() < size)
      return {};
    return decodeTensor(scalar, table.bytes(name).take_front(size), name,
                        source)
        .getSplatValue<Attribute>();
  }

  const std::shared_ptr<llvm::SourceMgr> &source;
  const llvm::MemoryBuffer &file;
  MLIRContext &context;
  OpBuilder builder;
  Location place;
  const reflection::Enum &opCodes = schema::enumeration("Op");
  ModuleOp module;
  llvm::StringMap<Table> blocks;
  llvm::StringMap<const reflection::EnumVal *> members;
  DenseMap<std::pair<const void *, int64_t>, Attribute> enums;
  DenseSet<StringAttr> variables;
  size_t depth = 0, copiesLeft = 0;
};
} // namespace

OwningOpRef<ModuleOp>
readFlatBuffer(const std::shared_ptr<llvm::SourceMgr> &source,
               MLIRContext &context) {
  return Reader(source, context).run();
}

} // namespace tosa_rewrite
