#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <tile2d/content/blueprint.hpp>

namespace tile2d {

std::string_view to_string(BlueprintVerb verb) {
    constexpr std::array<std::string_view, 8> names{"Keep", "Clear", "Set",       "SetIfEmpty",
                                                    "None", "Spawn", "SpawnOnce", "Stamp"};
    return names[static_cast<int>(verb)];
}

std::string to_string(const BlueprintRule& rule) {
    std::string text = symbol_text(rule.symbol);
    const bool weighted = std::ranges::any_of(rule.actions, [](const BlueprintAction& a) { return a.weight != 1; });
    char joint = '=';
    for (const BlueprintAction& action : rule.actions) {
        text += joint;
        text += to_string(action.verb);
        if (names_something(action.verb)) text += fmt::format("({})", action.target);
        if (weighted) text += fmt::format("@{}", action.weight);
        joint = '|';
    }
    return text;
}

std::string symbol_text(char32_t symbol) {
    std::string text;
    utf8::unchecked::append(symbol, std::back_inserter(text));
    return text;
}

bool is_blueprint_symbol(char32_t symbol) {
    if (symbol < 0x7f) return symbol > U' ';
    const auto within = [symbol](char32_t first, char32_t last) { return symbol >= first && symbol <= last; };
    const bool blank = symbol <= U' ' || within(0x7f, 0xa0) || symbol == 0x1680 || within(0x2000, 0x200b) ||
                       within(0x2028, 0x2029) || symbol == 0x202f || symbol == 0x205f || symbol == 0x3000 ||
                       symbol == 0xfeff;
    return !blank && !within(0xd800, 0xdfff) && symbol <= 0x10ffff;
}

const BlueprintRule* BlueprintLayer::find(char32_t symbol) const {
    const auto found = std::ranges::find(rules, symbol, &BlueprintRule::symbol);
    return found == rules.end() ? nullptr : &*found;
}

std::string blueprint_name(std::string_view path) {
    const std::string_view file = path.substr(path.rfind('/') + 1);
    return std::string(file.substr(0, file.rfind('.')));
}

}  // namespace tile2d
