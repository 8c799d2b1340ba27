#include "Model/FlatBuffer.h"

#include "Model/Schema.h"
#include "Model/TensorBytes.h"
#include "Natives/Families.h"
#include "Natives/Numbers.h"
#include "Natives/Subgraphs.h"
#include "Tosa/Validator.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/VersionTuple.h"

using namespace mlir;

namespace tosa_rewrite {

using Offset = flatbuffers::Offset<void>;

/// A FlatBuffer ends at 2 GB. Data past this much follows it in the file.
constexpr uint64_t maxInlineBytes = 1800U << 20, dataAlignment = 16;

namespace {
/// A number, or the offset of something that is already in the buffer.
struct Entry {
  Entry(StringRef name, int64_t number) : name(name), number(number) {}
  Entry(StringRef name, Offset offset) : name(name), offset(offset) {}

  StringRef name;
  int64_t number = 0;
  Offset offset;
};

/// What goes into one block.
struct BlockParts {
  std::vector<Offset> operators, tensors, shapes;
  DenseMap<Value, std::string> names;
};

class Writer {
public:
  /// Data that does not fit goes at `outsideStart`.
  Writer(ModuleOp module, uint64_t outsideStart)
      : module(module), outsideEnd(outsideStart) {}

  LogicalResult run() {
    func::FuncOp main;
    for (Operation &op : module.getOps()) {
      if (auto variable = dyn_cast<tosa::VariableOp>(op))
        variables.push_back(variable);
      else if (op.hasAttr(outlinedMark))
        continue;
      else if (!main && isa<func::FuncOp>(op))
        main = cast<func::FuncOp>(op);
      else
        return cannotHold(&op) << "anything beside one function and variables";
    }
    if (!main || main.isDeclaration())
      return cannotHold(module) << "a module without a function";
    std::vector<std::string> inputs, outputs;
    for (unsigned index : llvm::seq(main.getNumArguments()))
      inputs.push_back(
          boundaryName(main.getArgAttrDict(index), "Input", index));
    for (unsigned index : llvm::seq(main.getNumResults()))
      outputs.push_back(
          boundaryName(main.getResultAttrDict(index), "Output", index));
    if (failed(writeRegion(main.getBody(), "main", inputs, outputs)))
      return failure();
    // The outermost was finished last, and readers want it first.
    std::reverse(regions.begin(), regions.end());
    Offset version = writeVersion();
    builder.Finish(
        table("TosaGraph", {{"version", version}, {"regions", list(regions)}}),
        schema::get().file_ident()->c_str());
    return success();
  }

  flatbuffers::FlatBufferBuilder builder;
  std::vector<ElementsAttr> outside;

private:
  static InFlightDiagnostic cannotHold(Operation *op) {
    return emitError(op->getLoc())
           << op->getName() << ": a .tosa file cannot hold ";
  }

  std::string boundaryName(DictionaryAttr attributes, StringRef side,
                           unsigned index) {
    auto given = attributes
                     ? attributes.getAs<StringAttr>(schema::tensorNameAttribute)
                     : StringAttr();
    std::string name =
        given ? given.str() : llvm::formatv("Tosa{0}_{1}", side, index).str();
    taken.insert(name);
    return name;
  }

  std::string freshName(StringRef stem) {
    std::string name;
    do
      name = stem.str() + "_" + std::to_string(nameCount++);
    while (taken.contains(name));
    return name;
  }

  Offset text(StringRef value) {
    return builder.CreateSharedString(value.data(), value.size()).Union();
  }
  template <typename T> Offset list(const std::vector<T> &entries) {
    return builder.CreateVector(entries).Union();
  }
  Offset texts(ArrayRef<std::string> values) {
    std::vector<Offset> all;
    for (const std::string &value : values)
      all.push_back(text(value));
    return list(all);
  }
  Offset bytes(StringRef data) {
    builder.ForceVectorAlignment(data.size(), 1, dataAlignment);
    return builder.CreateVector(data.bytes_begin(), data.size()).Union();
  }

  Offset table(StringRef type, ArrayRef<Entry> entries) {
    return table(schema::object(type), entries);
  }

  Offset table(const reflection::Object &type, ArrayRef<Entry> entries) {
    flatbuffers::uoffset_t start = builder.StartTable();
    for (const Entry &entry : entries) {
      const reflection::Field &field = schema::field(type, entry.name);
      auto add = [&](auto zero) {
        using Number = decltype(zero);
        builder.AddElement(field.offset(), static_cast<Number>(entry.number),
                           static_cast<Number>(field.default_integer()));
      };
      size_t size = flatbuffers::GetTypeSize(field.type()->base_type());
      if (!entry.offset.IsNull())
        builder.AddOffset(field.offset(), entry.offset);
      else if (size == 1)
        add(uint8_t{});
      else if (size == 4)
        add(uint32_t{});
      else
        add(uint64_t{});
    }
    return builder.EndTable(start);
  }

