#include "cli/parse.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <tile2d/core/text.hpp>

namespace tile2d::cli {
namespace {

[[noreturn]] void refuse_extra_word(const Command& command, const std::string& word) {
    if (!word.starts_with('-')) throw WrongCall(fmt::format("{} is one argument too many", ticked(word)));
    std::vector<std::string_view> names;
    names.reserve(command.options.size());
    for (const Option& option : command.options) names.emplace_back(option.name);
    const std::string nearest = nearest_word(word.substr(0, word.find('=')), names);
    throw WrongCall(fmt::format("unknown option {}{}", ticked(word),
                                nearest.empty() ? "" : fmt::format("; did you mean {}?", ticked(nearest))));
}

}  // namespace

std::optional<Arguments> parse_arguments(const Command& command, std::vector<std::string> words) {
    CLI::App app;
    // On Windows too, `/rooms` is a path.
    app.allow_windows_style_options(false);
    app.allow_extras();
    std::map<std::string, CLI::Option*> parsed;
    for (const Option& option : command.options) {
        const std::string names = option.alias.empty() ? option.name : option.name + ',' + option.alias;
        const bool flag = option.name.starts_with('-') && option.value.empty();
        CLI::Option* added = flag ? app.add_flag(names) : app.add_option(names);
        if (option.repeats) added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        if (option.repeats && !option.name.starts_with('-')) added->expected(0, -1)->allow_extra_args();
        parsed[option.name] = added;
    }
    std::ranges::reverse(words);
    try {
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw WrongCall(error.what());
    }
    for (const std::string& extra : app.remaining()) {
        if (extra != "--") refuse_extra_word(command, extra);
    }

    std::map<std::string, std::vector<std::string>> values;
    for (const Option& option : command.options) {
        const std::vector<std::string>& given = parsed[option.name]->results();
        if (given.empty() && option.required) throw WrongCall(fmt::format("{} is missing", option.name));
        if (given.size() > 1 && !option.repeats) throw WrongCall(fmt::format("{} is given twice", option.name));
        if (!given.empty()) values[option.name] = given;
    }
    return Arguments(std::move(values));
}

}  // namespace tile2d::cli
