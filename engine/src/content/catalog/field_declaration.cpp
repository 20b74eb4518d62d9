#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

#include "content/catalog/catalog_syntax.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 10> type_names{"int",  "number", "bool",      "text", "color",
                                                      "enum", "entity", "direction", "cell", "ref"};

/// A list may also be typed as `int[]`, `list:int` or `list<int>`.
void read_field_type(const WordPair& pair, FieldDeclaration& field, Reporter& reporter) {
    const std::string folded = fold_case(pair.value);
    std::string_view name = folded;
    for (const auto& [before, after] :
         {std::pair<std::string_view, std::string_view>{"", "[]"}, {"list:", ""}, {"list<", ">"}}) {
        if (!name.starts_with(before) || !name.ends_with(after)) continue;
        name = name.substr(before.size(), name.size() - before.size() - after.size());
        field.list = true;
    }
    if (const int index = index_among(name, type_names); index >= 0) {
        field.type = static_cast<FieldType>(index);
        return;
    }
    suggest(reporter.error(pair.location, "bad-value", fmt::format("unknown type {}", ticked(name))), name,
            nearest_word(name, type_names), fmt::format("use {}, and add `list=1` for a list", one_of(type_names)));
}

std::optional<Fixed> read_bound(const WordPair& pair, Reporter& reporter) {
    const auto bound = parse_fixed(pair.value);
    if (!bound) {
        reporter.error(pair.location, "bad-value",
                       fmt::format("{} must be a number of at most nine digits, not {}", pair.key, ticked(pair.value)));
    }
    return bound;
}

}  // namespace

std::string_view to_string(FieldType type) { return type_names[static_cast<int>(type)]; }

std::vector<WordPair> read_field_pairs(std::span<const Word> words, Reporter& reporter) {
    WordsAndPairs sorted = split_pairs(words, field_keys, reporter);
    for (const Word& word : sorted.words) {
        if (!equal_folded(word.source, "list")) {
            read_pairs({&word, 1}, field_keys, reporter);
            break;
        }
        sorted.pairs.push_back({"list", "1", word.source, word.location, static_cast<int>(FieldKey::list)});
    }
    std::ranges::sort(sorted.pairs, {}, [](const WordPair& pair) { return pair.location.column; });
    return std::move(sorted.pairs);
}

FieldDeclaration read_field_declaration(const CatalogLine& line, Reporter& reporter) {
    FieldDeclaration field{line.id().text};
    for (const WordPair& pair : line.pairs) {
        if (pair.known < 0) {
            report_unknown_key(pair, field_keys, reporter);
            continue;
        }
        switch (static_cast<FieldKey>(pair.known)) {
            case FieldKey::type:
                read_field_type(pair, field, reporter);
                break;
            case FieldKey::list:
                pair.typed(reporter).read(field.list);
                break;
            case FieldKey::values:
                field.values = split_at_commas(pair.value);
                break;
            case FieldKey::entities:
                field.entities = split_at_commas(pair.value);
                break;
            case FieldKey::min:
                field.min = read_bound(pair, reporter);
                break;
            case FieldKey::max:
                field.max = read_bound(pair, reporter);
                break;
            case FieldKey::default_value:
                field.default_value = pair.value;
        }
    }
    return field;
}

}  // namespace tile2d
