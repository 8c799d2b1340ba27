// Owns the large constants that rules compute. The context never frees dense
// contents, so while rules run these are resources, which go with their last
// op. They become dense again at the end, if their source was.

#ifndef TOSA_REWRITE_NATIVES_CONSTANTSTORE_H
#define TOSA_REWRITE_NATIVES_CONSTANTSTORE_H

#include "Natives/LazyArray.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Operation.h"

#include <atomic>
#include <mutex>

namespace tosa_rewrite {

/// Whether `attr` is a resource whose bytes the file left out.
bool isElided(mlir::Attribute attr);

/// Threads may share it.
class ConstantStore {
public:
  /// Notes the resources that the ops in `scope` hold.
  explicit ConstantStore(mlir::Operation *scope);

  /// Contents of `type` with the elements of `array`, or null. Without a
  /// `store`, they are dense.
  static mlir::Attribute makeContents(LazyArray &array, mlir::ShapedType type,
                                      ConstantStore *store);

  /// Whether more than one op holds the bytes of `contents`.
  bool isShared(mlir::Attribute contents);

  void noteCreated(mlir::Operation *op);
  void noteRemoved(mlir::Operation *op);

  /// Gives the computed constants of the ops in `scope` their lasting form.
  void settle(mlir::Operation *scope);

private:
  using Entry = mlir::DialectResourceBlobManager::BlobEntry;

  struct Resource {
    llvm::SmallVector<mlir::Operation *, 1> holders;
    /// Another thread may be working on one of its holders.
    bool spansFunctions = false;
    /// Set if it is computed.
    Bytes bytes;
    /// The name of the resource in the input that it is computed from.
    llvm::StringRef source;
  };

  mlir::Attribute keep(LazyArray &array, mlir::ShapedType type);
  mlir::Attribute lastingForm(mlir::DenseResourceElementsAttr contents);
  void release(Entry *entry, mlir::Operation *op);

  std::mutex mutex;
  llvm::DenseMap<Entry *, Resource> resources;
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<Entry *, 1>> held;
  std::atomic<bool> isEmpty = true;
};

} // namespace tosa_rewrite

#endif
