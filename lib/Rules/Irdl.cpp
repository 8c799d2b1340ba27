#include "Rules/Irdl.h"

#include "Pdll/Cache.h"
#include "Support/OwnOps.h"
#include "Support/Untrusted.h"
#include "mlir/Dialect/IRDL/IR/IRDL.h"
#include "mlir/Dialect/IRDL/IRDLLoading.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;

namespace tosa_rewrite {

FailureOr<IrdlFile> IrdlFile::read(StringRef path, MLIRContext &context) {
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return emitError(UnknownLoc::get(&context))
           << "cannot read the IRDL file '" << path
           << "': " << file.getError().message();
  StringRef text = (*file)->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  return IrdlFile{path.str(), text.str()};
}

static void noteAttributes(irdl::DialectOp dialect, OwnOps &own) {
  dialect.walk([&](irdl::AttributesOp list) {
    auto op = list->getParentOfType<irdl::OperationOp>();
    OperationName name((dialect.getName() + "." + op.getName()).str(),
                       dialect.getContext());
    own.attributes[name] =
        llvm::to_vector(list.getAttributeValueNames().getAsRange<StringAttr>());
  });
}

LogicalResult IrdlFile::loadInto(MLIRContext &context) const {
  OwnOps &own = OwnOps::in(context);
  std::string version = Cache::digestOf(text);
  if (llvm::is_contained(llvm::make_second_range(own.versions), version))
    return success();
  context.loadDialect<irdl::IRDLDialect>();
  UntrustedInput untrusted;
  auto module = parseSourceString<ModuleOp>(text, &context, path);
  if (!module)
    return failure();
  auto dialects = llvm::to_vector(module->getOps<irdl::DialectOp>());
  if (dialects.empty())
    return emitError(FileLineColLoc::get(&context, path, 1, 1))
           << "the file has no irdl.dialect";
  // `mlir-opt` may have been given the same file as a recipe names.
  bool areLoaded = true;
  for (irdl::DialectOp dialect : dialects) {
    Dialect *known = context.getOrLoadDialect(dialect.getName());
    if (known && (!isa<DynamicDialect>(known) ||
                  own.versions.count(dialect.getName().str()) != 0))
      return emitError(dialect.getLoc()) << "there is already a dialect named '"
                                         << dialect.getName() << "'";
    areLoaded &= known != nullptr;
  }
  if (!areLoaded && failed(irdl::loadDialects(*module)))
    return failure();
  for (irdl::DialectOp dialect : dialects) {
    own.versions[dialect.getName().str()] = version;
    noteAttributes(dialect, own);
  }
  return success();
}

} // namespace tosa_rewrite
