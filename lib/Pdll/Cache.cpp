#include "Pdll/Cache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace tosa_rewrite {

std::string Cache::digestOf(StringRef bytes) {
  XXH128_hash_t hash = xxh3_128bits(arrayRefFromStringRef(bytes));
  return utohexstr(hash.high64, /*LowerCase=*/true, /*Width=*/16) +
         utohexstr(hash.low64, /*LowerCase=*/true, /*Width=*/16);
}

/// `pruneCache` leaves alone any file that lacks this prefix.
static std::string entryPath(StringRef dir, StringRef key) {
  return (dir + "/llvmcache-" + key).str();
}

static std::string headerOf(StringRef key, StringRef payload) {
  return key.str() + Cache::digestOf(payload);
}

Cache::Cache(StringRef dataDir) : shippedDir((dataDir + "/cache").str()) {
  SmallString<128> base;
  if (auto chosen = sys::Process::GetEnv("TOSA_REWRITE_CACHE"))
    userDir = *chosen;
  else if (sys::path::cache_directory(base))
    userDir = (base + "/tosa-rewrite").str();
}

std::string Cache::keyOf(ArrayRef<std::string> inputs) {
  std::string digests = LLVM_VERSION_STRING TOSA_REWRITE_LOADER_DIGEST;
  for (const std::string &input : inputs)
    digests += digestOf(input);
  return digestOf(digests);
}

std::optional<std::string> Cache::load(StringRef key) const {
  for (StringRef dir : {StringRef(shippedDir), StringRef(userDir)}) {
    std::string path = entryPath(dir, key);
    if (dir.empty() || !sys::fs::is_regular_file(path))
      continue;
    auto entry = MemoryBuffer::getFile(path, /*IsText=*/false,
                                       /*RequiresNullTerminator=*/false,
                                       /*IsVolatile=*/true);
    if (!entry)
      continue;
    auto [header, payload] = (*entry)->getBuffer().split('\n');
    if (header == headerOf(key, payload))
      return payload.str();
  }
  return std::nullopt;
}

void Cache::store(StringRef key, StringRef payload) const {
  if (userDir.empty() || sys::fs::create_directories(userDir))
    return;
  consumeError(writeToOutput(entryPath(userDir, key), [&](raw_ostream &os) {
    os << headerOf(key, payload) << '\n' << payload;
    os.flush();
    auto &file = static_cast<raw_fd_ostream &>(os);
    std::error_code error = file.error();
    file.clear_error();
    return errorCodeToError(error);
  }));
}

void Cache::prune() const {
  CachePruningPolicy policy;
  policy.MaxSizePercentageOfAvailableSpace = 0;
  policy.MaxSizeBytes = 256 << 20;
  if (sys::fs::can_write(userDir))
    pruneCache(userDir, policy);
}

} // namespace tosa_rewrite
