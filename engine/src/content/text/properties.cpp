#include <tile2d/content/properties.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {

bool is_reserved_key(std::string_view key) {
    return equal_folded(key.substr(0, reserved_key_prefix.size()), reserved_key_prefix);
}

}  // namespace tile2d
