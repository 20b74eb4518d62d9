#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tile2d {

/// A line of the text being edited.
struct OldLine {
    int number = 0;
    /// As in WordLine.
    std::string_view comment;
};

/// Changes to some lines of a text. The others keep their bytes, but for trailing spaces.
class LineEdits {
public:
    void replace(int number, std::string text);
    /// Its comment stays behind, on a line of its own.
    void remove(const OldLine& line);
    /// 0 is the top. Lines inserted at one place keep their order.
    void insert_after(int number, std::string text);

    /// Turns the lines of a list, `old`, into `texts`. `origins` comes from match_items(). When none of the old lines
    /// stays, the list goes after line `fallback`.
    void replace_list(const std::vector<OldLine>& old, const std::vector<int>& origins, std::vector<std::string> texts,
                      int fallback);

    std::string apply(std::string_view text) const;

private:
    /// Nothing for a line that goes.
    std::map<int, std::optional<std::string>> replaced_;
    std::multimap<int, std::string> inserted_;
};

}  // namespace tile2d
