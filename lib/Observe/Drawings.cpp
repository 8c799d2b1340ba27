#include "Observe/Drawings.h"

#include "Natives/Describe.h"
#include "Natives/Families.h"
#include "Support/Places.h"
#include "Support/Process.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace mlir;

namespace tosa_rewrite {

/// These keep the page small, however large the model.
constexpr size_t maxDrawn = 4, maxListed = 50, maxOpsDrawn = 24,
                 maxLabelLength = 44;

/// A line of a label. Graphviz reads backslashes and entities in them.
static std::string labelLine(StringRef text) {
  std::string line, shown = text.take_front(maxLabelLength).str();
  for (char c :
       llvm::json::isUTF8(shown) ? shown : llvm::json::fixUTF8(shown)) {
    if (c == '"' || c == '\\')
      line += '\\';
    if (c == '&')
      line += "&amp;";
    else
      line += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return line + (text.size() > maxLabelLength ? "...\\n" : "\\n");
}

static std::string typeLine(Type type) {
  std::string text = llvm::formatv("{0}", type);
  StringRef shown = text;
  return labelLine(shown.consume_front("tensor<") ? shown.drop_back() : shown);
}

namespace {
class Graph {
public:
  /// Inputs have the same names in the two graphs of a firing.
  explicit Graph(DenseMap<Value, size_t> &inputs) : inputs(inputs) {}

  std::string draw(ArrayRef<Operation *> ops, ValueRange results,
                   StringRef colour) {
    os << "digraph{bgcolor=transparent;ranksep=.22;nodesep=.2;edge[arrowsize=."
          "6];"
          "node[shape=box,style=\"rounded,filled\",fillcolor=white,height=.2,"
          "fontname=Helvetica,fontsize=10];";
    for (Operation *op : ops.take_front(maxOpsDrawn))
      if (!isParameter(op) || llvm::is_contained(results, op->getResult(0)))
        nodes.try_emplace(op, nodes.size());
    for (Operation *op : ops)
      if (nodes.contains(op))
        drawOp(op, colour);
    for (auto [index, result] : llvm::enumerate(results)) {
      std::string source = nodeOf(result);
      os << 'r' << index << "[shape=point];" << source << "->r" << index << ';';
    }
    return text + "}\n";
  }

private:
  /// Zero points, shifts and shapes would drown the ops that matter.
  static bool isParameter(Operation *op) {
    if (!op || op->getNumResults() != 1)
      return false;
    auto dense =
        dyn_cast_if_present<DenseElementsAttr>(contentsOf(op->getResult(0)));
    return dense && (dense.isSplat() || dense.getElementType().isIndex());
  }

  void drawOp(Operation *op, StringRef colour) {
    std::string label = labelLine(op->getName().getStringRef()), parameters;
    for (Value operand : op->getOperands().take_front(maxOpsDrawn)) {
      if (Operation *producer = operand.getDefiningOp();
          isParameter(producer)) {
        auto dense = cast<DenseElementsAttr>(contentsOf(operand));
        parameters += describe(dense.getElementType().isIndex()
                                   ? Attribute(dense)
                                   : dense.getSplatValue<Attribute>()) +
                      " ";
        continue;
      }
      std::string source = nodeOf(operand);
      os << source << "->o" << nodes[op] << ';';
    }
    if (!parameters.empty())
      label += labelLine(parameters);
    for (Type type : op->getResultTypes())
      label += typeLine(type);
    label += labelLine(llvm::sys::path::filename(placeOf(op->getLoc())));
    os << 'o' << nodes[op] << "[fillcolor=\"" << colour << "\",label=\""
       << label << "\"];";
  }

  std::string nodeOf(Value value) {
    if (auto found = nodes.find(value.getDefiningOp()); found != nodes.end())
      return "o" + std::to_string(found->second);
    size_t number = inputs.try_emplace(value, inputs.size()).first->second;
    os << 'i' << number << "[style=\"rounded,dashed\",label=\""
       << (contentsOf(value) ? "w" : "x") << number << "\\n"
       << typeLine(value.getType()) << "\"];";
    return "i" + std::to_string(number);
  }

  DenseMap<Value, size_t> &inputs;
  DenseMap<Operation *, size_t> nodes;
  std::string text;
  llvm::raw_string_ostream os{text};
};
} // namespace

void Drawings::didFire(const Firing &firing) {
  OfRule &all = byRule[{firing.stage.str(), firing.rule}];
  std::string place = placeOf(firing.root->getLoc());
  if (all.drawn.size() == maxDrawn) {
    if (all.otherPlaces.size() < maxListed)
      all.otherPlaces.push_back(place);
    return;
  }
  auto gone = firing.dyingOps(4 * maxOpsDrawn);
  gone.insert_range(firing.modified);
  SmallVector<Operation *> made(llvm::reverse(firing.created));
  llvm::append_range(made, firing.modified);
  DenseMap<Value, size_t> inputs;
  all.drawn.push_back(
      {place,
       Graph(inputs).draw(gone.getArrayRef(), firing.replaced, "#fde2dd"),
       Graph(inputs).draw(made, firing.replacements, "#d9f2e0")});
}

llvm::Error Drawings::layOut() {
  SmallVector<std::string *> graphs;
  std::string input;
  for (auto &entry : byRule)
    for (Drawing &drawing : entry.second.drawn)
      for (std::string *graph : {&drawing.before, &drawing.after})
        input += *graphs.emplace_back(graph);
  if (graphs.empty())
    return llvm::Error::success();
  auto dot = llvm::sys::findProgramByName("dot");
  if (!dot)
    return llvm::createStringError(
        "drawing needs Graphviz's dot; install the package graphviz");
  ProcessResult run = runProcess({*dot, "-Tsvg"}, input);
  if (!run.succeeded)
    return llvm::createStringError("dot failed: " + run.errors);
  StringRef rest = run.output;
  for (std::string *graph : graphs) {
    auto [drawing, after] = rest.split("<svg").second.split("</svg>");
    *graph = ("<svg" + drawing + "</svg>").str();
    rest = after;
  }
  return llvm::Error::success();
}

} // namespace tosa_rewrite
