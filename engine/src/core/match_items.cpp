#include "core/match_items.hpp"

#include <map>
#include <string_view>

namespace tile2d {

std::vector<int> match_items(const std::vector<std::string>& before, const std::vector<std::string>& after) {
    std::multimap<std::string_view, int> unmatched;
    for (int i = 0; i < std::ssize(before); ++i) unmatched.emplace(before[i], i);

    std::vector<int> origins(after.size(), -1);
    std::vector<bool> taken(before.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
        const auto same = unmatched.lower_bound(after[i]);
        if (same == unmatched.end() || same->first != after[i]) continue;
        origins[i] = same->second;
        taken[same->second] = true;
        unmatched.erase(same);
    }
    int next = 0;
    for (int& origin : origins) {
        if (origin < 0 && next < std::ssize(before) && !taken[next]) {
            origin = next;
            taken[next] = true;
        }
        if (origin >= 0) next = origin + 1;
    }
    return origins;
}

}  // namespace tile2d
