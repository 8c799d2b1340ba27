// A store of compiled rules, keyed by content. It can only save time: an entry
// that is missing, damaged or cannot be written is simply compiled again.

#ifndef TOSA_REWRITE_PDLL_CACHE_H
#define TOSA_REWRITE_PDLL_CACHE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace tosa_rewrite {

class Cache {
public:
  /// Reads the entries that ship in `dataDir`, as well as the user's.
  explicit Cache(llvm::StringRef dataDir);

  static std::string digestOf(llvm::StringRef bytes);

  /// A key for these inputs, this loader and this version of MLIR.
  static std::string keyOf(llvm::ArrayRef<std::string> inputs);

  std::optional<std::string> load(llvm::StringRef key) const;
  void store(llvm::StringRef key, llvm::StringRef payload) const;

  /// Drops the entries that have long been unused.
  void prune() const;

private:
  std::string shippedDir;
  std::string userDir;
};

} // namespace tosa_rewrite

#endif
