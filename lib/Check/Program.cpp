#include "Check/Program.h"

#include "Check/Lowering.h"
#include "Check/Specialize.h"
#include "Check/Undefined.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/Support/CrashRecoveryContext.h"

#include <cstring>
#include <list>

using namespace mlir;

namespace tosa_rewrite {

/// The running code frees nothing; this goes when the next run starts.
static std::list<std::vector<char>> memory;

namespace {
/// A memref descriptor: two pointers, an offset, the sizes and the strides.
enum DescriptorField { AlignedPointer = 1, Offset = 2, FirstSize = 3 };
} // namespace

static void *allocate(size_t size) {
  return memory.emplace_back(size + 1).data();
}

static void release(void *) {}

static void stopIfUndefined(bool isUndefined) {
  if (isUndefined)
    llvm::CrashRecoveryContext::GetCurrent()->HandleExit(1);
}

static size_t bytesPerElement(RankedTensorType type) {
  return llvm::PowerOf2Ceil(llvm::divideCeil(type.getElementTypeBitWidth(), 8));
}

static size_t descriptorLength(RankedTensorType type) {
  return FirstSize + 2 * type.getRank();
}

static std::vector<intptr_t> store(const Tensor &tensor) {
  size_t size = bytesPerElement(tensor.type);
  auto *data = static_cast<char *>(allocate(size * tensor.bits.size()));
  for (auto [index, bits] : llvm::enumerate(tensor.bits))
    std::memcpy(data + index * size, &bits, size);
  auto address = reinterpret_cast<intptr_t>(data);
  std::vector<intptr_t> descriptor{address, address, 0};
  llvm::append_range(descriptor, tensor.type.getShape());
  llvm::append_range(descriptor, computeStrides(tensor.type.getShape()));
  return descriptor;
}

static Tensor load(ArrayRef<intptr_t> descriptor, RankedTensorType declared) {
  ArrayRef<int64_t> shape = descriptor.slice(FirstSize, declared.getRank());
  ArrayRef<int64_t> strides = descriptor.take_back(declared.getRank());
  Tensor tensor{declared.clone(shape), {}};
  tensor.bits.resize(tensor.type.getNumElements());
  size_t size = bytesPerElement(declared);
  const char *data = nullptr;
  std::memcpy(static_cast<void *>(&data), &descriptor[AlignedPointer],
              sizeof data);
  for (auto [index, bits] : llvm::enumerate(tensor.bits)) {
    int64_t offset = descriptor[Offset];
    auto rest = static_cast<int64_t>(index);
    for (auto [extent, stride] : llvm::reverse(llvm::zip(shape, strides))) {
      offset += rest % extent * stride;
      rest /= extent;
    }
    std::memcpy(&bits, data + offset * size, size);
    bits &= llvm::maskTrailingOnes<uint64_t>(declared.getElementTypeBitWidth());
  }
  return tensor;
}

std::unique_ptr<Program> Program::compile(ModuleOp module,
                                          bool reportsUndefined) {
  auto program = std::make_unique<Program>();
  auto function = module.lookupSymbol<func::FuncOp>(entryName);
  Location place = function.getLoc();
  auto fail = [&](const Twine &cause) {
    emitError(place) << cause;
    return nullptr;
  };
  for (auto other : module.getOps<func::FuncOp>())
    if (other.isDeclaration())
      return fail("it calls @" + other.getName() + ", which has no body");
  for (Type type : function.getResultTypes()) {
    if (!isa<RankedTensorType>(type))
      return fail("the rank of a result is not known");
    program->resultTypes.push_back(cast<RankedTensorType>(type));
  }
  function->setAttr(LLVM::LLVMDialect::getEmitCWrapperAttrName(),
                    UnitAttr::get(module.getContext()));
  if (failed(lowerToLLVM(module, reportsUndefined)))
    return nullptr;

  ExecutionEngineOptions options;
  options.jitCodeGenOptLevel = llvm::CodeGenOptLevel::Less;
  options.enableGDBNotificationListener = false;
  options.enablePerfNotificationListener = false;
  auto engine = ExecutionEngine::create(module, options);
  if (!engine)
    return fail(toString(engine.takeError()));
  program->engine = std::move(*engine);
  program->engine->registerSymbols([](llvm::orc::MangleAndInterner mangle) {
    auto at = [](auto *hook) {
      return llvm::orc::ExecutorSymbolDef::fromPtr(
          hook, llvm::JITSymbolFlags::Exported);
    };
    return llvm::orc::SymbolMap{{mangle("malloc"), at(allocate)},
                                {mangle("free"), at(release)},
                                {mangle(undefinedHook), at(stopIfUndefined)}};
  });
  auto entry =
      program->engine->lookupPacked(("_mlir_ciface_" + entryName).str());
  if (!entry)
    return fail(toString(entry.takeError()));
  program->entry = *entry;
  return program;
}

std::optional<std::vector<Tensor>> Program::run(ArrayRef<Tensor> inputs) const {
  memory.clear();
  // The first argument, if there are results, takes all their descriptors.
  std::vector<std::vector<intptr_t>> descriptors(resultTypes.empty() ? 0 : 1);
  for (RankedTensorType type : resultTypes)
    descriptors[0].resize(descriptors[0].size() + descriptorLength(type));
  llvm::append_range(descriptors, llvm::map_range(inputs, store));
  auto arguments =
      llvm::map_to_vector(descriptors, [](auto &each) { return each.data(); });
  auto packed = llvm::map_to_vector(
      arguments, [](intptr_t *&each) { return static_cast<void *>(&each); });

  llvm::CrashRecoveryContext::Enable();
  bool finished =
      llvm::CrashRecoveryContext().RunSafely([&] { entry(packed.data()); });
  llvm::CrashRecoveryContext::Disable();
  if (!finished)
    return std::nullopt;
  std::vector<Tensor> results;
  size_t start = 0;
  for (RankedTensorType type : resultTypes) {
    results.push_back(load(
        ArrayRef(descriptors[0]).slice(start, descriptorLength(type)), type));
    start += descriptorLength(type);
  }
  return results;
}

} // namespace tosa_rewrite