  Offset writeVersion() {
    auto given = module->getAttrOfType<StringAttr>(schema::versionAttribute);
    StringRef digits = needsDraft ? "1.1.0d" : "1.0.0";
    if (given)
      digits = given;
    bool isDraft = digits.consume_back("d");
    llvm::VersionTuple version(1, 0, 0);
    std::ignore = version.tryParse(digits);
    return table("Version", {{"_major", version.getMajor()},
                             {"_minor", version.getMinor().value_or(0)},
                             {"_patch", version.getSubminor().value_or(0)},
                             {"_draft", isDraft}});
  }

  LogicalResult addData(Operation *op, ElementsAttr contents,
                        SmallVectorImpl<Entry> &entries) {
    std::optional<uint64_t> size = storedSizeOf(contents.getShapedType());
    if (!size || !canEncode(contents))
      return cannotHold(op) << (size ? "a constant whose bytes are elided"
                                     : "a constant of this size");
    if (builder.GetSize() + *size > maxInlineBytes &&
        !contents.getElementType().isIndex()) {
      outside.push_back(contents);
      entries.append({{"offset", static_cast<int64_t>(outsideEnd)},
                      {"size", static_cast<int64_t>(*size)}});
      outsideEnd += llvm::alignTo(*size, dataAlignment);
      return success();
    }
    SmallString<64> data;
    llvm::raw_svector_ostream os(data);
    encodeTensor(contents, os);
    entries.push_back({"data", bytes(data)});
    return success();
  }

  LogicalResult declare(Operation *op, Type type, StringRef name,
                        Attribute contents, BlockParts &parts,
                        SmallVector<Entry> entries = {}) {
    entries.push_back({"name", text(name)});
    auto shape = dyn_cast<tosa::shapeType>(type);
    auto tensor = dyn_cast<TensorType>(type);
    auto dataType =
        tensor ? schema::dataTypeOf(storageTypeOf(type)) : std::nullopt;
    if (!shape && !dataType)
      return cannotHold(op) << "the type " << type;
    if (contents && failed(addData(op, cast<ElementsAttr>(contents), entries)))
      return failure();
    // Arm's readers dereference these fields without checking that they exist.
    if (llvm::none_of(entries, [](Entry each) { return each.name == "data"; }))
      entries.push_back({"data", bytes("")});
    if (shape) {
      entries.push_back({"rank", shape.getRank()});
      parts.shapes.push_back(table("TosaShape", entries));
      return success();
    }
    needsDraft |= storageTypeOf(type).isInteger(64);
    std::vector<int32_t> extents;
    for (int64_t extent :
         tensor.hasRank() ? tensor.getShape() : ArrayRef<int64_t>()) {
      if (extent > INT32_MAX)
        return cannotHold(op) << "an extent of " << extent;
      extents.push_back(extent < 0 ? -1 : static_cast<int32_t>(extent));
    }
    entries.append({{"shape", list(extents)},
                    {"type", *dataType},
                    {"is_unranked", !tensor.hasRank()}});
    parts.tensors.push_back(table("TosaTensor", entries));
    return success();
  }

  LogicalResult declareVariables(BlockParts &parts) {
    for (tosa::VariableOp variable : variables) {
      std::string &name = variableNames[variable.getSymName()];
      if (name.empty())
        name = freshName("Variable");
      if (failed(declare(variable, tosa::getVariableType(variable), name,
                         variable.getInitialValueAttr(), parts,
                         {{"variable", true},
                          {"variable_name", text(variable.getSymName())}})))
        return failure();
    }
    return success();
  }

