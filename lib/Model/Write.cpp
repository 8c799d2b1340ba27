#include "Model/Write.h"

#include "Model/FlatBuffer.h"
#include "Model/Scan.h"
#include "Model/StandIn.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace tosa_rewrite {

static void print(ModuleOp module, OpPrintingFlags flags, Model &model,
                  raw_ostream &os) {
  AsmState state(module, flags.assumeVerified(), /*locationMap=*/nullptr,
                 &model.resources);
  module->print(os, state);
  os << '\n';
}

/// MLIR 22 and 24 pack booleans differently in hex, but both read `true` and
/// `false`.
static void printPortably(ModuleOp module, OpPrintingFlags flags, Model &model,
                          raw_ostream &os) {
  std::string text;
  llvm::raw_string_ostream buffer(text);
  print(module, flags, model, buffer);
  const char *copied = text.data();
  for (const BooleanHex &hex : scanText(text, model.context).booleans) {
    os << StringRef(copied, hex.whole.begin() - copied);
    AsmState state(&model.context,
                   OpPrintingFlags().printLargeElementsAttrWithHex(-1));
    parseAttribute(hex.whole, &model.context).print(os, state);
    copied = hex.whole.end();
  }
  os << StringRef(text).substr(copied - text.data());
}

static LogicalResult writeBytecode(ModuleOp module, Model &model,
                                   raw_ostream &os) {
  BytecodeWriterConfig config(model.resources);
  // A variable has more properties in 24, which reads it only as attributes.
  if (!module.getOps<tosa::VariableOp>().empty())
    config.setDesiredBytecodeVersion(4);
  return writeBytecodeToFile(module, os, config);
}

/// The custom syntax of a loop implies that its condition takes the types of
/// its operands. A loop for which that is not so must be printed in generic
/// form.
static bool needsGenericText(ModuleOp module) {
  return module
      .walk([](tosa::WhileOp loop) {
        return WalkResult(success(llvm::equal(
            loop.getCondGraph().getArgumentTypes(), loop.getOperandTypes())));
      })
      .wasInterrupted();
}

LogicalResult writeModule(ModuleOp module, Model &model, Format format,
                          const DialectRegistry &otherDialects,
                          raw_ostream &os) {
  switch (format) {
  case Format::Text:
    print(module,
          needsGenericText(module) ? OpPrintingFlags().printGenericOpForm()
                                   : OpPrintingFlags(),
          model, os);
    return success();
  case Format::Generic:
    printPortably(module, OpPrintingFlags().printGenericOpForm(), model, os);
    return success();
  case Format::Llvm24: {
    StandInContext scratch(otherDialects, model.context);
    OwningOpRef<ModuleOp> copy = copyTo(scratch, module);
    if (!copy)
      return module.emitError("cannot be written as LLVM 24's text");
    printPortably(*copy, {}, model, os);
    return success();
  }
  case Format::Bytecode:
    return writeBytecode(module, model, os);
  case Format::FlatBuffer:
    return writeFlatBuffer(module, os);
  }
  llvm_unreachable("unknown format");
}

} // namespace tosa_rewrite
