#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tile2d::editor {

/// `name` if it is free, else the first free one of `name_2`, `name_3`; a copy of `hall_2` is `hall_3`.
std::string free_name(const std::string& name, const std::function<bool(const std::string&)>& taken);

/// `name` as a file's stem that is neither hidden nor refused on any system.
std::string file_stem_for(std::string_view name);

/// Why `name` can be nothing's name: it is empty, too long or holds control characters. Else an empty string.
std::string objection_to_name(std::string_view name);

/// Why `word` cannot be an id, a tag or a key, which files hold without quotes. Else an empty string.
std::string objection_to_word(std::string_view word);

}  // namespace tile2d::editor