  LogicalResult writeRegion(Region &region, StringRef name,
                            std::vector<std::string> inputs,
                            std::vector<std::string> outputs) {
    Operation *owner = region.getParentOp();
    if (!region.hasOneBlock())
      return cannotHold(owner) << "a region of several blocks";
    BlockParts parts;
    if (failed(declareVariables(parts)))
      return failure();
    llvm::StringMap<Value> byName;
    for (BlockArgument argument : region.getArguments()) {
      if (inputs.size() == argument.getArgNumber())
        inputs.push_back(freshName("input"));
      StringRef own = parts.names[argument] = inputs[argument.getArgNumber()];
      if (!byName.try_emplace(own, argument).second)
        return cannotHold(owner) << "two inputs named '" << own << "'";
      if (failed(declare(owner, argument.getType(), own, {}, parts)))
        return failure();
    }
    Operation *end = region.front().getTerminator();
    // A back end may want each output of a graph written by an op of that
    // graph.
    while (outputs.size() < end->getNumOperands())
      outputs.push_back(freshName("output"));
    for (auto [output, value] : llvm::zip(outputs, end->getOperands())) {
      if (byName.try_emplace(output, value).first->second != value)
        return cannotHold(end) << "two tensors named '" << output << "'";
      parts.names.try_emplace(value, output);
    }
    for (Operation &op : region.front().without_terminator())
      if (failed(writeOp(&op, parts)))
        return failure();
    std::vector<std::string> actual;
    if (failed(nameOperands(end, parts, actual)))
      return failure();
    // Applications find outputs by name, so one that is another's is copied.
    llvm::StringSet<> copied;
    for (auto [wanted, had, value] :
         llvm::zip(outputs, actual, end->getOperands()))
      if (wanted != had && copied.insert(wanted).second) {
        if (failed(declare(end, value.getType(), wanted, {}, parts)))
          return failure();
        addOperator(end, "identity", "identity", {}, had, wanted, parts);
      }
    Offset block =
        table("TosaBasicBlock", {{"name", text(name)},
                                 {"operators", list(parts.operators)},
                                 {"tensors", list(parts.tensors)},
                                 {"shapes", list(parts.shapes)},
                                 {"inputs", texts(inputs)},
                                 {"outputs", texts(outputs)}});
    regions.push_back(table("TosaRegion", {{"name", text(name)},
                                           {"blocks", list<Offset>({block})}}));
    return success();
  }

  static LogicalResult nameOperands(Operation *op, const BlockParts &parts,
                                    std::vector<std::string> &names) {
    for (Value operand : op->getOperands()) {
      if (operand.getParentBlock() != op->getBlock())
        return cannotHold(op) << "a use of a value from outside its region";
      names.push_back(parts.names.at(operand));
    }
    return success();
  }

  const reflection::EnumVal *caseOf(StringRef cases, const Twine &name) {
    auto [entry, isNew] = knownCases.try_emplace((cases + name).str());
    if (isNew)
      entry->second = schema::findCase(schema::enumeration(cases), name.str());
    return entry->second;
  }

  const reflection::Object &attributeTableOf(StringRef kind) {
    return *schema::get().objects()->Get(
        caseOf("Attribute", kind + "Attribute")->union_type()->index());
  }

  LogicalResult writeOp(Operation *op, BlockParts &parts) {
    StringRef kind = op->getName().stripDialect();
    if (!isa_and_present<tosa::TosaDialect>(op->getDialect()) ||
        !caseOf("Op", kind))
      return cannotHold(op) << "this op";
    needsDraft |=
        caseOf("Op", kind)->value() > caseOf("Op", "const_shape")->value();
    std::vector<std::string> inputs, outputs;
    if (failed(nameOperands(op, parts, inputs)))
      return failure();
    if (spec::computesOnUnsigned(op))
      return cannotHold(op) << "arithmetic on unsigned types";
    Attribute contents = op->hasTrait<OpTrait::ConstantLike>()
                             ? op->getAttr("values")
                             : Attribute();
    for (Value result : op->getResults()) {
      outputs.push_back(
          parts.names.try_emplace(result, freshName("layer")).first->second);
      if (failed(
              declare(op, result.getType(), outputs.back(), contents, parts)))
        return failure();
    }
    if (isa<tosa::VariableReadOp, tosa::VariableWriteOp>(op)) {
      (inputs.empty() ? inputs : outputs)
          .push_back(variableNames[op->getAttrOfType<StringAttr>("name")]);
      addOperator(op, "identity", kind, {}, inputs, outputs, parts);
      return success();
    }
    SmallVector<Entry> entries;
    for (const reflection::Field *field : *attributeTableOf(kind).fields())
      if (failed(addField(op, *field, entries)))
        return failure();
    addOperator(op, kind, kind, entries, inputs, outputs, parts);
    return success();
  }

