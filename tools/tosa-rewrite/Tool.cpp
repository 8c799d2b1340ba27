// tosa-rewrite: read a model, apply the rules, write the model.

#include "Model/Write.h"
#include "Pipeline/RecipePass.h"
#include "Rewrite/Functions.h"
#include "Support/Places.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/ToolUtilities.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "support/Heap.h"
#include "support/TosaRewriteMain.h"
#include "tosa-rewrite/Choosing.h"
#include "tosa-rewrite/Listings.h"
#include "tosa-rewrite/Reporters.h"
#include "tosa-rewrite/Watch.h"
#include "llvm/Support/BuryPointer.h"

using namespace mlir;
using namespace tosa_rewrite;
namespace cl = llvm::cl;

static size_t likelyHeapFor(size_t inputBytes) {
  constexpr size_t least = 16 << 20, most = 1 << 30, bytesPerInputByte = 10;
  return std::clamp(inputBytes * bytesPerInputByte, least, most);
}

namespace {
cl::opt<std::string> outputPath("o", cl::value_desc("file"), cl::init("-"),
                                cl::cat(toolOptions()),
                                cl::desc("Where to write the result"));
cl::opt<Format> emitted(
    "emit", cl::cat(toolOptions()),
    cl::desc("What to write (default: tosa for -o X.tosa, or else the input's "
             "text)"),
    cl::values(clEnumValN(Format::Text, "llvm22", "The text of MLIR 22"),
               clEnumValN(Format::Llvm24, "llvm24", "The text of LLVM 24"),
               clEnumValN(Format::Generic, "generic", "Text that both read"),
               clEnumValN(Format::Bytecode, "bytecode", "MLIR bytecode"),
               clEnumValN(Format::FlatBuffer, "tosa", "Arm's FlatBuffer")));
cl::opt<bool> emitBytecode("emit-bytecode", cl::cat(toolOptions()),
                           cl::desc("The same as --emit=bytecode"));
cl::opt<bool> dropsBodies(
    "drop-bodies", cl::cat(toolOptions()),
    cl::desc("Leave out the functions that say what custom ops mean"));
cl::opt<bool> verifyDiagnostics(
    "verify-diagnostics", cl::cat(toolOptions()),
    cl::desc("Check diagnostics against the input's expected-* comments"));
cl::opt<bool> wantsList("list-rules", cl::cat(toolOptions()),
                        cl::desc("List the rules, and read no input"));
cl::opt<bool> wantsCompileCommands(
    "pdll-compile-commands", cl::cat(toolOptions()),
    cl::desc("Write pdll_compile_commands.yml for the rules, for editors"));
cl::opt<bool> wantsWatch(
    "watch", cl::cat(toolOptions()),
    cl::desc("Run again whenever a rule, an include or the input is saved"));
cl::opt<bool> wantsDescription("describe-rules", cl::ReallyHidden);
cl::opt<bool> wantsEditorOps("ops-for-editors", cl::ReallyHidden);
// `tosa-rewrite-vela` asks which files it must not write over.
cl::opt<bool> wantsRuleFiles("list-rule-files", cl::ReallyHidden);
} // namespace

static Format formatFor(const Model &model) {
  if (emitted.getNumOccurrences() != 0)
    return emitted;
  if (emitBytecode)
    return Format::Bytecode;
  return StringRef(outputPath).ends_with(".tosa") ? Format::FlatBuffer
                                                  : model.syntax;
}

namespace {
class Tool {
public:
  LogicalResult run() {
    bool isDone = succeeded(reserveOutputs()) && succeeded(writeOutputs()) &&
                  succeeded(outputs.commit());
    outputs.discard();
    return success(isDone);
  }

  void waitForLoading() { toolkit.waitForLoading(); }

private:
  /// Only the module may take the place of the input.
  LogicalResult reserveOutputs() {
    StringRef input = inputPath == "-" ? StringRef("/dev/stdin") : inputPath;
    SmallVector<StringRef> targets = Reporters::reportPaths();
    targets.append({outputPath, Choosing::savePath()});
    toolkit.protectRules(targets);
    choosing.protectCost();
    if (wantsCompileCommands || wantsList)
      outputs.protect(input, "the input");
    if (failed(outputs.reserve("-o", outputPath, "the output")))
      return failure();
    outputs.protect(input, "the input");
    return failure(
        failed(outputs.reserve("--save-choices", Choosing::savePath(),
                               "the saved choices")) ||
        failed(reporters.reserveReports()));
  }

