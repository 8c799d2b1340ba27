#include "Rules/RuleSources.h"

#include "Rules/Tokens.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace mlir;
namespace fs = llvm::sys::fs;

namespace tosa_rewrite {

static bool isTableGen(StringRef path) { return path.ends_with(".td"); }

static std::vector<StringRef> findIncludes(const SourceFile &file) {
  StringRef keyword = isTableGen(file.path) ? "include" : "#include";
  std::vector<StringRef> tokens = tokenize(file.text), names;
  for (size_t i = 1; i < tokens.size(); ++i)
    if (tokens[i - 1] == keyword && isQuoted(tokens[i]))
      names.push_back(tokens[i]);
  return names;
}

static unsigned lineOf(const SourceFile &file, const char *position) {
  return 1 + std::count(file.text.data(), position, '\n');
}

class RuleSources::Expander {
public:
  Expander(RuleSources &sources, Unit &unit, MLIRContext &context)
      : sources(sources), unit(unit), context(context) {}

  LogicalResult run() {
    FailureOr<unsigned> file =
        open(unit.origin.path, UnknownLoc::get(&context));
    return failed(file) ? failure() : expand(*file);
  }

private:
  FailureOr<unsigned> open(const std::string &path, Location from) {
    fs::UniqueID id;
    if (!fs::getUniqueID(path, id) && sources.fileIndices.count(id))
      return sources.fileIndices[id];
    auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                              /*RequiresNullTerminator=*/false,
                                              /*IsVolatile=*/true);
    if (!buffer)
      return emitError(from)
             << "cannot read '" << path << "': " << buffer.getError().message();
    StringRef text = (*buffer)->getBuffer();
    text.consume_front("\xEF\xBB\xBF");
    if (text.contains('\0'))
      return emitError(from) << "'" << path << "' is binary, not PDLL text";
    SourceFile &file = sources.files.emplace_back();
    file.path = path;
    // PDLL ends a line at a lone carriage return too.
    for (StringRef line : llvm::split(text, "\r\n"))
      file.text.append(line).push_back('\n');
    llvm::replace(file.text, '\r', '\n');
    file.includes = findIncludes(file);
    return sources.fileIndices[id] = sources.files.size() - 1;
  }

  std::optional<std::string> resolve(StringRef name, StringRef includer) const {
    auto within = [&](StringRef dir) {
      SmallString<128> path(llvm::sys::path::is_absolute(name) ? "" : dir);
      llvm::sys::path::append(path, name);
      return path.str().str();
    };
    if (std::string path = within(llvm::sys::path::parent_path(includer));
        fs::is_regular_file(path))
      return path;
    for (const std::string &dir : unit.searchDirs)
      if (std::string path = within(dir); fs::is_regular_file(path))
        return path;
    return std::nullopt;
  }

  /// TableGen reports its own missing includes, which may be conditional.
  void addTableGen(unsigned index) {
    unit.tableGenFiles.push_back(index);
    const SourceFile &file = sources.files[index];
    for (StringRef quoted : file.includes) {
      auto path = resolve(quoted.drop_front().drop_back(), file.path);
      if (!path)
        continue;
      FailureOr<unsigned> nested = open(*path, UnknownLoc::get(&context));
      if (succeeded(nested) && included.insert(*nested).second)
        addTableGen(*nested);
    }
  }

  void append(unsigned file, const char *begin, const char *end) {
    unit.segments.push_back(
        {nextLine, file, lineOf(sources.files[file], begin)});
    unit.text.append(begin, end).push_back('\n');
    nextLine += 1 + std::count(begin, end, '\n');
  }

  LogicalResult expand(unsigned index) {
    const SourceFile &file = sources.files[index];
    included.insert(index);
    chain.push_back(index);
    const char *copied = file.text.data();
    for (StringRef quoted : file.includes) {
      StringRef name = quoted.drop_front().drop_back();
      auto place = FileLineColLoc::get(&context, file.path,
                                       lineOf(file, quoted.begin()), 1);
      std::optional<std::string> path = resolve(name, file.path);
      if (!path)
        return emitError(place) << "cannot find the include '" << name
                                << "'; add its folder with -I";
      FailureOr<unsigned> nested = open(*path, place);
      if (failed(nested))
        return failure();
      if (llvm::is_contained(chain, *nested))
        return reportCycle(place, *nested);

      bool isNew = included.insert(*nested).second;
      if (isNew && isTableGen(name)) {
        unit.searchDirs.push_back(
            llvm::sys::path::parent_path(file.path).str());
        addTableGen(*nested);
        continue;
      }
      StringRef before(copied, quoted.begin() - copied);
      append(index, copied, copied + before.rfind("#include"));
      copied = quoted.end();
      if (isNew && failed(expand(*nested)))
        return failure();
    }
    append(index, copied, file.text.data() + file.text.size());
    chain.pop_back();
    return success();
  }

  LogicalResult reportCycle(Location place, unsigned repeated) const {
    InFlightDiagnostic error = emitError(place) << "include cycle: ";
    for (unsigned file :
         llvm::make_range(llvm::find(chain, repeated), chain.end()))
      error << sources.files[file].path << " includes ";
    return error << sources.files[repeated].path;
  }

  RuleSources &sources;
  Unit &unit;
  MLIRContext &context;
  unsigned nextLine = 1;
  std::set<unsigned> included;
  std::vector<unsigned> chain;
};

LogicalResult RuleSources::read(const RuleFiles &found, Phase phase,
                                MLIRContext &context) {
  for (const RuleFile &file : found.files) {
    if (file.phase != phase)
      continue;
    Unit &unit = units.emplace_back();
    unit.origin = file;
    unit.searchDirs = found.includeDirs;
    if (failed(Expander(*this, unit, context).run()))
      return failure();
  }
  return success();
}

FileLineColLoc RuleSources::locate(const Unit &unit, unsigned line,
                                   unsigned column,
                                   MLIRContext &context) const {
  line = std::max(line, 1U);
  const Unit::Segment &segment = *std::prev(
      llvm::partition_point(unit.segments, [&](const Unit::Segment &each) {
        return each.firstLine <= line;
      }));
  return FileLineColLoc::get(&context, files[segment.file].path,
                             segment.lineInFile + line - segment.firstLine,
                             column);
}

std::string RuleSources::contentsOf(const Unit &unit) const {
  std::string contents = unit.text;
  for (unsigned file : unit.tableGenFiles)
    contents.append(1, '\0').append(files[file].text);
  return contents;
}

std::string RuleSources::commentAbove(unsigned file, unsigned line) const {
  SmallVector<StringRef> lines;
  StringRef(files[file].text).split(lines, '\n', static_cast<int>(line) - 1);
  lines.pop_back();
  SmallVector<StringRef> comment;
  for (StringRef text : llvm::reverse(lines)) {
    if (!text.ltrim().starts_with("//"))
      break;
    comment.push_back(text.ltrim().ltrim('/').trim());
  }
  return llvm::join(llvm::reverse(comment), "\n");
}

} // namespace tosa_rewrite
