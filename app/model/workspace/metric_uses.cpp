#include "model/workspace/metric_uses.hpp"

#include <fmt/core.h>

#include <tile2d/core/text.hpp>

namespace tile2d::editor {

int rename_metric(Manifest& manifest, std::string_view prefix, const std::string& from, const std::string& to) {
    int uses = 0;
    for (Expectation& expectation : manifest.expect) {
        const std::string_view text = trimmed(expectation.that);
        if (!equal_folded(text.substr(0, prefix.size()), prefix)) continue;
        const std::string_view named = trimmed(text.substr(prefix.size()));
        if (!named.starts_with(from)) continue;
        const std::string_view rest = named.substr(from.size());
        if (trimmed(rest).find_first_of("<>=!") != 0) continue;
        expectation.that = fmt::format("{}{}{}", prefix, to, rest);
        ++uses;
    }
    return uses;
}

}  // namespace tile2d::editor