  void addOperator(Operation *op, StringRef kind, StringRef attributeKind,
                   ArrayRef<Entry> attributes, ArrayRef<std::string> inputs,
                   ArrayRef<std::string> outputs, BlockParts &parts) {
    std::string location;
    if (auto read = dyn_cast<FusedLocWith<StringAttr>>(op->getLoc()))
      location = read.getMetadata().str();
    else if (auto place = op->getLoc()->findInstanceOf<FileLineColLoc>())
      location =
          llvm::formatv("loc(\"{0}\":{1}:{2})", place.getFilename().strref(),
                        place.getLine(), place.getColumn());
    parts.operators.push_back(table(
        "TosaOperator",
        {{"op", caseOf("Op", kind)->value()},
         {"attribute_type",
          caseOf("Attribute", attributeKind + "Attribute")->value()},
         {"attribute", table(attributeTableOf(attributeKind), attributes)},
         {"inputs", texts(inputs)},
         {"outputs", texts(outputs)},
         {"location", table("OpLocation", {{"text", text(location)}})}}));
  }

  LogicalResult addField(Operation *op, const reflection::Field &field,
                         SmallVectorImpl<Entry> &entries) {
    StringRef name = schema::textOf(field.name());
    auto add = [&](auto value) {
      entries.push_back({name, value});
      return success();
    };
    if (name.ends_with("_graph")) {
      std::string region = freshName(name);
      return failure(
          failed(writeRegion(op->getRegion(field.id()), region, {}, {})) ||
          failed(add(text(region))));
    }
    Attribute value = op->getAttr(name);
    if (!value)
      return success();
    std::optional<IntList> numbers = asListOrInt(value);
    if (const reflection::Enum *cases = schema::enumOf(field)) {
      if (auto number = enumValueOf(*cases, value))
        return add(*number);
    } else if (auto string = dyn_cast<StringAttr>(value)) {
      return add(field.type()->base_type() == reflection::String
                     ? text(string)
                     : bytes(string));
    } else if (field.type()->element() == reflection::UByte) {
      // A bound of a clamp, padded with zeros.
      APInt bits = isa<FloatAttr>(value)
                       ? cast<FloatAttr>(value).getValue().bitcastToAPInt()
                       : cast<IntegerAttr>(value).getValue();
      uint64_t padded = bits.getZExtValue();
      return add(
          bytes({reinterpret_cast<const char *>(&padded), sizeof padded}));
    } else if (numbers && llvm::all_of(*numbers, llvm::isInt<32>)) {
      if (isa<IntegerAttr>(value))
        return add(numbers->front());
      return add(list(std::vector<int32_t>(numbers->begin(), numbers->end())));
    }
    return cannotHold(op) << "the value " << value << " for '" << name << "'";
  }

  std::optional<int64_t> enumValueOf(const reflection::Enum &cases,
                                     Attribute value) {
    if (auto type = dyn_cast<TypeAttr>(value))
      return schema::dataTypeOf(type.getValue());
    const reflection::EnumVal *&found = enumCases[value];
    if (!found) {
      std::string spelled = llvm::formatv("{0}", value);
      StringRef word = StringRef(spelled).split('<').second.drop_back();
      word.consume_back("_NEIGHBOR");
      found = schema::findCase(cases, word);
    }
    return found ? std::optional(found->value()) : std::nullopt;
  }

  ModuleOp module;
  uint64_t outsideEnd;
  std::vector<tosa::VariableOp> variables;
  llvm::StringMap<std::string> variableNames;
  llvm::StringSet<> taken;
  llvm::StringMap<const reflection::EnumVal *> knownCases;
  DenseMap<Attribute, const reflection::EnumVal *> enumCases;
  std::vector<Offset> regions;
  size_t nameCount = 0;
  /// Whether it uses what only the draft of TOSA 1.1 has.
  bool needsDraft = false;
};
} // namespace

LogicalResult writeFlatBuffer(ModuleOp module, raw_ostream &os) {
  // Where the outside data starts is known only once the buffer is made, and
  // does not change its size.
  std::optional<Writer> writer(std::in_place, module, dataAlignment);
  if (failed(writer->run()))
    return failure();
  if (!writer->outside.empty() &&
      failed(writer
                 .emplace(module, llvm::alignTo(writer->builder.GetSize(),
                                                dataAlignment))
                 .run()))
    return failure();
  warnOfLosses(module);
  uint64_t written = writer->builder.GetSize();
  os.write(reinterpret_cast<const char *>(writer->builder.GetBufferPointer()),
           written);
  for (ElementsAttr contents : writer->outside) {
    os.write_zeros(
        llvm::offsetToAlignment(written, llvm::Align(dataAlignment)));
    encodeTensor(contents, os);
    written = *storedSizeOf(contents.getShapedType());
  }
  return success();
}

} // namespace tosa_rewrite
