#include "Check/Lowering.h"

#include "Check/Undefined.h"
#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToSCF/TosaToSCF.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Transforms/Passes.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Iterators.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr llvm::StringLiteral linalgToLLVM =
    "reconcile-unrealized-casts, convert-elementwise-to-linalg,"
    "one-shot-bufferize{bufferize-function-boundaries "
    "allow-return-allocs-from-loops "
    "function-boundary-type-conversion=identity-layout-map},"
    "convert-linalg-to-loops, expand-strided-metadata, lower-affine,"
    "convert-scf-to-cf, arith-expand, convert-math-to-llvm,"
    "convert-math-to-libm, convert-to-llvm, reconcile-unrealized-casts";

void prepareToLower(MLIRContext &context) {
  static std::once_flag once;
  std::call_once(once, [] {
    registerAllPasses();
    llvm::InitializeNativeTarget();
    llvm::InitializeNativeTargetAsmPrinter();
  });
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  context.appendDialectRegistry(registry);
  for (StringRef name : {"arith", "index", "linalg", "math", "scf", "tensor"})
    context.getOrLoadDialect(name);
}

static WalkResult refuseElided(Operation *op) {
  return op->getAttrDictionary().walk(
      [&](DenseResourceElementsAttr resource) -> WalkResult {
        if (resource.getRawHandle().getBlob())
          return success();
        return op->emitError("the bytes of this constant are elided");
      });
}

/// Converts the TOSA ops that `patterns` can. The others wait for a later step.
static LogicalResult convert(ModuleOp module, RewritePatternSet patterns) {
  ConversionTarget target(*module.getContext());
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  for (const auto &pattern : patterns.getNativePatterns())
    if (std::optional<OperationName> root = pattern->getRootKind())
      target.addIllegalOp(*root);
  ConversionConfig config;
  config.foldingMode = DialectConversionFoldingMode::Never;
  return applyPartialConversion(module, target, std::move(patterns), config);
}

/// The lowering starts a maximum at the lowest finite float, and so never gives
/// -infinity. The specification starts at -infinity. Likewise for a minimum.
static void startAtInfinity(arith::ConstantOp start) {
  auto value = dyn_cast<FloatAttr>(start.getValue());
  if (value && value.getValue().isLargest() &&
      llvm::all_of(start->getUsers(),
                   llvm::IsaPred<linalg::FillOp, tensor::YieldOp>) &&
      isa<NameLoc>(start.getLoc()))
    start.setValueAttr(FloatAttr::get(
        value.getType(), APFloat::getInf(value.getValue().getSemantics(),
                                         value.getValue().isNegative())));
}

/// The lowering orders booleans as signed, and so puts true below false.
template <typename Signed, typename Unsigned>
static void orderAsUnsigned(Signed op) {
  if (op.getType().isInteger(1) && isa<NameLoc>(op.getLoc())) {
    IRRewriter rewriter(op);
    rewriter.replaceOpWithNewOp<Unsigned>(op, op.getLhs(), op.getRhs());
  }
}

/// Signedness has done its work once the TOSA ops are gone.
static void dropSignedness(ModuleOp module) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([](IntegerType type) {
    return IntegerType::get(type.getContext(), type.getWidth());
  });
  replacer.addReplacement([&](DenseIntElementsAttr dense) {
    return dense.bitcast(replacer.replace(dense.getElementType()));
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

static LogicalResult lowerTosa(ModuleOp module, bool reportsUndefined) {
  MLIRContext *context = module.getContext();
  TypeConverter types;
  tosa::populateTosaTypeConversion(types);
  RewritePatternSet first(context), named(context), generic(context),
      data(context), scalars(context);
  tosa::populateTosaDecomposeTransposeConv(context, first);
  tosa::populateTosaToSCFConversionPatterns(&named);
  tosa::populateTosaToLinalgNamedConversionPatterns(types, &named, {});
  tosa::populateTosaToLinalgConversionPatterns(types, &generic);
  tosa::populateTosaToTensorConversionPatterns(types, &data);
  tosa::populateTosaToArithConversionPatterns(&scalars);
  tosa::populateTosaRescaleToArithConversionPatterns(&scalars,
                                                     /*include32Bit=*/true);

  walkAndApplyPatterns(module, std::move(first));
  markOrigins(module);
  if (failed(convert(module, std::move(named))) ||
      failed(convert(module, std::move(generic))))
    return failure();
  module.walk(startAtInfinity);
  module.walk(orderAsUnsigned<arith::MinSIOp, arith::MinUIOp>);
  module.walk(orderAsUnsigned<arith::MaxSIOp, arith::MaxUIOp>);
  if (failed(convert(module, std::move(data))))
    return failure();
  if (reportsUndefined)
    reportUndefinedSteps(module);
  if (failed(convert(module, std::move(scalars))))
    return failure();
  WalkResult left = module.walk<WalkOrder::PostOrder, ReverseIterator>(
      [](Operation *op) -> WalkResult {
        if (isOpTriviallyDead(op))
          op->erase();
        else if (isa_and_present<tosa::TosaDialect>(op->getDialect()))
          return op->emitOpError("has no lowering in MLIR");
        return success();
      });
  return failure(left.wasInterrupted());
}

LogicalResult lowerToLLVM(ModuleOp module, bool reportsUndefined) {
  if (module.walk(refuseElided).wasInterrupted() ||
      failed(lowerTosa(module, reportsUndefined)))
    return failure();
  dropSignedness(module);
  PassManager passes(module.getContext());
  return failure(failed(parsePassPipeline(linalgToLLVM, passes)) ||
                 failed(passes.run(module)));
}

} // namespace tosa_rewrite