  LogicalResult writeOutputs() {
    if (wantsCompileCommands)
      return outputs.write(outputPath, listCompileCommands);
    if (wantsEditorOps)
      return outputs.write(outputPath, listOpsForEditors);
    if (wantsRuleFiles)
      return outputs.write(outputPath, [](raw_ostream &os) {
        for (const std::string &path : listRuleFiles().paths)
          os << path << '\0';
        return success();
      });
    if (failed(toolkit.selectRules()))
      return failure();
    // A test that lists its diagnostics is about the rules.
    toolkit.rewriteOptions().warns = !verifyDiagnostics;
    if (wantsList || wantsDescription)
      return outputs.write(outputPath, [&](raw_ostream &os) {
        return (wantsList ? listRules : describeRules)(toolkit, os);
      });
    if (failed(reporters.attach(/*alwaysReport=*/wantsWatch)) ||
        failed(choosing.attach()))
      return failure();
    std::unique_ptr<llvm::MemoryBuffer> input = openInput(inputPath);
    if (!input)
      return failure();
    keepFreedMemory();
    toolkit.loadAhead();
    preferHugePages(likelyHeapFor(input->getBufferSize()));
    reporters.noteInput(*input);
    auto write = [&](raw_ostream &os) {
      LogicalResult result =
          forEachPart(std::move(input), splitInput, [&](const auto &source) {
            return processPart(source, os);
          });
      os.flush();
      return reporters.finish(succeeded(result) &&
                              succeeded(choosing.finish()));
    };
    return (wantsWatch || Reporters::showsDiff()) && outputPath == "-"
               ? write(llvm::nulls())
               : outputs.write(outputPath, write);
  }

  LogicalResult processPart(const std::shared_ptr<llvm::SourceMgr> &source,
                            raw_ostream &os) {
    if (partCount++ != 0)
      os << kDefaultSplitMarker << '\n';
    setActivity("reading and verifying this input");
    auto model = reporters.time("read", [&] { return toolkit.read(source); });
    // The context has its own copy of dense weights.
    dropMappedPages(*source->getMemoryBuffer(1));
    LogicalResult result = failure();
    if (verifyDiagnostics) {
      SourceMgrDiagnosticVerifierHandler verifier(*source, &model->context);
      std::ignore = process(*model, os);
      result = verifier.verify();
    } else {
      DiagnosticPrinter printer(*source, model->context);
      result = process(*model, os);
    }
    for (Observer *observer : toolkit.rewriteOptions().observers)
      observer->willLeave();
    // Taking a large model apart is slow, and the process is about to end.
    if (!splitInput)
      llvm::BuryPointer(std::move(model));
    return result;
  }

  LogicalResult process(Model &model, raw_ostream &os) {
    model.emitDiagnostics();
    if (!model.module)
      return failure();
    setActivity("loading the rules");
    auto rules = reporters.time(
        "load rules", [&] { return toolkit.pipeline(model.context); });
    if (!rules)
      return failure();
    setActivity("rewriting this input");
    if (choosing.hasCost() && failed(reporters.time("search", [&] {
          return choosing.search(model, formatFor(model), dropsBodies);
        })))
      return failure();
    reporters.noteSearch(choosing.result());
    reporters.noteBefore(*model.module, !rules->ends.isEmpty());
    std::optional<PlacesByPosition> places;
    if (Reporters::namesOps())
      places.emplace(*model.module);
    PassManager passes(&model.context);
    passes.enableVerifier(false);
    passes.addPass(createRecipePass(rules, toolkit.rewriteOptions()));
    if (failed(applyPassManagerCLOptions(passes)) ||
        failed(reporters.time("rewrite",
                              [&] { return passes.run(*model.module); })) ||
        failed(
            reporters.time("verify", [&] { return verify(*model.module); }))) {
      reporters.noteRefused(*model.module);
      return failure();
    }
    places.reset();
    if (dropsBodies && failed(dropBodies(*model.module)))
      return failure();
    reporters.noteAfter(*model.module);
    setActivity("writing the result");
    return reporters.time("write", [&] {
      return writeModel(model, formatFor(model), toolkit.otherDialects(), os);
    });
  }

  Toolkit toolkit;
  Outputs &outputs = toolkit.outputs;
  Reporters reporters{toolkit};
  Choosing choosing{toolkit};
  size_t partCount = 0;
};
} // namespace

static LogicalResult runOnce() {
  exitOnCrash(inputPath == "-" ? StringRef("<stdin>") : inputPath, 1);
  auto tool = std::make_unique<Tool>();
  LogicalResult result = tool->run();
  tool->waitForLoading();
  llvm::BuryPointer(std::move(tool));
  return result;
}

int tosa_rewrite::rewriterMain(int argc, char **argv,
                               const RuleOptions &options,
                               const DialectRegistry &dialects) {
  extendTools(options, dialects);
  registerAsmPrinterCLOptions();
  registerMLIRContextCLOptions();
  registerPassManagerCLOptions();
  parseCommandLine(argc, argv,
                   "Rewrites a TOSA model with PDLL rules.\n"
                   "The --mlir-print-* and --mlir-elide-* flags of mlir-opt "
                   "work here too.\n",
                   1);
  return exitWith(
      failed(wantsWatch ? watch(inputPath, outputPath, runOnce) : runOnce()));
}
